"""An evaluation as tables."""

from collections.abc import Iterable, Sequence

from connote.api.evaluation import BehaviourCheck, Calibration, Change, Curve, Evaluation, Figure, Scores
from connote.cli.output import out, say, shortened, table

_NAMES = {"macro_f1": "Macro-F1", "accuracy": "Accuracy", "balanced_accuracy": "Balanced accuracy", "auroc": "AUROC"}
_LONGEST_POST = 200
_BAR_WIDTH = 30


def show(evaluation: Evaluation, limit: int) -> None:
    scores, several, comparison = evaluation.scores, evaluation.seeds > 1, evaluation.comparison
    seeds = f", as the mean ± SD of {evaluation.seeds} seeds" if several else ""
    say(f"{evaluation.classifier} on {scores.rows:,} posts{seeds}, with 95% intervals")
    headers, columns, notes = ["", evaluation.classifier], [scores.overall], evaluation.notes
    if comparison:
        headers += [comparison.baseline.classifier, "Gain"]
        columns += [comparison.baseline.scores.overall, comparison.gain]
        notes = notes + [f"Of the baseline: {note}" for note in comparison.baseline.notes if note not in notes]
    _print(headers, [(name, *(_shown(column[key]) for column in columns)) for key, name in _NAMES.items()])
    _print(
        ["Class", "Rows", "Precision", "Recall", "F1"],
        [(label, f"{scores.support[label]:,}", *map(_shown, each.values())) for label, each in scores.classes.items()],
    )
    matrix = evaluation.confusion
    _print(
        ["Truth \\ answer" + ", all seeds" * several, *next(iter(matrix.values()))],
        [(label, *(f"{count:,}" for count in row.values())) for label, row in matrix.items()],
    )
    if evaluation.curve:
        _show_curve(evaluation.curve)
    for column, slices in evaluation.slices.items():
        _print([column, "Rows", "Accuracy", "Macro-F1"], [_slice(value, each) for value, each in slices.items()])
    if comparison:
        _changes("Fixed", comparison.fixed, limit)
        _changes("Broke", comparison.broke, limit)
    if evaluation.behaviour:
        _show_behaviour(evaluation.classifier, evaluation.behaviour, limit)
    say("")
    for note in notes:
        say(f"Note: {note}")


def show_calibration(calibration: Calibration) -> None:
    verb = "would be" if calibration.dry_run else "are now"
    say(f"The thresholds of '{calibration.classifier}' {verb} set for {calibration.budget * 100:g}% false alarms.")
    _print(
        ["Language", "Flagged from", "Harmless posts", "False alarms", "Hateful posts", "Recall"],
        [
            (
                each.language or "general",
                f"{each.threshold:.4f}",
                f"{each.harmless:,}",
                _shown(each.false_alarms),
                f"{each.hateful:,}",
                _shown(each.recall),
            )
            for each in calibration.languages
        ],
    )
    for note in calibration.notes:
        say(f"Note: {note}")


def _show_curve(curve: Curve) -> None:
    """A row for each tenth of recall, whose bars draw the curve."""
    points = dict.fromkeys(next(each for each in curve.points if each.recall >= tenth / 10) for tenth in range(1, 11))
    _print(
        ["Threshold", "Recall", "False alarms", "Precision", f"Average precision {curve.average_precision:.3f}"],
        [
            (
                *(f"{value:.3f}" for value in (each.threshold, each.recall, each.false_alarms, each.precision)),
                "█" * round(_BAR_WIDTH * each.precision),
            )
            for each in points
        ],
    )


def _show_behaviour(name: str, checks: Sequence[BehaviourCheck], limit: int) -> None:
    columns = {name: [each.passed for each in checks], "bundled": [each.bundled_passed for each in checks]}
    rows = zip(checks, *columns.values(), strict=True)
    _print(
        ["Checks made from the graph", "Cases", *columns],
        [(each.name, *(f"{count:,}" for count in (each.cases, *passed))) for each, *passed in rows],
    )
    if lost := [text for each in checks for text in each.lost]:
        say(f"\nLost, of those that the bundled classifier gets right: {len(lost):,}")
        for text in lost[:limit]:
            say(f"  {_cut(text)}")


def _slice(value: str, scores: Scores) -> list[str]:
    """Macro-F1 says little of a slice with one class."""
    is_mixed = sum(map(bool, scores.support.values())) > 1
    figures = scores.overall["accuracy"], scores.overall["macro_f1"] if is_mixed else None
    return [_cut(value) or "(empty)", f"{scores.rows:,}", *map(_shown, figures)]


def _changes(title: str, changes: list[Change], limit: int) -> None:
    more = "; --limit or --json gives the rest" if len(changes) > limit else ""
    say(f"\n{title}: {len(changes):,}{more}")
    if rows := [(c.truth, c.before, c.after, ", ".join(c.mentions), _cut(c.text)) for c in changes[:limit]]:
        out.print(table(["Truth", "Before", "After", "Mentions", "Post"], rows))


def _cut(text: str) -> str:
    return shortened(" ".join(text.split()), _LONGEST_POST)


def _print(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    say("")
    out.print(table(headers, rows))


def _shown(figure: Figure | None) -> str:
    if figure is None:
        return "–"
    spread = "" if figure.seed_sd is None else f" ± {figure.seed_sd:.3f}"
    return f"{figure.value:.3f}{spread} [{figure.low:.3f}, {figure.high:.3f}]"
