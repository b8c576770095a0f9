"""A curator's commands: `init`, `add`, `edit`, `retire`, `history`, `undo` and `check`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from connote.api.graph import KINDS, KnowledgeGraph, PastChange
from connote.cli.outcomes import Confirm, Seen, show_outcome
from connote.cli.output import out, print_json, say, table
from connote.cli.shared import AsJson, DryRun, Folder, Who, Why, reading, with_options, writing
from connote.errors import ConnoteError
from connote.workspace import Workspace

Reference = Annotated[str, typer.Argument(metavar="ENTRY", help="An entry's id or name.")]


def _field(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help, rich_help_panel="Fields")


def _fields(
    kind: Annotated[str | None, _field("--kind", f"One of {', '.join(KINDS)}.")] = None,
    meaning: Annotated[str | None, _field("--meaning", "What it means, in a neutral voice.")] = None,
    innocent_meaning: Annotated[str | None, _field("--innocent-meaning", "What else it can mean.")] = None,
    ambiguity: Annotated[
        str | None, _field("--ambiguity", "How often it is innocent: none, low, medium, high.")
    ] = None,
    plain: Annotated[str | None, _field("--plain", "The plain wording that it stands for.")] = None,
    language: Annotated[str | None, _field("--language", "A code such as en, so or zh.")] = None,
    targets: Annotated[
        list[str] | None, _field("--target", "A group's id or name. Repeat it, like those below.")
    ] = None,
    variants: Annotated[list[str] | None, _field("--variant", "Another name.")] = None,
    patterns: Annotated[list[str] | None, _field("--pattern", "Text with gaps, such as '(((...)))'.")] = None,
    cues: Annotated[list[str] | None, _field("--cue", "A word that points to the hateful sense.")] = None,
    innocent_cues: Annotated[
        list[str] | None, _field("--innocent-cue", "A word that points to the innocent sense.")
    ] = None,
    tags: Annotated[list[str] | None, _field("--tag", "Such as contested or reclaimed.")] = None,
    dates: Annotated[list[str] | None, _field("--date", "Such as 1938 or 1938-11-09.")] = None,
    links: Annotated[list[str] | None, _field("--link", "ENTRY, or RELATION=ENTRY.")] = None,
    sources: Annotated[list[str] | None, _field("--source", "An address, or your own note.")] = None,
    hateful_examples: Annotated[list[str] | None, _field("--hateful-example", "A post that must be flagged.")] = None,
    innocent_examples: Annotated[
        list[str] | None, _field("--innocent-example", "A post that must not be called hate.")
    ] = None,
    pointers: Annotated[
        list[str] | None, _field("--pointer", "For a group: a word that points to it, such as mosque.")
    ] = None,
    pack: Annotated[str | None, _field("--pack", "The pack that it belongs to; by default its first target's.")] = None,
) -> dict[str, Any]:
    """The fields that were given. Each option is named after its field."""
    fields = {name: value for name, value in locals().items() if value not in (None, [])}
    for link in fields.pop("links", ()):
        relation, _, other = link.rpartition("=")
        fields.setdefault("links", {}).setdefault(relation or "related", []).append(other)
    return fields


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    empty: Annotated[bool, typer.Option("--empty", help="Leave out the starter packs.")] = False,
    as_json: AsJson = False,
) -> None:
    """Make a workspace, with the starter packs."""
    count = Workspace.create(folder, empty=empty).graph.size
    if as_json:
        print_json({"workspace": folder, "entries": count})
    else:
        say(f"Made a workspace with {count:,} entries. Run connote inside {folder}, or with -w {folder}.")


@with_options(_fields)
def add(
    fields: dict[str, Any],
    name: Annotated[str, typer.Argument(help="The term, as it is written in posts.")],
    dry_run: DryRun = False,
    why: Why = "",
    who: Who = "",
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Add an entry. It is live at once."""
    show_outcome(writing(folder).graph.add({"name": name} | fields, who=who, why=why, dry_run=dry_run), as_json)


@with_options(_fields)
def edit(
    fields: dict[str, Any],
    reference: Reference,
    name: Annotated[str | None, _field("--name", "A new headword.")] = None,
    dry_run: DryRun = False,
    remove: Annotated[bool, typer.Option("--remove", help="Take the given items out of their lists.")] = False,
    reviewed: Annotated[bool, typer.Option("--reviewed", help="Record that you have reviewed the entry.")] = False,
    restore: Annotated[bool, typer.Option("--restore", help="Bring back a retired or rejected entry.")] = False,
    force: Confirm = False,
    why: Why = "",
    who: Who = "",
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Change an entry. Text is replaced; items such as --variant and --cue are added to their lists."""
    if name is not None:
        fields["name"] = name
    if restore:
        fields["status"] = "approved"
    if not (fields or reviewed):
        raise ConnoteError("Say what to change, such as --meaning TEXT; `connote edit --help` lists the fields.")
    outcome = writing(folder).graph.edit(
        reference,
        fields,
        lists="remove" if remove else "add",
        reviewed=reviewed,
        who=who,
        why=why,
        dry_run=dry_run,
        force=force,
    )
    show_outcome(outcome, as_json)


def retire(reference: Reference, why: Why = "", who: Who = "", folder: Folder = None, as_json: AsJson = False) -> None:
    """Stop an entry from matching. No later import brings it back."""
    show_outcome(writing(folder).graph.retire(reference, who=who, why=why), as_json)


def history(
    reference: Annotated[str | None, typer.Argument(metavar="[ENTRY]", help="Only this entry's changes.")] = None,
    change: Annotated[int | None, typer.Option(help="Show what this change did.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="The most changes to list.")] = 20,
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """List changes, newest first, with who made them, when and why."""
    graph = reading(folder).graph
    entry_id = graph.get(reference).id if reference else None
    if change is not None:
        show_outcome(graph.change(change, entry_id), as_json, in_full=True)
    elif as_json:
        print_json(graph.history(entry_id, limit))
    else:
        _show_history(graph, entry_id, limit)


def undo(
    change: Annotated[int | None, typer.Argument(help="Its number in `history`; by default the latest.")] = None,
    seen: Seen = None,
    dry_run: DryRun = False,
    why: Why = "",
    who: Who = "",
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Reverse a change: one edit, or a whole import."""
    show_outcome(writing(folder).graph.undo(change, seen=seen, who=who, why=why, dry_run=dry_run), as_json)


def check(
    weak: Annotated[bool, typer.Option("--weak", help="List instead the terms that rest on weak sources.")] = False,
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Find dangling links, duplicates, missing sources, everyday words and failing examples. Exits 1 if any."""
    graph = reading(folder).graph
    problems = graph.weakly_attested() if weak else graph.check()
    if as_json:
        print_json(problems)
    else:
        for problem in problems:
            say(f"{problem.entry}: {problem.message}")
        if count := len(problems if weak else graph.weakly_attested()):
            say(f"Terms that rest on weak sources: {count:,}." + " `connote check --weak` lists them." * (not weak))
        if not (weak and problems):
            say(f"Problems: {len(problems):,}." if problems else "No problems found.")
    raise typer.Exit(1 if problems and not weak else 0)


def _show_history(graph: KnowledgeGraph, entry_id: str | None, limit: int) -> None:
    def touched(change: PastChange) -> str:
        if entry_id is None:
            return f"{change.entries:,}"
        outcome = graph.change(change.number, entry_id)
        return "added" if outcome.added else ", ".join(outcome.updated.get(entry_id, ()))

    def minute(time: str) -> str:
        return time[:16].replace("T", " ")

    rows: list[tuple[object, ...]] = []
    for each in graph.history(entry_id, limit):
        action = each.action + " (undone)" * each.undone
        rows.append((each.number, minute(each.time), each.who, action, touched(each), each.why))
        for credit in each.credits if entry_id else ():
            fields = ", ".join(credit.fields) or "added"
            rows.append(("", minute(credit.when), credit.who, "in that pack", fields, credit.why))
    out.print(table(["Change", "When (UTC)", "Who", "What", "Fields" if entry_id else "Entries", "Why"], rows))
    if entry_id:
        fields_from: dict[str, list[str]] = {}
        for name, sources in graph.details(entry_id).origins.items():
            fields_from.setdefault(" and ".join(sources), []).append(name)
        for source, names in fields_from.items():
            say(f"From {source}: {', '.join(names)}")
