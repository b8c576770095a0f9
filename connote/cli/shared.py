"""Options and helpers that every command shares."""

import inspect
import os
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from connote import Post, Workspace
from connote.cli.output import tell
from connote.errors import ConnoteError

WORKSPACE_VARIABLE = "CONNOTE_WORKSPACE"

Folder = Annotated[
    Path | None,
    typer.Option(
        "--workspace",
        "-w",
        metavar="DIR",
        help=f"The workspace; else {WORKSPACE_VARIABLE}, else the current folder if it is one.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Why = Annotated[str, typer.Option("--why", help="The reason, for the history.")]
Who = Annotated[str, typer.Option("--who", envvar="CONNOTE_USER", help="Your name, for the history.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that is not an earlier output of this kind.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would change, and change nothing.")]

Command = Callable[..., None]


def option(panel: str, help: str, *flags: str, **more: Any) -> Any:
    """An option that the help lists under the heading `panel`."""
    return typer.Option(*flags, help=help, rich_help_panel=panel, **more)


def with_options(group: Callable[..., Any]) -> Callable[[Command], Command]:
    """Gives a command the options of `group` too. Its first parameter receives what `group` returns for them."""

    def decorate(command: Command) -> Command:
        shared = inspect.signature(group).parameters
        own = dict(list(inspect.signature(command).parameters.items())[1:])

        @wraps(command)
        def run(**given: Any) -> None:
            command(group(**{name: given[name] for name in shared}), **{name: given[name] for name in own})

        parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (own | dict(shared)).values()]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {each.name: each.annotation for each in parameters}
        return run

    return decorate


def key_values(pairs: Iterable[str] | None) -> dict[str, str]:
    """The values of `-O KEY=VALUE`."""
    options = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not (key.strip() and equals):
            raise ConnoteError(f"-O '{pair}' should be KEY=VALUE.")
        options[key.strip()] = value.strip()
    return options


def reading(folder: Path | None) -> Workspace:
    """The workspace that the user means, or the starter packs if there is none."""
    return Workspace(_chosen(folder))


def writing(folder: Path | None) -> Workspace:
    """The workspace that the user means, for a command that changes it."""
    if chosen := _chosen(folder):
        return Workspace(chosen)
    raise ConnoteError("This needs a workspace. Make one with `connote init DIR`, then run it there or with -w DIR.")


def posts_in(workspace: Workspace, file: str | Path, **options: Any) -> list[Post]:
    """A file's posts, after showing any notes on how it was read."""
    posts, notes = workspace.read_file(file, **options)
    for note in notes:
        tell(note, "yellow")
    return posts


def _chosen(folder: Path | None) -> Path | None:
    named = folder or os.environ.get(WORKSPACE_VARIABLE)
    if named:
        return Path(named)
    return Path.cwd() if Workspace.exists(Path.cwd()) else None
