"""`train`, and the options for rows and methods that `evaluate` shares with it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from connote.cli.examples import Encoding, Renamings, TextColumn, counted, renaming
from connote.cli.output import print_json, say, tell
from connote.cli.shared import AsJson, Folder, key_values, option, reading, with_options, writing

if TYPE_CHECKING:
    from connote.api.evaluation import Labelled

# Reads a file as the user's options say. Keywords of `Classifiers.read` override them.
Reader = Callable[..., "Labelled"]

_METHOD = "Method"
Source = Annotated[
    Path, typer.Argument(metavar="FILE", help="A table of posts and their labels, or a folder of pictures by label.")
]
MethodOptions = Annotated[
    list[str] | None, option(_METHOD, "One of its options. Repeatable.", "--option", "-O", metavar="KEY=VALUE")
]
Llm = Annotated[str, option(_METHOD, "`gemini:MODEL`, or a model at --llm-url.", metavar="MODEL")]
LlmUrl = Annotated[str, option(_METHOD, "An OpenAI-compatible server.", metavar="URL")]
Shots = Annotated[int | None, option(_METHOD, "Train on only N rows in all, drawn by label.", metavar="N", min=1)]
Seed = Annotated[int, option(_METHOD, "Fixes each random choice.", min=0, max=2**31)]


def _reader(
    text: TextColumn = "text",
    image: Annotated[str | None, typer.Option(metavar="COL", help="The column of pictures' paths.")] = None,
    label: Annotated[
        list[str] | None, typer.Option(metavar="COL", help="The column of labels. Repeat it for columns of 1 and 0.")
    ] = None,
    multi_label: Annotated[bool, typer.Option("--multi-label", help="A cell may list labels, as in a;b.")] = False,
    maps: Renamings = None,
    domain: Annotated[
        str | None, typer.Option(metavar="COL", help="Each training row's domain, for a method that uses it.")
    ] = None,
    encoding: Encoding = None,
    folder: Folder = None,
) -> Reader:
    def read(source: Path, **more: Any) -> "Labelled":
        given: dict[str, Any] = {
            "text": text,
            "image": image,
            "label": label or ["label"],
            "multi_label": multi_label,
            "label_map": dict(map(renaming, maps or [])),
            "domain": domain,
            "encoding": encoding,
        }
        return reading(folder).classifiers.read(source, **given | more)

    return read


reads_rows = with_options(_reader)


def method_options(pairs: list[str] | None, llm: str, llm_url: str) -> dict[str, str]:
    return {key: value for key, value in {"llm": llm, "llm_url": llm_url}.items() if value} | key_values(pairs)


@reads_rows
def train(
    read: Reader,
    source: Source,
    name: Annotated[str, typer.Option(help="What to call the classifier.")],
    method: Annotated[str, option(_METHOD, "`connote classifiers --methods` lists them.")] = "stack",
    options: MethodOptions = None,
    llm: Llm = "",
    llm_url: LlmUrl = "",
    shots: Shots = None,
    seed: Seed = 0,
    default: Annotated[
        str | None,
        typer.Option(
            metavar="POSTS", help="Use it from now on for `all` posts, `unreadable` ones, or languages: de,so."
        ),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a classifier of this name.")] = False,
    folder: Folder = None,
    as_json: AsJson = False,
) -> None:
    """Train a classifier on labelled posts, and save it in the workspace."""
    from connote.api.classifiers import language_code

    classifiers, chosen = writing(folder).classifiers, method_options(options, llm, llm_url)
    classifiers.check_name(name, replace=replace)  # before any picture is read
    default = default and default.strip().lower()
    languages = [] if default in (None, "all", "unreadable") else list(map(language_code, str(default).split(",")))
    card = classifiers.train(read(source), name, method, chosen, shots=shots, seed=seed, replace=replace)
    if default:
        classifiers.choose(name, languages, unreadable=default == "unreadable")
    if as_json:
        print_json(card)
        return
    for note in card.notes:
        say(f"Note: {note}")
    kind = "multi-label posts" if card.multi_label else "posts"
    say(f"Trained '{name}' by {method} on {card.rows:,} {kind}: {counted(card.labels)}.")
    say(f"Languages learnt: {', '.join(card.languages) or 'none'}.")
    if default:
        say(f"It is now the default for {default} posts.")
    else:
        tell(f"Use it with `connote scan FILE --classifier {name}`.", "dim")
