"""The stages of training: what each one draws on, and how fast it learns."""

from collections.abc import Mapping
from typing import NamedTuple

from training.frames import languages


class Stage(NamedTuple):
    name: str
    rates: tuple[float, float]
    """The learning rate at the start and at the end."""
    posts: Mapping[str, tuple[int, int]]
    """How many hateful and harmless examples each public set gives."""
    made: Mapping[str, int]
    """How many examples each maker gives."""
    graded: int = 0
    """How many times it goes through the rows that have a model's grade."""
    written: int = 0
    """And through the model-written posts that have no slots."""


# Never trained on, so that choices rest on whole sources that the model has not met.
HELD_OUT_SETS = ("en/fox_comments", "en/reddit_misogyny", "de/iwg_refugees", "ko/beep", "pt/toldbr", "about/bold")
VALIDATION_ONE_IN = 20

_PUBLIC = {
    "en/dynahate": (6000, 5200),
    "en/dynahate_extra": (5500, 4800),
    "en/toxigen": (1500, 1800),
    "en/hatemoji": (400, 400),
    "en/latent": (2600, 2400),
    "en/implied": (500, 0),
    "en/hatexplain_targets": (3000, 1800),
    "en/ghc": (1750, 5000),
    "en/cad": (1550, 4000),
    "en/isca_antisemitism": (700, 1700),
    "en/sbic": (1400, 1900),
    "en/mhs_binary": (1500, 1500),
    "en/edos": (1300, 1500),
    "en/davidson": (400, 1300),
    "en/everyday": (0, 3500),
    "en/convabuse": (20, 300),
    "about/wikipedia_en": (0, 1000),
    "about/first_person_books": (0, 700),
    "about/state_dept": (0, 350),
    "about/crowdcounter": (0, 1100),
    "about/holisticbias": (0, 500),
    "about/other_languages": (0, 600),
    "de/gahd": (1800, 2000),
    "de/germeval2018": (500, 700),
    "fr/mlma": (250, 400),
    "ar/mlma": (380, 1100),
    "ar/ordinary_afrisenti": (0, 300),
    "hi/uli": (900, 1100),
    "pt/tupy": (520, 1100),
    "ko/kmhas": (1200, 1400),
    "ko/apeach": (700, 800),
    "ko/hatescore": (500, 600),
    "zh/cold": (2000, 2000),
    "zh/swsr": (600, 600),
    "tr/mayda1": (260, 500),
    "ru/mera_ruhatespeech": (190, 190),
}

_LATER = {
    "en/dynahate": (1700, 1500),
    "en/dynahate_extra": (1600, 1400),
    "en/toxigen": (600, 750),
    "en/hatemoji": (200, 200),
    "en/latent": (1100, 900),
    "en/implied": (250, 0),
    "en/hatexplain_targets": (1500, 800),
    "en/ghc": (1300, 3600),
    "en/cad": (1200, 3000),
    "en/isca_antisemitism": (400, 1000),
    "en/sbic": (850, 1150),
    "en/mhs_binary": (900, 800),
    "en/edos": (650, 700),
    "en/davidson": (150, 900),
    "en/everyday": (0, 2500),
    "en/convabuse": (0, 100),
    "en/wiki_identity": (0, 100),
    "about/wikipedia_en": (0, 500),
    "about/first_person_books": (0, 450),
    "about/nuremberg_witnesses": (0, 200),
    "about/state_dept": (0, 150),
    "about/crowdcounter": (0, 700),
    "about/holisticbias": (0, 250),
    "about/other_languages": (0, 600),
    "de/gahd": (900, 1000),
    "de/germeval2018": (200, 350),
    "fr/mlma": (100, 200),
    "ar/mlma": (250, 700),
    "ar/ordinary_afrisenti": (0, 400),
    "hi/uli": (450, 550),
    "pt/tupy": (300, 700),
    "ko/kmhas": (700, 800),
    "ko/apeach": (400, 450),
    "ko/hatescore": (250, 300),
    "zh/cold": (1100, 1100),
    "zh/swsr": (350, 350),
    "tr/mayda1": (200, 400),
    "ru/mera_ruhatespeech": (120, 120),
    **{f"{language}/identity_templates": (0, 60) for language in ("de", "hi", "nl", "zh")},
}
_MADE = {
    "translations": 1500,
    "somali_translations": 1000,
    "en": 17_000,
    **dict.fromkeys(("hi", "ar", "so"), 2800),
    **dict.fromkeys(("hi-Latn", "id", "ru", "tr", "pt", "zh", "pl"), 1700),
    **dict.fromkeys(("es", "fr", "it", "nl"), 1200),
    **dict.fromkeys(("de", "ko"), 800),
    "retargeted": 1500,
    "decoded_posts": 1000,
    "replies": 3500,
    "real_senses": 1300,
    "labelled_senses": 1500,
    "written_senses": 2200,
    "codes_for_names": 1700,
    "false_markers": 400,
}

# By now the noisier sets teach little, and the composed posts much.
_NOISY = ("en/latent", "en/hatexplain_targets", "en/mhs_binary", "en/edos", "en/isca_antisemitism", "zh/", "ko/", "de/")
_LATE = {name: (a // 2, b // 2) if name.startswith(_NOISY) else (a, b) for name, (a, b) in _LATER.items()}
_MADE_LATE = _MADE | dict.fromkeys(languages(), 400) | {"en": 7000, "testimony": 1500, "replies": 1500}
_MADE_LATE |= {"somali_translations": 300, "translations": 1500, "labelled_senses": 500}
_MADE_LATE |= {"written_senses": 3300, "codes_for_names": 2600}
_SIFTED = {name: count * 3 // 2 for name, count in _MADE.items() if name in languages()}
_SIFTED |= {"hi": 6000, "ar": 5000, "so": 3000, "testimony": 4000, "replies": 2000}

# Sifting leaves few plain attacks, so the last stage draws the frames as they come.
_PLAIN = {name: (a // 4, b // 4) for name, (a, b) in _LATE.items()} | {"en/everyday": (0, 6500)}
_MADE_PLAIN = dict.fromkeys(languages(), 900) | {"en": 33_000, "hi": 3200, "ar": 2600, "pl": 1400, "nl": 1300}
_MADE_PLAIN |= {"translations": 1500, "retargeted": 1500, "testimony": 1200, "replies": 700, "decoded_posts": 300}
_MADE_PLAIN |= {"written_senses": 3000, "codes_for_names": 1500, "real_senses": 300}

STAGES = ()
