"""The options of commands that change the graph, and showing what a change did or would do."""

from typing import Annotated, Any

import typer

from connote.api.graph import Conflict, Outcome
from connote.cli.output import print_json, say, shortened

SameAs = Annotated[
    str, typer.Option("--as", metavar="SOURCE", help="Take it as a new version of the file imported under this name.")
]
Seen = Annotated[
    int | None, typer.Option("--seen", metavar="CHANGE", help="Refuse if the entries have changed since this change.")
]
Confirm = Annotated[bool, typer.Option("--force", help="Save it even if it looks like a slip.")]

_LINES_AFTER_A_CHANGE = 10
_VALUE_LENGTH = 70
_FILES = ("lexicon ", "pack ", "knowledje ", "rdf ", "graphml ")


def show_outcome(outcome: Outcome, as_json: bool, *, in_full: bool = False) -> None:
    if as_json:
        print_json(outcome)
        return
    sections = [
        [f"+ {entry}" for entry in outcome.added],
        [f"- {entry}" for entry in outcome.removed],
        [
            f"~ {entry}: {name} {difference(before, after)}"
            for entry, fields in outcome.updated.items()
            for name, (before, after) in fields.items()
        ],
        [f"! {describe_conflict(conflict)}" for conflict in outcome.conflicts],
    ]
    for lines in sections:
        shown = lines if in_full or outcome.dry_run else lines[:_LINES_AFTER_A_CHANGE]
        for line in shown:
            say(line)
        if len(lines) > len(shown):
            say(f"  and {len(lines) - len(shown):,} more")
    if any(conflict.number for conflict in outcome.conflicts) and not outcome.dry_run:
        say("`connote conflicts` settles these either way.")
    if any(conflict.kept_from.startswith(_FILES) for conflict in outcome.conflicts):
        say("If this file is a new version of a source named above, import it again with --as SOURCE.")
    for note in outcome.notes:
        say(f"Note: {note}")
    for warning in outcome.warnings:
        say(f"Warning: {warning}")
    for source, reason in outcome.failures.items():
        say(f"Failed: {source}: {reason}")
    say(_summary(outcome))


def describe_conflict(conflict: Conflict, *, in_full: bool = False) -> str:
    show = repr if in_full else _brief
    line = f"{conflict.entry}: {conflict.field} stays {show(conflict.kept)} (from {conflict.kept_from}), "
    about = ": ".join(filter(None, [conflict.who or conflict.offered_by * in_full, conflict.why]))
    return f"{line}not {show(conflict.offered)}" + f" (from {about})" * bool(about)


def _summary(outcome: Outcome) -> str:
    counts = {
        "added": len(outcome.added),
        "updated": len(outcome.updated),
        "removed": len(outcome.removed),
        "unchanged": outcome.unchanged,
        "in conflict": len(outcome.conflicts),
        "waiting for `connote review`": len(outcome.proposed),
    }
    summary = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    if outcome.number:
        return f"Change {outcome.number}: {summary or 'saved'}."
    return f"{'Dry run, nothing was changed' if outcome.dry_run else 'Nothing changed'}: {summary or 'no entries'}."


def difference(before: Any, after: Any) -> str:
    if isinstance(before, dict):  # lists by relation, language or trope
        before, after = ([f"{key}: {item}" for key in lists for item in lists[key]] for lists in (before, after))
    if isinstance(before, list):
        gained = [f"+{_brief(item)}" for item in after if item not in before]
        return " ".join(gained + [f"-{_brief(item)}" for item in before if item not in after]) or "reordered"
    return f"{_brief(before)} → {_brief(after)}"


def _brief(value: Any) -> str:
    if isinstance(value, dict) and "url" in value:
        value = value["url"] or value["title"] or value["note"]
    return shortened(repr(value), _VALUE_LENGTH)
