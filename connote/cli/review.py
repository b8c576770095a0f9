"""`review`."""

from typing import Annotated, Any

import typer

from connote.api.graph import Proposal, Unreviewed
from connote.cli.outcomes import Seen, difference, show_outcome
from connote.cli.output import out, print_json, safe, say, shortened, table
from connote.cli.shared import AsJson, DryRun, Folder, Who, Why, reading, writing
from connote.errors import ConnoteError

_MEANING_LENGTH = 140
_SHOWN = 20


def _filter(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help, rich_help_panel="Filters", show_default=False)


def review(
    references: Annotated[list[str] | None, typer.Argument(metavar="[ENTRY]...", help="Show these in full.")] = None,
    approve: Annotated[list[str] | None, typer.Option(metavar="ENTRY", help="An id or name; repeat it.")] = None,
    reject: Annotated[list[str] | None, typer.Option(metavar="ENTRY", help="An id or name; repeat it.")] = None,
    approve_all: Annotated[
        bool, typer.Option("--approve-all", help="Approve all others that the filters take.")
    ] = False,
    reject_all: Annotated[bool, typer.Option("--reject-all", help="Reject all others that the filters take.")] = False,
    kinds: Annotated[list[str] | None, _filter("--kind", "Such as slur or event; repeat it.")] = None,
    group: Annotated[str, _filter("--group", "A group's id or name.")] = "",
    origin: Annotated[str, _filter("--from", "Part of the source's name, such as a page's title.")] = "",
    everyday: Annotated[
        bool | None, _filter("--everyday/--not-everyday", "Whether a name is an everyday word.")
    ] = None,
    unreviewed: Annotated[
        bool,
        typer.Option("--unreviewed", help="List instead the live model-written entries, most often matched first."),
    ] = False,
    seen: Seen = None,
    dry_run: DryRun = False,
    why: Why = "",
    who: Who = "",
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """List what scrapers and models have proposed, and approve or reject it."""
    approve, reject = list(approve or ()), list(reject or ())
    decides = approve or reject or approve_all or reject_all
    workspace = (writing if decides else reading)(folder)
    graph = workspace.graph
    latest = graph.latest_change

    def waiting() -> list[Proposal]:
        return graph.proposals(kinds=kinds or (), group=group, origin=origin, everyday=everyday)

    if not decides:
        if unreviewed:
            _show_unreviewed(graph.unreviewed(workspace.scans.all()), as_json)
            return
        listed = list(map(graph.proposal, references)) if references else waiting()
        _show(listed, as_json, in_full=bool(references))
        if listed and not as_json:
            say(f"Decide with --approve ENTRY, --reject ENTRY or --approve-all, and --seen {latest}.")
        return
    if approve_all and reject_all:
        raise ConnoteError("Give --approve-all or --reject-all, not both.")
    if references:
        raise ConnoteError(f"Put --approve or --reject before each entry, as in `--approve {references[0]}`.")
    if approve_all or reject_all:
        named = {graph.proposal(name).entry.id for name in approve + reject}
        (approve if approve_all else reject).extend(each.entry.id for each in waiting() if each.entry.id not in named)
    show_outcome(graph.review(approve, reject, seen=seen, who=who, why=why, dry_run=dry_run), as_json)


def _show_unreviewed(listed: list[Unreviewed], as_json: bool) -> None:
    if as_json:
        print_json(listed)
        return
    rows = [(each.entry.id, each.entry.kind, f"{each.matches:,}", each.entry.meaning) for each in listed[:_SHOWN]]
    out.print(table(["Entry", "Kind", "Matches", "Meaning"], rows))
    say(f"{len(listed):,} model-written entries are unreviewed. Record a review with `connote edit ENTRY --reviewed`.")


def _show(listed: list[Proposal], as_json: bool, *, in_full: bool) -> None:
    if as_json:
        print_json(listed)
    elif in_full:
        for proposal in listed:
            fields = proposal.entry.model_dump(exclude_defaults=True, exclude={"sources"})
            rows = [(name, _plain(value)) for name, value in fields.items()]
            rows += [("sources", _plain(proposal.entry.sources)), ("proposed by", _plain(proposal.origins))]
            rows += [("change", line) for line in _changes(proposal)] + [("warning", proposal.warning)]
            out.print(table(["", ""], [row for row in rows if row[1]]), "")
    elif listed:
        out.print(table(["Entry", "Kind", "Names", "Proposal"], map(_row, listed)))
        say(f"{len(listed):,} waiting.")
    else:
        say("Nothing is waiting for review.")


def _row(proposal: Proposal) -> tuple[object, ...]:
    entry = proposal.entry
    meaning = shortened(entry.meaning, _MEANING_LENGTH)
    said = safe("\n".join(_changes(proposal)) if proposal.difference is not None else f"+ {meaning}")
    if proposal.warning:
        said.append_text(safe(f"\n! {proposal.warning}", "yellow"))
    return entry.id, entry.kind, _plain([name for name, _ in entry.names]), said


def _changes(proposal: Proposal) -> list[str]:
    return [f"~ {name} {difference(*values)}" for name, values in (proposal.difference or {}).items()]


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_plain(items)}" for key, items in value.items())
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
