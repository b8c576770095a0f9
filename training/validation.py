"""Figures on what training never saw: whole held-out sets, one post in 20 of the rest, and one frame in ten.

python -m training.validation DATA [MODEL]
"""

import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from connote.models.encoder import BUNDLED
from connote.models.hate_model import HateModel
from connote.models.passages import Mark
from connote.storage.settings import Settings
from training.curriculum import Curriculum
from training.examples import Example
from training.recipe import HELD_OUT_SETS

_MOST_OF_A_LABEL = 250
_COMPOSED = 400
_SENSE_MAKERS = ("real_senses", "labelled_senses", "written_senses", "codes_for_names")


class Scored(NamedTuple):
    truth: NDArray[np.bool_]
    scores: NDArray[np.float64]

    def flagged(self, hateful: bool, threshold: float = Settings().review_threshold) -> float:
        return float(np.mean(self.scores[self.truth == hateful] >= threshold))

    @property
    def balanced_accuracy(self) -> float:
        return (self.flagged(True) + 1 - self.flagged(False)) / 2

    def __str__(self) -> str:
        false_alarms = f"{len(self.truth):5} rows, false alarms {self.flagged(False):.3f}"
        if not self.truth.any():
            return false_alarms
        auroc = roc_auc_score(self.truth, self.scores)
        return (
            f"{false_alarms}, recall {self.flagged(True):.3f}, balanced {self.balanced_accuracy:.3f}, AUROC {auroc:.3f}"
        )


def scored(model: HateModel, examples: Sequence[Example]) -> Scored:
    readings = model.judge([example.passage for example in examples])
    return Scored(np.array([example.is_hateful for example in examples]), np.array([each.hate for each in readings]))


def real_posts(curriculum: Curriculum, name: str, most: int = _MOST_OF_A_LABEL) -> list[Example]:
    """A set's held-out posts, without those whose label is in doubt."""
    clear = [example for example in curriculum.sets[name] if not 0.25 < example.labels["hate"] < 0.65]
    return [each for hateful in (True, False) for each in [e for e in clear if e.is_hateful == hateful][:most]]


def composed_posts(curriculum: Curriculum, name: str) -> list[Example]:
    return list(islice(curriculum.made(name), _COMPOSED))


def figures(model: HateModel, curriculum: Curriculum) -> Iterator[tuple[str, Scored]]:
    for name in curriculum.sets:
        posts = real_posts(curriculum, name, 2000 if name == "en/everyday" else _MOST_OF_A_LABEL)
        if not all(post.is_hateful for post in posts):
            yield name + " (held out whole)" * (name in HELD_OUT_SETS), scored(model, posts)
    for name in (*curriculum.composers, "replies"):
        yield f"frames/{name}", scored(model, composed_posts(curriculum, name))
    for name in _SENSE_MAKERS:
        yield name, senses(model, composed_posts(curriculum, name))


def senses(model: HateModel, examples: Sequence[Example]) -> Scored:
    """On the examples that have one term in doubt."""
    terms = [(example, [part for part in example.parts if part.mark is Mark.TERM]) for example in examples]
    cases = [(example.passage, found[0].labels["coded"] > 0.5) for example, found in terms if len(found) == 1]
    passages, truth = zip(*cases, strict=True)
    return Scored(np.array(truth), expit(model.senses(passages)))


if __name__ == "__main__":
    held_out = Curriculum(Path(sys.argv[1]), validation=True)
    for label, figure in figures(HateModel(Path(sys.argv[2]) if len(sys.argv) > 2 else BUNDLED), held_out):
        print(f"{label:42}{figure if not figure.truth.all() else f'recall {figure.flagged(True):.3f}'}")
