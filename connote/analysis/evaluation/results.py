"""What a trial comes to: its figures, their slices, and how it compares with another."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from connote.analysis.evaluation.behaviour import BehaviourCheck
from connote.analysis.evaluation.curves import Curve, precision_recall
from connote.analysis.evaluation.metrics import (
    OVERALL,
    Answers,
    Figure,
    class_figures,
    confusion,
    figure,
    resampled,
    widened,
)
from connote.analysis.evaluation.trials import Trial
from connote.classifiers.labelled import Labelled
from connote.classifiers.verdict import HATE, REVIEW, Verdict
from connote.errors import ConnoteError
from connote.files.labels import normal_label

MOST_SLICES = 50


@dataclass(frozen=True)
class Scores:
    rows: int
    overall: dict[str, Figure | None]
    classes: dict[str, dict[str, Figure | None]]
    support: dict[str, int]


@dataclass(frozen=True)
class Evaluation:
    classifier: str
    seeds: int
    scores: Scores
    confusion: dict[str, dict[str, int]]
    slices: dict[str, dict[str, Scores]]  # by column and value
    overlap: int
    errors: int
    notes: list[str]
    curve: Curve | None = None  # for labels of which one means harmless
    comparison: "Comparison | None" = None
    behaviour: list[BehaviourCheck] = field(default_factory=list)


@dataclass(frozen=True)
class Change:
    text: str
    truth: str
    before: str
    after: str
    mentions: list[str]


@dataclass(frozen=True)
class Comparison:
    """`gain` is the classifier's figure less the baseline's, on the same resamples."""

    baseline: Evaluation
    gain: dict[str, Figure | None]
    fixed: list[Change]
    broke: list[Change]


def evaluate(trial: Trial, slices: Sequence[str] = (), review_as: str = HATE) -> Evaluation:
    """`slices` are among the rows' `columns`. `review_as` is the label that the bundled model's `review` counts as."""
    rows, answers, notes = trial.rows, _answers(trial, review_as), [*trial.rows.notes, *trial.notes]
    verdicts = [verdict for run in trial.verdicts for verdict in run]
    if errors := [verdict.error for verdict in verdicts if verdict.error]:
        if len(errors) == len(verdicts):
            raise ConnoteError(f"'{trial.name}' could judge no post. {errors[0]}")
        notes.append(f"Rows that could not be judged, and count as wrong: {len(errors):,}. The first: {errors[0]}")
    if REVIEW not in rows.labels and (reviews := sum(verdict.label == REVIEW for verdict in verdicts)):
        notes.append(f"Posts sent to {REVIEW}, which count as {review_as}: {reviews:,}.")
    if overlap := int(trial.overlap.sum()):
        notes.append(f"Rows that '{trial.name}' has learnt from: {overlap:,}. --drop-overlap leaves them out.")
    sliced = {}
    for column in slices:
        groups: dict[str, list[int]] = {}
        for row, value in enumerate(rows.columns[column]):
            groups.setdefault(value, []).append(row)
        largest = sorted(groups, key=lambda value: -len(groups[value]))[:MOST_SLICES]
        sliced[column] = {value: _scores(answers.take(groups[value]), rows.labels) for value in largest}
        if len(groups) > MOST_SLICES:
            notes.append(f"'{column}' has {len(groups):,} values; these are the {MOST_SLICES} commonest.")
    scores, matrix = _scores(answers, rows.labels), confusion(answers, rows.labels)
    return Evaluation(
        trial.name, len(trial.verdicts), scores, matrix, sliced, overlap, len(errors), notes, _curve(trial)
    )


def compare(trial: Trial, baseline: Trial, review_as: str = HATE) -> Comparison:
    """Both are of the same rows. With several seeds, a post is right if most of them have it right."""
    after, before = _answers(trial, review_as), _answers(baseline, review_as)
    ours, theirs = resampled(after), resampled(before)
    is_right, was_right = after.right.mean(axis=0) > 0.5, before.right.mean(axis=0) > 0.5

    def change(row: int) -> Change:
        old = baseline.verdicts[(before.right[:, row] == was_right[row]).argmax()][row]
        new = trial.verdicts[(after.right[:, row] == is_right[row]).argmax()][row]
        named = list(dict.fromkeys(mention.name for mention in new.mentions))
        return Change(trial.rows.texts[row], trial.rows.shown(after.truth[row]), _shown(old), _shown(new), named)

    return Comparison(
        evaluate(baseline, review_as=review_as),
        {name: figure(ours[name] - theirs[name]) for name in OVERALL},
        [change(row) for row in np.flatnonzero(is_right & ~was_right).tolist()],
        [change(row) for row in np.flatnonzero(was_right & ~is_right).tolist()],
    )


def without_overlap(trials: Sequence[Trial]) -> list[Trial]:
    """The same trials, on only the rows that are new to all of them."""
    seen = np.any([trial.overlap for trial in trials], axis=0)
    if not (kept := np.flatnonzero(~seen).tolist()):
        raise ConnoteError("Every row was learnt from, so none is left to judge by; use other posts, or --folds.")
    return [
        replace(
            trial,
            rows=trial.rows.take(kept),
            verdicts=[[run[row] for row in kept] for run in trial.verdicts],
            overlap=seen[kept],
            notes=[*trial.notes, f"Rows left out for having been learnt from: {seen.sum():,}."],
        )
        for trial in trials
    ]


def _answers(trial: Trial, review_as: str) -> Answers:
    labels, rows = trial.rows.labels, trial.rows
    stand_ins = {} if REVIEW in labels else {REVIEW: _review_label(rows, review_as)}

    def marks(verdict: Verdict) -> list[bool]:
        said = [stand_ins.get(verdict.label, verdict.label)] if isinstance(verdict.label, str) else verdict.label or []
        return [label in said for label in labels]

    def chances(verdict: Verdict) -> list[float]:
        return [np.nan if verdict.error else verdict.scores.get(label, 0.5) for label in labels]

    said, scores = (np.array([list(map(read, run)) for run in trial.verdicts]) for read in (marks, chances))
    return Answers(rows.truth, said, scores, rows.multi_label)


def _review_label(rows: Labelled, review_as: str) -> str:
    """With two labels of a user's own, `hate` stands for the one that is not harmless."""
    if len(rows.labels) != 2 or rows.harmless is None:
        return normal_label(review_as)
    return rows.labels[1 - rows.harmless if normal_label(review_as) == HATE else rows.harmless]


def _curve(trial: Trial) -> Curve | None:
    """Of the first seed, over the rows that could be judged."""
    if trial.rows.harmless is None:
        return None
    scores = np.array([verdict.score for verdict in trial.verdicts[0]], float)
    is_judged = ~np.isnan(scores)
    return precision_recall(~trial.rows.truth[is_judged, trial.rows.harmless], scores[is_judged])


def _scores(answers: Answers, labels: list[str]) -> Scores:
    values = resampled(answers)
    overall = {name: figure(values[name]) for name in OVERALL}
    return Scores(
        len(answers.truth),
        overall | {"accuracy": widened(overall["accuracy"], len(answers.truth))},
        {label: class_figures(answers, values, at) for at, label in enumerate(labels)},
        dict(zip(labels, answers.truth.sum(axis=0).tolist(), strict=True)),
    )


def _shown(verdict: Verdict) -> str:
    if verdict.label is None:
        return "error"
    return verdict.label if isinstance(verdict.label, str) else ", ".join(verdict.label) or "no label"
