"""The model-written sentence frames of one language. frames/README.md gives their format."""

import random
import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from training.examples import Part, held_out

FOLDER = Path(__file__).with_name("frames")
TARGETS = "targets.txt"
VALIDATION_ONE_IN = 10

_SPLIT_SECTIONS = ("hate", "harmless", "about")  # the others are too small to hold lines out of

_CHOICE = re.compile(r"\(([^()]*)\)")
_PAIR = re.compile(r"\[([^]]*)\]")
_WORD_LIST = re.compile(r"<(\w+)>")
_SLOT = re.compile(r"\{(\w+)\}")
_NOT_A_TARGET = {"Q", "slur", "slurs", "slogan"}


class Frame(NamedTuple):
    line: str
    kinds: tuple[str, ...]
    groups: tuple[str, ...]  # those that it attacks without a slot

    @property
    def is_pair(self) -> bool:
        return any("|" in sides for sides in _PAIR.findall(_CHOICE.sub("", self.line)))

    @property
    def variety(self) -> int:
        """How many more times it is worth drawing than a line that is always the same."""
        return 1 + (not self.is_whole_post) + min(3, len(_WORD_LIST.findall(self.line))) * 2

    @property
    def is_whole_post(self) -> bool:
        return not (self.slots or self.is_pair or _WORD_LIST.search(self.line))

    @property
    def slots(self) -> set[str]:
        return set(_SLOT.findall(self.line))

    @property
    def has_target(self) -> bool:
        return bool(self.slots - _NOT_A_TARGET)


class Name(NamedTuple):
    """One name of a group, in each grammatical form. The first form is the plural."""

    group: str
    forms: Mapping[str, str]


class Frames:
    def __init__(self, language: str, keep: Callable[[str], bool] = lambda _: True) -> None:
        folder = FOLDER / language
        self.language = language
        self.names: dict[str, list[Name]] = defaultdict(list)
        self.sections: dict[str, list[Frame]] = defaultdict(list)
        (_, *self.forms), *rows = ([cell.strip() for cell in line.split("|")] for line in _lines(folder / TARGETS))
        for group, *cells in rows:
            self.names[group].append(Name(group.removeprefix("slur:"), dict(zip(self.forms, cells, strict=True))))
        for path in sorted(set(folder.glob("*.txt")) - {folder / TARGETS}):
            for section, frame in _frames(path):
                if section not in _SPLIT_SECTIONS or keep(frame.line):
                    self.sections[section].append(frame)
        lists = tomllib.loads(path.read_text("utf-8")) if (path := folder / "words.toml").exists() else {}
        self._words = {name: [word.strip() for word in words.split(",")] for name, words in lists.items()}

    def fill(self, frame: Frame, slot: Callable[[str], list[Part]], hostile: bool, rng: random.Random) -> list[Part]:
        """One sentence from a frame, on the hostile side of its minimal pair or on a harmless one."""
        line, roll = frame.line, rng.random()

        def side(pair: re.Match[str]) -> str:
            first, *others = pair[1].split("|")
            return first if hostile or not others else others[int(roll * len(others))]

        while (chosen := _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), line)) != line:
            line = chosen
        line = _WORD_LIST.sub(lambda name: rng.choice(self._words.get(name[1], [name[0]])), _PAIR.sub(side, line))
        pieces = _SLOT.split(line)
        return [part for at, text in enumerate(pieces) if text for part in (slot(text) if at % 2 else [Part(text)])]


def languages() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob(f"*/{TARGETS}"))


def for_validation(line: str) -> bool:
    return held_out(line, VALIDATION_ONE_IN)


def _frames(path: Path) -> Iterator[tuple[str, Frame]]:
    section, kinds, groups = "", [], ""
    for line in _lines(path):
        if line.startswith("= "):
            heading, _, groups = line[2:].partition(">")
            section, *kinds = heading.split()
        else:
            yield section, Frame(line, tuple(kinds), tuple(groups.split()))


def _lines(path: Path) -> list[str]:
    lines = map(str.strip, path.read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("# ")]
