"""The stages of training: what each one draws on, and how fast it learns."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple


class Stage(NamedTuple):
    name: str
    rates: tuple[float, float]
    """The learning rate at the start and at the end."""
    posts: Mapping[str, tuple[int, int]]
    """How many hateful and harmless rows each public set gives, besides those that have a model's grade."""
    made: Mapping[str, int]
    """How many examples each maker gives."""


# Never trained on, so that choices rest on whole sources that the model has not met.
HELD_OUT_SETS = ("en/fox_comments", "en/reddit_misogyny", "de/iwg_refugees", "ko/beep", "pt/toldbr", "about/bold")
VALIDATION_ONE_IN = 20

_POSTS = {
    "en/dynahate": (3600, 3200),
    "en/dynahate_extra": (3300, 3000),
    "en/toxigen": (900, 1100),
    "en/hatemoji": (250, 250),
    "en/implied": (300, 0),
    "en/ghc": (0, 2500),
    "en/cad": (0, 2200),
    "en/sbic": (600, 900),
    "en/hatexplain_targets": (700, 200),
    "en/davidson": (0, 1200),
    "en/everyday": (0, 5000),
    "en/convabuse": (0, 200),
    "en/wiki_identity": (0, 150),
    "about/wikipedia_en": (0, 900),
    "about/first_person_books": (0, 800),
    "about/nuremberg_witnesses": (0, 300),
    "about/state_dept": (0, 300),
    "about/crowdcounter": (0, 1200),
    "about/holisticbias": (0, 400),
    "about/other_languages": (0, 1200),
    "de/gahd": (1600, 1800),
    "de/germeval2018": (0, 500),
    "ar/ordinary_afrisenti": (0, 900),
    "pt/tupy": (200, 1200),
    "ko/kmhas": (1700, 1900),
    "ko/apeach": (600, 700),
    "ko/hatescore": (400, 600),
    "zh/cold": (1800, 1800),
    "zh/swsr": (300, 400),
    "tr/mayda1": (100, 400),
    "ru/mera_ruhatespeech": (150, 150),
    **{f"{language}/identity_templates": (0, 80) for language in ("de", "hi", "nl", "zh")},
}
_MADE = {
    "en": 24_000,
    **dict.fromkeys(("hi", "hi-Latn", "ar", "so"), 6000),
    **dict.fromkeys(("es", "fr", "it", "nl", "pl", "pt", "zh"), 4200),
    **dict.fromkeys(("de", "id", "ru", "tr"), 2600),
    "ko": 900,
    "translations": 3500,
    "somali_translations": 2200,
    "hindi_translations": 1200,
    "testimony": 2500,
    "retargeted": 2200,
    "decoded_posts": 1800,
    "marked_groups": 3500,
    "replies": 4000,
    "real_senses": 2200,
    "labelled_senses": 1000,
    "written_senses": 3300,
    "codes_for_names": 2600,
    "false_markers": 700,
}
_RATES = (1.6e-4, 1.4e-4, 1.2e-4, 1e-4, 6.6e-5, 0.0)

STAGES = [Stage(f"round{number}", rates, _POSTS, _MADE) for number, rates in enumerate(pairwise(_RATES), 1)]
