"""`evaluate` and `calibrate`."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from connote.cli.output import print_json
from connote.cli.shared import AsJson, DryRun, Folder, key_values, option, reading, writing
from connote.cli.train import Llm, LlmUrl, MethodOptions, Reader, Seed, Shots, Source, method_options, reads_rows
from connote.errors import ConnoteError

_METHOD, _BASELINE = "Method", "Baseline to compare with"


class Review(StrEnum):
    HATE = "hate"
    NOT_HATE = "not_hate"


@reads_rows
def evaluate(
    read: Reader,
    source: Source,
    classifier: Annotated[str | None, typer.Option(metavar="NAME", help="Else the workspace's default.")] = None,
    slices: Annotated[
        list[str] | None, typer.Option("--slice", metavar="COL", help="Give figures for each value. Repeatable.")
    ] = None,
    drop_overlap: Annotated[bool, typer.Option("--drop-overlap", help="Leave out rows that were trained on.")] = False,
    review_as: Annotated[Review, typer.Option(help="What the bundled model's `review` counts as.")] = Review.HATE,
    method: Annotated[str | None, option(_METHOD, "Train by this method instead, and save nothing.")] = None,
    options: MethodOptions = None,
    llm: Llm = "",
    llm_url: LlmUrl = "",
    train: Annotated[Path | None, option(_METHOD, "Train on this table, not on folds.", metavar="FILE")] = None,
    folds: Annotated[int | None, option(_METHOD, "Cross-validate on so many folds; 5 if left out.", min=2)] = None,
    fold_column: Annotated[str | None, option(_METHOD, "Each row's fold, or its group.", metavar="COL")] = None,
    shots: Shots = None,
    seed: Seed = 0,
    seeds: Annotated[int, option(_METHOD, "Repeat with so many seeds, from --seed on.", min=1, max=100)] = 1,
    against: Annotated[str | None, option(_BASELINE, "A classifier.", metavar="NAME")] = None,
    against_method: Annotated[str | None, option(_BASELINE, "Another method, on the same rows.")] = None,
    against_option: Annotated[
        list[str] | None, option(_BASELINE, "An option that differs. Repeatable.", metavar="KEY=VALUE")
    ] = None,
    no_graph: Annotated[bool, option(_BASELINE, "The bundled model alone.", "--against-no-graph")] = False,
    checks: Annotated[bool, option(_BASELINE, "Check what it lost against the bundled classifier.")] = True,
    limit: Annotated[int, option(_BASELINE, "The most fixed and broken posts to print.", min=0)] = 10,
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Measure a classifier or a method on labelled posts, and compare it with another."""
    is_training = any([method, options, llm, llm_url, train, folds, fold_column, shots, seeds > 1])
    retrains = bool(against_method or against_option)
    if classifier and (is_training or retrains):
        raise ConnoteError("--classifier is measured as it is. To train for folds, seeds or options, use --method.")
    if sum(map(bool, (train, folds, fold_column))) > 1:
        raise ConnoteError("Use only one of --train, --folds and --fold-column.")
    if sum(map(bool, (against, retrains, no_graph))) > 1:
        raise ConnoteError("Compare with one baseline: --against, --against-no-graph, or another method or option.")

    from connote.api.classifiers import DEFAULT_METHOD
    from connote.api.evaluation import NO_GRAPH, Training
    from connote.cli.evaluate_view import show

    chosen, repeats = method_options(options, llm, llm_url), range(seed, seed + seeds)
    training = Training(method or DEFAULT_METHOD, chosen, None, folds or Training.folds, fold_column, shots, repeats)
    differing = ({} if against_method else chosen) | key_values(against_option)
    other = replace(training, method=against_method or training.method, options=differing)
    columns = dict.fromkeys(slices or [], "--slice") | ({fold_column: "--fold-column"} if fold_column else {})
    rows = read(source, columns=columns, **({"domain": None} if train else {}))
    training_rows = read(train) if train else None
    evaluation = reading(folder).evaluate(
        rows,
        replace(training, rows=training_rows) if is_training or retrains else classifier,
        against=replace(other, rows=training_rows) if retrains else NO_GRAPH if no_graph else against,
        slices=slices or [],
        drop_overlap=drop_overlap,
        review_as=review_as,
        checks=checks,
    )
    if as_json:
        print_json(evaluation)
    else:
        show(evaluation, limit)


@reads_rows
def calibrate(
    read: Reader,
    source: Annotated[Path, typer.Argument(metavar="FILE", help="Labelled posts, or posts known to be harmless.")],
    false_alarms: Annotated[
        float, typer.Option(metavar="SHARE", help="The share of harmless posts that may be flagged.")
    ] = 0.01,
    classifier: Annotated[str | None, typer.Option(metavar="NAME", help="Else the workspace's default.")] = None,
    dry_run: DryRun = False,
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Set the thresholds from a budget of false alarms, and say what recall that buys."""
    from connote.cli.evaluate_view import show_calibration

    workspace = reading(folder) if dry_run else writing(folder)
    calibration = workspace.calibrate(read(source, unlabelled="not_hate"), false_alarms, classifier, dry_run=dry_run)
    if as_json:
        print_json(calibration)
    else:
        show_calibration(calibration)
