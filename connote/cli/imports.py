"""`import`, for each source of entries."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from connote.cli.exports import Database, GraphmlFile, GraphName, JsonFile, RdfFile, Timeout, Uri
from connote.cli.outcomes import Confirm, SameAs, show_outcome
from connote.cli.output import print_json, say
from connote.cli.shared import AsJson, DryRun, Folder, Who, Why, key_values, with_options, writing
from connote.errors import ConnoteError

# Takes a builder's name, its source and its options, and shows what the import changed.
Importer = Callable[..., None]


def _importer(
    dry_run: DryRun = False, why: Why = "", who: Who = "", folder: Folder = None, as_json: AsJson = False
) -> Importer:
    def run(builder: str, source: str | Path | list[str], /, **options: Any) -> None:
        options = {"dry_run": dry_run, "why": why, "who": who, **options}
        given = {name: value for name, value in options.items() if value is not None}
        outcome = writing(folder).graph.import_(source, builder, **given)
        show_outcome(outcome, as_json)
        raise typer.Exit(1 if outcome.failures else 0)

    return run


@with_options(_importer)
def pack(
    run: Importer,
    source: Annotated[str, typer.Argument(help="A .yaml file, a folder of them, or `starter`.")],
    same_as: SameAs = "",
    force: Confirm = False,
) -> None:
    """Import YAML packs. `starter` upgrades the starter packs and keeps your edits."""
    run("pack", source, same_as=same_as, force=force)


@with_options(_importer)
def lexicon(
    run: Importer,
    source: Annotated[Path, typer.Argument(metavar="FILE", help="A table with a `term` column, or a list of terms.")],
    mapping: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="NAME=COLUMN", help="Read one of your columns as ours, as in term=Word."),
    ] = None,
    target: Annotated[str, typer.Option(help="The targeted group, for rows that name none.")] = "",
    language: Annotated[str, typer.Option(help="The language, for rows that name none.")] = "",
    kind: Annotated[str, typer.Option(help="The kind, such as code or slur, for rows that name none.")] = "",
    pack: Annotated[str, typer.Option(help="The pack, for new entries that name none.")] = "",
    encoding: Annotated[str | None, typer.Option(help="The file's encoding, if it is not UTF-8.")] = None,
    same_as: SameAs = "",
    force: Confirm = False,
) -> None:
    """Import a table of terms: your own, an edited export, or a public list such as HurtLex."""
    run(
        "lexicon",
        source,
        mapping=mapping,
        target=target,
        language=language,
        kind=kind,
        pack=pack,
        encoding=encoding,
        same_as=same_as,
        force=force,
    )


@with_options(_importer)
def knowledje(run: Importer, source: JsonFile, same_as: SameAs = "") -> None:
    """Import a graph in KnowledJe's format, and report its defects."""
    run("knowledje", source, same_as=same_as)


@with_options(_importer)
def rdf(run: Importer, source: RdfFile, same_as: SameAs = "", force: Confirm = False) -> None:
    """Import an RDF export, or any SKOS vocabulary."""
    run("rdf", source, same_as=same_as, force=force)


@with_options(_importer)
def graphml(run: Importer, source: GraphmlFile, same_as: SameAs = "", force: Confirm = False) -> None:
    """Import the named nodes of a GraphML file."""
    run("graphml", source, same_as=same_as, force=force)


@with_options(_importer)
def neo4j(
    run: Importer,
    source: Uri,
    graph: GraphName = "connote",
    database: Database = None,
    timeout: Timeout = 60,
    force: Confirm = False,
) -> None:
    """Import a graph from Neo4j. The account comes from NEO4J_USERNAME and NEO4J_PASSWORD."""
    run("neo4j", source, graph=graph, database=database, timeout=timeout, force=force)


@with_options(_importer)
def wikipedia(
    run: Importer,
    source: Annotated[list[str], typer.Argument(metavar="TITLE|URL|FILE...", help="Timelines and lists of terms.")],
    group: Annotated[str, typer.Option(help="The targeted group's id or name. A new one is proposed.")] = "",
    section: Annotated[str, typer.Option(help="Read only the section with this heading.")] = "",
    targets: Annotated[
        list[str] | None, typer.Option("--target", help="How a list names the group; repeat it.")
    ] = None,
    read_as: Annotated[Literal["terms", "timeline"] | None, typer.Option(help="If the page is not recognised.")] = None,
    wiki: Annotated[str, typer.Option(envvar="CONNOTE_WIKI", help="Any MediaWiki site's address.")] = "",
    language: Annotated[str, typer.Option(help="Which Wikipedia, without --wiki.")] = "en",
    contact: Annotated[str, typer.Option(envvar="CONNOTE_CONTACT", help="Your address, for the User-Agent.")] = "",
    timeout: Annotated[float, typer.Option(min=0.1, help="The seconds to wait for each reply.")] = 30,
) -> None:
    """Propose events and terms from wiki pages, for `connote review`. Exits 1 if any page failed."""
    run(
        "wikipedia",
        source,
        group=group,
        section=section,
        targets=targets,
        read_as=read_as,
        wiki=wiki,
        language=language,
        contact=contact,
        timeout=timeout,
    )


@with_options(_importer)
def using(
    run: Importer,
    builder: Annotated[str, typer.Argument(help="An installed builder's name, or FILE.py:Class.")],
    source: Annotated[str, typer.Argument(help="What it is to read.")],
    options: Annotated[
        list[str] | None, typer.Option("--option", "-O", metavar="KEY=VALUE", help="One of its options; repeat it.")
    ] = None,
    same_as: SameAs = "",
) -> None:
    """Import with a builder of your own."""
    given = key_values(options)
    if taken := given.keys() & {"source", "format"}:
        raise ConnoteError(f"A builder's option cannot be called '{min(taken)}'; give its field another name.")
    run(builder, source, **{"same_as": same_as} | given)


def conceptnet(
    source: Annotated[
        Path | None, typer.Argument(help="Assertions, a conceptnet-lite database or Numberbatch.")
    ] = None,
    languages: Annotated[
        list[str] | None, typer.Option("--language", help="A code, or `all`. Else the graph's.")
    ] = None,
    relations: Annotated[list[str] | None, typer.Option("--relation", help="Such as IsA; repeat it.")] = None,
    distance: Annotated[str, typer.Option(help="The most edges from one of the graph's terms, or `all`.")] = "1",
    remove: Annotated[bool, typer.Option("--remove", help="Take ConceptNet out of the workspace.")] = False,
    dry_run: DryRun = False,
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Import ConceptNet's edges as facts for context, or its vectors. Each replaces those imported before."""
    graph = writing(folder).graph
    if (source is None) != remove:
        raise ConnoteError("Give either a file to import or --remove.")
    if distance not in ("all", *"123456789"):
        raise ConnoteError(f"--distance is a number from 1 to 9, or `all`, not '{distance}'.")
    result: object
    if source is None:
        result = counts = graph.remove_conceptnet(dry_run=dry_run)
        summary = f"{counts['edges']:,} edges and {counts['vectors']:,} vectors removed."
    else:
        result = done = graph.import_conceptnet(
            source,
            languages=languages or (),
            relations=[name.strip() for listed in relations or () for name in listed.split(",")],
            distance=None if distance == "all" else int(distance),
            dry_run=dry_run,
        )
        summary = f"{done.kept:,} of {done.read:,} {done.what} kept"
        summary += f", in place of the {done.replaced:,} imported before." if done.replaced else "."
    if as_json:
        print_json(result)
    else:
        say("Dry run, nothing was changed: " * dry_run + summary)


COMMANDS = (pack, lexicon, knowledje, rdf, graphml, neo4j, wikipedia, using, conceptnet)
