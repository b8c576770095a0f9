"""A language model's grades for the public sets' hardest rows, which are steadier than one crowd label.

grades/README.md gives the scale. Rows are named by a checksum of their text, so no post is copied here.
"""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from connote.classifiers.verdict import KINDS
from training.examples import GROUPS, Example, only

FOLDER = Path(__file__).with_name("grades")

_CHANCES = (0.0, 0.025, 0.09, 0.25, 0.4, 0.6, 0.74, 0.89, 0.97, 0.99)  # of hate, for each grade
_KINDS = dict(zip("tdselg", KINDS, strict=True))
_GROUPS = dict(zip("JMBIWGQTDACSLRNYHXPEU", GROUPS, strict=True))


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def graded(name: str, examples: Iterable[Example], trust: float) -> Iterator[Example]:
    """Those of a set's examples that have a grade. `trust` is the share left to the set's own label."""
    path = FOLDER / f"{name.replace('/', '_')}.txt"
    grades = dict(line.split() for line in path.read_text("ascii").splitlines()) if path.exists() else {}
    for example in examples:
        if grade := grades.get(checksum(example.text)):
            yield _with_grade(example, _CHANCES[int(grade[0])], grade[1:], trust)


def _with_grade(example: Example, chance: float, letters: str, trust: float) -> Example:
    labels = {"hate": chance + trust * (example.labels.get("hate", chance) - chance)}
    if chance:  # talk about hate is graded 0
        labels["about"] = 0.0
    elif "about" in example.labels:
        labels["about"] = example.labels["about"]
    if letters:
        groups = {_GROUPS[letter] for letter in letters if letter in _GROUPS}
        groups |= {group for group in GROUPS if example.labels.get(group) and group != "white-people"}
        labels |= only(groups, GROUPS) if letters != letters.lower() else {}
        labels |= only({_KINDS[letter] for letter in letters if letter in _KINDS}, KINDS)
    return replace(example, labels=labels, weight=1.0)
