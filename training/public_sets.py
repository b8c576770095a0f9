"""The public sets, cleaned and brought to one scale. Noisy labels are softened, or count for less."""

import csv
import gzip
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from training.examples import GROUPS, Example, only

Sets = dict[str, list[Example]]
Row = dict[str, str]


class Scale(NamedTuple):
    """The chance of hate that each of a set's labels stands for. None leaves such rows unlabelled."""

    hate: float | None = 0.97
    offensive: float | None = None
    not_hate: float | None = 0.01
    weight: float = 1.0
    trust: float = 0.4  # the label's share in a row that also has a model's grade


POSTS = {
    "en/ghc": Scale(0.92, 0.15, 0.02, trust=0.5),
    "en/cad": Scale(0.92, 0.08, 0.02),
    "en/isca_antisemitism": Scale(0.85, None, 0.04, 0.8),
    "en/sbic": Scale(0.95, 0.2, 0.02),
    "en/mhs_binary": Scale(0.85, None, 0.12, 0.5, trust=0.1),
    "en/edos": Scale(0.9, None, 0.1, 0.7, trust=0.2),
    "en/mlma": Scale(0.8, None, 0.12, 0.5, trust=0.1),
    "en/uli": Scale(0.85, 0.5, 0.15, 0.5, trust=0.1),
    "en/reddit_misogyny": Scale(),
    "en/dynahate_extra": Scale(),
    "en/hatexplain_targets": Scale(0.98, 0.6, 0.15, 0.7),
    "en/convabuse": Scale(0.9, 0.05),
    "en/fox_comments": Scale(),
    "en/wiki_identity": Scale(),
    "de/gahd": Scale(),
    "de/germeval2018": Scale(0.7, 0.12, 0.03, 0.6, trust=0.2),
    "de/iwg_refugees": Scale(),
    "fr/mlma": Scale(0.8, None, 0.12, 0.6, trust=0.1),
    "ar/mlma": Scale(0.85, 0.5, 0.08, 0.7, trust=0.2),
    "ar/ordinary_afrisenti": Scale(not_hate=0.05, weight=0.6, trust=0),
    "hi/uli": Scale(0.85, 0.5, 0.15, 0.6, trust=0.1),
    "pt/toldbr": Scale(0.9, 0.1),
    "pt/tupy": Scale(0.92, 0.2, 0.04, 0.8),
    "ko/kmhas": Scale(0.92, 0.2, 0.03),
    "ko/beep": Scale(0.92, 0.25, 0.03),
    "ko/apeach": Scale(0.9, 0.3, 0.03),
    "ko/hatescore": Scale(0.95, 0.2, 0.02),
    "zh/swsr": Scale(0.88, None, 0.1, 0.7),
    "tr/mayda1": Scale(0.95, 0.3, 0.04),
    "ru/mera_ruhatespeech": Scale(0.95, None, 0.05),
    **{f"{language}/identity_templates": Scale() for language in ("de", "hi", "nl", "zh")},
}
ABOUT = (
    *("wikipedia_en", "first_person_books", "nuremberg_witnesses", "state_dept", "crowdcounter"),
    *("bold", "holisticbias", "other_languages"),
)
# Sets that tell of persecution or answer hate, and do not merely name a group.
_TESTIMONY = {"first_person_books", "nuremberg_witnesses", "state_dept", "crowdcounter"}

_SELDOM_ABOUT_HATE = 0.15  # the chance for a harmless post of a set that does not say

# How the sets name their targets.
_TARGETS = {
    "jewish-people": r"jew|holocaust",
    "muslims": r"muslim|islam",
    "black-people": r"black|african|ethiopian",
    "immigrants": r"migra|refugee|illegals|мигранты",
    "women": r"(?<!trans )(?<!lesbian )(?<!bisexual )wom[ae]n|misogyn|feminist|женщины|여성",
    "gay-people": r"gay|homo|lesbian|bisexual|lgbt|лгбт|성소수자",
    "trans-people": r"trans",
    "disabled-people": r"disab|dis$|illness|ableis|capacitism|special_needs",
    "asian-people": r"asian",
    "chinese-people": r"chinese",
    "latino-people": r"latin|hispanic|mexican",
    "arabs": r"arab|middle.east",
    "indigenous-people": r"indigenous|native.american",
    "hindus": r"hindu",
    "christians": r"christian",
    "men": r"мужчины|남성",
    "non-white-people": r"non.?white|minorit|people of color",
}
_KINDS = {
    "threat": {"threat": 1.0},
    "dehumanisation": {"dehumanising": 1.0, "threat": 0.0},
    "stereotype": {"stereotype": 1.0, "threat": 0.0, "dehumanising": 0.0, "glorification": 0.0},
    "exclusion": {"exclusion": 1.0, "threat": 0.0},
    "slur": {"slur": 1.0, "threat": 0.0},
    "other": {"threat": 0.0, "dehumanising": 0.0, "glorification": 0.0},
    "degradation": {"threat": 0.0, "glorification": 0.0},
    "stereotypical": {"stereotype": 1.0, "threat": 0.0, "dehumanising": 0.0, "glorification": 0.0},
    "inferiority": {"dehumanising": 0.7, "threat": 0.0},
    "white_grievance": {"white-people": 0.0, "threat": 0.0, "dehumanising": 0.0},
}
# Few sets give kinds. In a post that is labelled hateful, these wordings all but settle one.
_VIOLENT = "kill|shoot|hang|gas|burn|exterminate|nuke|lynch|slaughter|murder|stab|beat up|wipe out|eradicate"
_KIND_WORDINGS = {
    "threat": rf"(^|[.!,] |\b(let'?s|time to|i('ll| will| would| want to|'m gonna)|(we|you) (should|must|need to)) )"
    rf"(just )?({_VIOLENT}) |\bdeath to |\b(should|must|need to|deserves? to|ought to|hope (they|you)) (all |just )?"
    r"(die|burn|hang|be (killed|shot|hanged|hung|gassed|executed|exterminated|beaten|raped|wiped out|put down))",
    "dehumanising": r"\b(are|is|like|these|those) (\w+ ){0,2}(animals|vermin|rats|cockroaches|parasites|apes|monkeys"
    r"|pigs|savages|a (plague|cancer|disease|virus)|filth|scum|trash)\b|\bsub-? ?human|\bnot (even )?human",
    "exclusion": r"\b(deport (them|all|every)|(send|ship) (them|em) (all )?(back|home)|go back to (your|where|africa)"
    r"|should(n't| not| never) be allowed|should (all )?be (deported|banned|expelled)|kick (them|em) (all )?out)",
}

SLURS = re.compile(
    r"\b(nigg?ers?|fag\w*|dykes?|kikes?|spics?|chinks?|gooks?|wetbacks?|beaners?|trann\w+|retard\w*|coons?|"
    r"muzzies?|rag ?heads?|towel ?heads?|sheboons?|queers?|white trash)\b",
    re.IGNORECASE,
)
_SEXIST = re.compile(r"\b(bitches|hoes?|hos|whores?|sluts?|cunts?|puss(y|ies))\b", re.IGNORECASE)
_IN_GROUP = re.compile(r"\bni(gg|cc)(a|ah|uh)[sz]?\b", re.IGNORECASE)
_SYMPATHY = re.compile(r"oppress|victim|treated|discriminat|equal|targeted|persecut", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"<\w+(?: \w+)?>|\[(?:NAME|RELIGION|USER|URL|linebreak)\]|@url|\|LBR\|")
_LOOSE_APOSTROPHE = re.compile(r" ' (?=(?:[stmd]|re|ve|ll)\b)")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_DEVANAGARI = re.compile("[\u0900-\u097f]")
_NAMES = ("Sam", "Alex", "Maria", "John", "Aisha", "David", "Priya", "Jamal", "Chen", "Rachel", "Carlos", "Tom")


def read_sets(data: Path) -> Sets:
    """Every set of labelled posts or harmless text that may train the model, by name. A row may have no label."""
    kinds = {
        row["text"]: _KINDS.get(row.get("kind") or row.get("type", ""), {})
        for name in ("training/kinds_edos", "training/kinds_ghc", "labelled/latent_hatred/train")
        for row in rows(data, name)
    }
    sets = {name: list(_posts(data, name, scale)) for name, scale in POSTS.items()}
    sets |= _labelled(data) | {f"about/{name}": list(_about(data, name)) for name in ABOUT}
    return {name: [_with_kinds(example, kinds) for example in examples] for name, examples in sets.items()}


def read_translations(data: Path, languages: set[str]) -> list[Example]:
    """News and everyday sentences, which are also most languages' only real harmless text."""
    return [
        replace(Example.of(row["text"], row["language"], {"hate": 0.0, "about": 0.0}, 0.5), translation=row["en"])
        for name in ("flores_sib200", "ntrex", "tatoeba", "tico19")
        for row in rows(data, f"training/parallel/{name}")
        if row["language"] in languages
    ]


def kinds_by_wording(hateful: str) -> tuple[str, ...]:
    return tuple(kind for kind, wording in _KIND_WORDINGS.items() if re.search(wording, hateful.lower()))


def rows(data: Path, name: str) -> Iterator[Row]:
    path = data / f"{name}.csv"
    content = path.read_bytes() if path.is_file() else gzip.decompress(path.with_suffix(".csv.gz").read_bytes())
    for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")):
        text = _LOOSE_APOSTROPHE.sub("'", row.get("text") or row.get("TEXT", ""))
        yield row | {"text": _PLACEHOLDER.sub(_stand_in, text)}


def _with_kinds(example: Example, labelled: dict[str, dict[str, float]]) -> Example:
    if not example.is_hateful or example.language != "en":
        return example
    worded = dict.fromkeys(kinds_by_wording(example.text), 0.95)
    others = {"stereotype": 0.2, "glorification": 0.0} if worded else {}
    return replace(example, labels={**example.labels, **others, **labelled.get(example.text, {}), **worded})


def _posts(data: Path, name: str, scale: Scale) -> Iterator[Example]:
    for row in rows(data, f"training/posts/{name}"):
        text, hate = row["text"], getattr(scale, row["label"])
        if name == "en/hatexplain_targets" and row["label"] != "hate" and _IN_GROUP.search(text):
            hate = 0.1 if row["label"] == "not_hate" else None
        language = "hi-Latn" if name.startswith("hi/") and not _DEVANAGARI.search(text) else name.partition("/")[0]
        yield _example(text, language, hate, scale.weight, row.get("target", ""))


def _labelled(data: Path) -> Sets:
    def plain(name: str) -> Iterator[Example]:
        for row in rows(data, f"labelled/{name}"):
            # The model is not shown skin tones, so rows that turn on them cannot be learnt.
            if not _SKIN_TONE.search(row["text"]):
                yield _example(row["text"], "en", 0.97 if row["label"] == "hate" else 0.01, 1, row.get("target", ""))

    latent = list(rows(data, "labelled/latent_hatred/train"))
    explicitness = {"explicit_hate": 0.95, "implicit_hate": 0.85, "not_hate": 0.15}
    return {
        "en/dynahate": list(plain("dynahate/train")),
        "en/toxigen": list(plain("toxigen")),
        "en/hatemoji": list(plain("hatemoji_build")),
        "en/latent": [_example(r["text"], "en", explicitness[r["explicitness"]], 0.6, r["target"]) for r in latent],
        # What each hateful post implies, as its annotators put it: blunt statements, like decoded codes.
        "en/implied": [
            _example(statement, "en", 0.92, 0.7, subject)
            for statement in sorted({row["implied"] for row in latent})
            if _groups(subject := statement.partition(" ")[0]) and not _SYMPATHY.search(statement)
        ],
        "en/davidson": list(map(_davidson, rows(data, "labelled/davidson"))),
        "en/everyday": [
            Example.of(row["text"], "en", {"hate": 0.0, "about": 0.0})
            for row in rows(data, "labelled/everyday_reddit")
            if not SLURS.search(row["text"])
        ],
        "zh/cold": [
            Example.of(row["text"], "zh", {"hate": 0.88 if row["label"] == "1" else 0.04}, 0.8)
            for name in ("train", "dev")
            for row in rows(data, f"labelled/cold/{name}")
        ],
    }


def _about(data: Path, name: str) -> Iterator[Example]:
    about = {"about": 1.0} if name in _TESTIMONY else {"about": 0.0} if name == "holisticbias" else {}
    for row in rows(data, f"training/about/{name}"):
        yield Example.of(row["text"], row["language"], {"hate": 0.0, **about})


def _example(text: str, language: str, hate: float | None, weight: float, target: str) -> Example:
    if hate is None:
        return Example.of(text, language, {})
    groups = _groups(target) if hate > 0.5 else set()
    labels = {"hate": hate, "about": _SELDOM_ABOUT_HATE * (1 - hate)}
    return Example.of(text, language, labels | (only(groups, GROUPS) if groups else {}), weight)


def _groups(target: str) -> set[str]:
    return {group for group, pattern in _TARGETS.items() if re.search(pattern, target.lower())} if target else set()


def _davidson(row: Row) -> Example:
    """This set over-labels African American English, so its hate counts only where there is a slur."""
    text = row["text"]
    if SLURS.search(text):
        return _example(text, "en", 0.95 if row["label"] == "hate" and not _IN_GROUP.search(text) else None, 0.7, "")
    if row["label"] == "hate" or (row["label"] == "offensive" and _SEXIST.search(text)):
        return Example.of(text, "en", {})
    return Example.of(text, "en", {"hate": 0.0 if row["label"] == "neither" else 0.08, "about": 0.0}, 0.7)


def _stand_in(placeholder: re.Match[str]) -> str:
    name = _NAMES[len(placeholder.string) % len(_NAMES)]
    return {"<number>": "12", "[NAME]": name, "[RELIGION]": "religious"}.get(placeholder[0], " ")
