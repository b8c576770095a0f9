"""`enrich`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from connote.cli.examples import Encoding
from connote.cli.output import out, print_json, say, table, tell
from connote.cli.shared import AsJson, Folder, option, posts_in, reading, writing
from connote.errors import ConnoteError

if TYPE_CHECKING:
    from connote import Workspace
    from connote.api.enriching import Enriched, Step

_LINKING, _LLM, _CALLS = "Entity linking", "LLM context", "Calls"
_KINDS = "full-text (the default), entities, rewrite, entity-rewrite, picture-text or description; repeat it."
_UNANSWERED = {"blocked", "refused", "cut_off"}


def enrich(
    file: Annotated[str | None, typer.Argument(metavar="FILE", help="Posts, in any form that `scan` reads.")] = None,
    text: Annotated[list[str] | None, typer.Option(metavar="COL", help="The column of posts.")] = None,
    image: Annotated[str | None, typer.Option(metavar="COL", help="The column of pictures' paths.")] = None,
    encoding: Encoding = None,
    ner: Annotated[str, option(_LINKING, "A model's name or folder, or `none`.")] = "dslim/bert-base-NER",
    rel: Annotated[str, option(_LINKING, "A REL server, which is sent each post.", metavar="URL")] = "",
    wiki: Annotated[str, option(_LINKING, "A wiki, which is sent the names that the graph lacks.", metavar="URL")] = "",
    contact: Annotated[str, option(_LINKING, "Your address, for the wiki.", envvar="CONNOTE_CONTACT")] = "",
    llm: Annotated[str, option(_LLM, "`gemini:MODEL`, or a model at --llm-url.", metavar="MODEL")] = "",
    llm_url: Annotated[str, option(_LLM, "An OpenAI-compatible server.", metavar="URL")] = "",
    kinds: Annotated[list[str] | None, option(_LLM, _KINDS, "--generate")] = None,
    max_tokens: Annotated[int | None, option(_LLM, "The longest reply.")] = None,
    retry: Annotated[bool, option(_LLM, "Ask again after a block, a refusal or a cut-off.", "--retry")] = False,
    batch: Annotated[bool, option(_LLM, "Use Gemini's batch API.", "--batch")] = False,
    wait: Annotated[bool, option(_LLM, "Whether to wait for batch jobs to end.")] = True,
    concurrency: Annotated[int, option(_CALLS, "The most calls at once.")] = 4,
    timeout: Annotated[float, option(_CALLS, "The seconds to wait for each reply.")] = 120,
    yes: Annotated[bool, option(_CALLS, "Do not ask before sending to another machine.", "--yes", "-y")] = False,
    dry_run: Annotated[bool, option(_CALLS, "Show the number of calls, and make none.", "--dry-run")] = False,
    about: Annotated[str, typer.Option(metavar="ENTRY", help="Instead, list the LLM context on an entry.")] = "",
    limit: Annotated[int, typer.Option(min=1, help="The most that --about lists.")] = 20,
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Link the entities in posts, generate LLM context, and cache both. Exits 1 if any source failed."""
    if bool(file) == bool(about):
        raise ConnoteError("Give a FILE of posts to enrich, or --about ENTRY to list what is cached.")
    if not file:
        _show_about(reading(folder), about, limit, as_json)
        return
    workspace = writing(folder)
    sources = workspace.enrichment(
        ner=ner,
        rel=rel,
        wiki=wiki,
        contact=contact,
        llm=llm,
        llm_url=llm_url,
        generate=kinds or (),
        max_tokens=max_tokens,
        retry=retry,
        batch=batch,
        wait=wait,
        concurrency=concurrency,
        timeout=timeout,
    )
    if dry_run:
        workspace.keep_pictures_in_memory()
    posts = posts_in(workspace, file, text=text or [], image=image, encoding=encoding)
    steps = sources.steps(posts)
    if dry_run and as_json:
        print_json(steps)
        return
    for step in steps:
        (say if dry_run else tell)(_described(step))
    if llm and any(post.picture for post in posts):
        (say if dry_run else tell)(f"{llm} is sent the pictures themselves.")
    if dry_run:
        return
    if not yes and sys.stdin.isatty() and any(step.is_remote and step.calls != 0 for step in steps):
        typer.confirm("Send them?", abort=True, err=True)
    enriched = sources.run(posts)
    _show(enriched, as_json)
    raise typer.Exit(1 if enriched.failed else 0)


def _described(step: Step) -> str:
    if step.calls == 0:
        return f"{step.source}: nothing new to ask."
    where = f"{step.url}, which is another machine" if step.is_remote else "this machine"
    if step.calls is None:
        return f"Wiki: each new name that the graph lacks is looked up on {where}."
    return f"{step.source}: up to {step.calls:,} {'call' if step.calls == 1 else 'calls'} on {where}."


def _show(enriched: Enriched, as_json: bool) -> None:
    if as_json:
        print_json(enriched)
    else:
        for outcome in enriched.sources:
            counts = ", ".join(f"{n:,} {status.replace('_', ' ')}" for status, n in outcome.counts.most_common())
            cached = f" ({outcome.cached:,} from the cache)" if outcome.cached else ""
            say(f"{outcome.source}, {outcome.unit}: {counts or 'none'}{cached}.")
        say(f"Distinct posts: {enriched.posts:,}. Linked entities: {enriched.links:,}.")
    statuses = {status for outcome in enriched.sources for status in outcome.counts}
    if statuses & _UNANSWERED:
        longer = "; --max-tokens allows longer replies" if "cut_off" in statuses else ""
        tell(f"Blocked, refused and cut-off replies are not context. --retry asks again{longer}.", "yellow")
    if "pending" in statuses:
        tell("Run the same command later to collect the batch.", "yellow")
    for outcome in enriched.sources:
        if outcome.error:
            tell(f"{outcome.source} failed: {outcome.error.rstrip('.')}.", "red")


def _show_about(workspace: Workspace, reference: str, limit: int, as_json: bool) -> None:
    found = workspace.generated_about(reference, limit)
    if as_json:
        print_json([generated._asdict() for generated in found])
    elif found:
        out.print(table(["Model", "Kind", "Text"], [(it.model, it.kind, it.text) for it in found]))
    else:
        tell(f"No generated context mentions '{reference}'.")
