"""Figures with bootstrap intervals. A resample is a weight for each row, so a thousand are a few matrix products."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from connote.classifiers.methods.shared.linear import Array

RESAMPLES = 1000
OVERALL = ("macro_f1", "accuracy", "balanced_accuracy", "auroc")
BY_CLASS = ("precision", "recall", "f1")
_WEIGHTS_AT_ONCE = 2_000_000


@dataclass(frozen=True)
class Figure:
    """`low` and `high` bound 95% of resamples of the rows. With several seeds, `value` is their mean."""

    value: float
    low: float
    high: float
    seed_sd: float | None = None


@dataclass(frozen=True)
class Answers:
    """`truth` is by row and label; `said` and `scores` are by seed, row and label. A failed row's scores are NaN."""

    truth: NDArray[np.bool_]
    said: NDArray[np.bool_]
    scores: Array
    multi_label: bool

    @property
    def failed(self) -> NDArray[np.bool_]:
        return np.asarray(np.isnan(self.scores).any(axis=2))

    @property
    def right(self) -> NDArray[np.bool_]:
        """By seed and row. A failed row is wrong, so that failing on hard posts gains nothing."""
        return np.asarray((self.said == self.truth).all(axis=2) & ~self.failed)

    def take(self, rows: list[int]) -> "Answers":
        return replace(self, truth=self.truth[rows], said=self.said[:, rows], scores=self.scores[:, rows])


def resampled(answers: Answers) -> dict[str, Array]:
    """Each metric by seed, resample and, for those by class, label. Resample 0 is the rows as they are.

    The resamples depend only on the number of rows, so those of two classifiers are paired.
    """
    seeds = range(len(answers.said))
    parts = [[_metrics(answers, seed, weights) for seed in seeds] for weights in _resamples(len(answers.truth))]
    return {name: np.hstack([[run[name] for run in part] for part in parts]) for name in (*OVERALL, *BY_CLASS)}


def figure(values: Array) -> Figure | None:
    """From values by seed and resample. None where the metric has no meaning, as AUROC for one class."""
    means = values.mean(axis=0)
    if np.isnan(means[0]):
        return None
    low, high = np.nanpercentile(means, [2.5, 97.5]).round(4).tolist()
    spread = round(float(values[:, 0].std(ddof=1)), 4) if len(values) > 1 else None
    return Figure(round(float(means[0]), 4), low, high, spread)


def proportion(count: int, total: int) -> Figure:
    """A share, with Wilson's 95% interval."""
    from scipy.stats import binomtest

    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return Figure(round(count / total, 4), round(float(low), 4), round(float(high), 4))


def class_figures(answers: Answers, values: dict[str, Array], label: int) -> dict[str, Figure | None]:
    """One label's figures, from what `resampled` gave."""
    truth, said = answers.truth[:, label], answers.said[:, :, label]
    precision, recall, f1 = (figure(values[name][:, :, label]) for name in BY_CLASS)
    return {
        "precision": widened(precision, said.sum() / len(said)),
        "recall": widened(recall, truth.sum()),
        # F1 is the share of hits among the rows that have the label or are given it, with each hit counted twice.
        "f1": widened(f1, (truth | said).sum() / len(said), lambda share: 2 * share / (1 + share)),
    }


def widened(share: Figure | None, rows: float, scale: Callable[[float], float] = float) -> Figure | None:
    """Resamples of rows that are all right, or all wrong, never differ, so such a share takes Wilson's interval."""
    if share is None or share.value not in (0, 1) or not (total := round(rows)):
        return share
    wilson = proportion(int(share.value) * total, total)
    return replace(share, low=round(scale(wilson.low), 4), high=round(scale(wilson.high), 4))


def confusion(answers: Answers, labels: list[str]) -> dict[str, dict[str, int]]:
    """Counts by true label and answer, summed over the seeds. With multi-label data, each label's four cells."""
    truth, said = answers.truth, answers.said
    if answers.multi_label:
        cells = {"found": truth & said, "missed": truth & ~said, "false alarms": ~truth & said, "rest": ~truth & ~said}
        return {label: {k: int(v[:, :, at].sum()) for k, v in cells.items()} for at, label in enumerate(labels)}
    counts = truth.T.astype(int) @ said.sum(axis=0)
    return {label: dict(zip(labels, row, strict=True)) for label, row in zip(labels, counts.tolist(), strict=True)}


def _resamples(rows: int) -> Iterator[Array]:
    yield np.ones((1, rows))
    random, step = np.random.default_rng(0), max(1, _WEIGHTS_AT_ONCE // rows)
    for start in range(0, RESAMPLES, step):
        drawn = random.integers(rows, size=(min(step, RESAMPLES - start), rows))
        yield np.array([np.bincount(each, minlength=rows) for each in drawn], float)


def _metrics(answers: Answers, seed: int, weights: Array) -> dict[str, Array]:
    truth, said, scores = answers.truth, answers.said[seed], answers.scores[seed]
    hits, true, claimed = weights @ (truth & said), weights @ truth, weights @ said
    recall, f1 = _share(hits, true), _share(2 * hits, true + claimed)
    balanced = recall
    if answers.multi_label:
        balanced = (recall + _share(weights @ (~truth & ~said), weights @ ~truth)) / 2
    areas = [_auroc(truth[:, at], scores[:, at], weights) for at in range(truth.shape[1])]
    return {
        "precision": np.where((claimed == 0) & (true > 0), 0, _share(hits, claimed)),
        "recall": recall,
        "f1": f1,
        "macro_f1": _mean(f1),
        "accuracy": weights @ answers.right[seed] / len(truth),
        "balanced_accuracy": _mean(balanced),
        "auroc": _mean(np.stack(areas, axis=1)),
    }


def _auroc(truth: NDArray[np.bool_], scores: Array, weights: Array) -> Array:
    """The chance that a post with the label outscores one without; a tie counts half."""
    rows = np.flatnonzero(~np.isnan(scores))
    levels, ranks = np.unique(scores[rows], return_inverse=True)
    with_label, without = (
        weights @ csr_array((marks[rows].astype(float), (rows, ranks)), shape=(len(truth), len(levels)))
        for marks in (truth, ~truth)
    )
    beaten = without.cumsum(axis=1) - without / 2
    return _share((with_label * beaten).sum(axis=1), with_label.sum(axis=1) * without.sum(axis=1))


def _share(part: Array, whole: Array) -> Array:
    return np.asarray(np.divide(part, whole, out=np.full(part.shape, np.nan), where=whole > 0))


def _mean(by_label: Array) -> Array:
    """Over the labels for which there is a value."""
    return _share(np.nansum(by_label, axis=1), (~np.isnan(by_label)).sum(axis=1))
