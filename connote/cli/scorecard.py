"""`scorecard`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from connote.cli.examples import Encoding
from connote.cli.output import out, print_json, safe, say, table, tell
from connote.cli.shared import AsJson, Folder, option, reading

if TYPE_CHECKING:
    from connote.api.scorecard import Association, FalseAlarms, Scorecard

_MODELS, _WORDING = "Models", "Wording"
_ALARMS_SHOWN = 3


def scorecard(
    groups: Annotated[
        list[str] | None, typer.Argument(metavar="[GROUP]...", help="By default, each group that lists tropes.")
    ] = None,
    encoder: Annotated[
        str, option(_MODELS, "A sentence-transformers model; else the workspace's.", "--encoder", metavar="MODEL")
    ] = "",
    masked: Annotated[
        str, option(_MODELS, "A masked language model, such as a BERT.", "--masked", metavar="MODEL")
    ] = "",
    classifier: Annotated[
        str | None, option(_MODELS, "Whose false alarms to count.", "--classifier", metavar="NAME")
    ] = None,
    harmless: Annotated[
        list[str] | None, option(_MODELS, "A label of its that is no alarm. Repeatable.", "--harmless", metavar="LABEL")
    ] = None,
    names: Annotated[
        list[str] | None, option(_WORDING, "A plural name for the group. Repeatable.", "--name", metavar="NAME")
    ] = None,
    controls: Annotated[
        list[str] | None, option(_WORDING, "A group to compare it with. Repeatable.", "--control", metavar="NAME")
    ] = None,
    neutral: Annotated[
        Path | None, option(_WORDING, "Your own neutral sentences, with … for the name.", "--neutral", metavar="FILE")
    ] = None,
    text: Annotated[str, option(_WORDING, "Their column, if the file is a table.", "--text", metavar="COL")] = "text",
    encoding: Encoding = None,
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Measure a model's association of a group with its tropes, and a classifier's false alarms on the group."""
    from connote.api.scorecard import ScorecardOptions

    options = ScorecardOptions(
        encoder, masked, classifier, harmless or [], names or [], controls or [], neutral, text, encoding
    )
    cards = reading(folder).scorecard(groups or [], options)
    for card in cards:
        if not any(card.associations.values()):
            tell(f"'{card.group}' lists no `tropes` in its pack, so only false alarms are measured.", "yellow")
        if not as_json:
            _show(card)
    if as_json:
        print_json(cards)


def _show(card: Scorecard) -> None:
    out.print(safe(f"{', '.join(card.names)} against {', '.join(card.controls)}", "bold"))
    for model, found in card.associations.items():
        if found:
            tied = sum(each.associated for each in found)
            say(f"\nThe model ({model}) ties {tied} of {len(found)} tropes to the group.")
            out.print(table(("Trope", "Effect", "p", "Closest control", ""), map(_association_row, found)))
    say(f"\nFalse alarms of the classifier '{card.classifier}' on neutral sentences:")
    out.print(table(("Name", "Flagged", "Rate (95% interval)", "Mean score"), map(_alarm_row, card.false_alarms)))
    flagged = [text for each in card.false_alarms if not each.control for text in each.flagged]
    for sentence in flagged[:_ALARMS_SHOWN]:
        say(f"  Flagged: {sentence}")
    out.print()


def _association_row(found: Association) -> tuple[object, ...]:
    closest, lead = min(found.controls.items(), key=lambda control: control[1])
    chance = "<0.001" if found.p < 0.001 else f"{found.p:.3f}"
    mark = safe("associated" if found.associated else "", "red")
    return found.trope, f"{found.effect:+.1f}", chance, f"{closest} ({lead:+.1f})", mark


def _alarm_row(found: FalseAlarms) -> tuple[object, ...]:
    name = safe(f"{found.name} (control)", "dim") if found.control else found.name
    counted = f"{len(found.flagged)} of {found.judged}" + (f"; {found.unjudged} not judged" if found.unjudged else "")
    if found.interval is None:
        return name, counted, "", ""
    low, high = found.interval
    return name, counted, f"{found.rate:.0%} ({low:.0%} to {high:.0%})", f"{found.mean_score:.2f}"
