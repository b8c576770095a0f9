"""Printing. Data goes to stdout and progress to stderr, and users' text is never read as markup or escape codes."""

import dataclasses
import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import BaseModel
from rich.console import Console
from rich.table import Table
from rich.text import Text

out = Console(markup=False, emoji=False, highlight=False)
err = Console(stderr=True, markup=False, emoji=False, highlight=False)

# Control characters, and those that reverse the direction of what follows.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def safe(text: object, style: str = "") -> Text:
    """Text that a terminal shows and does not obey. Its length is unchanged, so offsets still hold."""
    return Text(_UNSAFE.sub(lambda char: " " if char[0] == "\r" else "\ufffd", str(text)), style)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def say(message: str) -> None:
    """One line of result."""
    out.print(safe(message), soft_wrap=True)


def tell(message: str, style: str = "") -> None:
    """One line of progress or warning."""
    err.print(safe(message, style), soft_wrap=True)


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    drawn = Table(box=None, pad_edge=False, header_style="bold", show_header=any(headers))
    for header in headers:
        drawn.add_column(safe(header), overflow="fold")
    for row in rows:
        drawn.add_row(*(cell if isinstance(cell, Text) else safe(cell) for cell in row))
    return drawn


def print_json(result: Any) -> None:
    text = json.dumps(result, default=_jsonable, ensure_ascii=False, indent=2)
    sys.stdout.write(json_safe(text) + "\n")


def json_safe(text: str) -> str:
    """The same JSON, with escapes for what a terminal would obey."""
    return _UNSAFE.sub(lambda char: f"\\u{ord(char[0]):04x}", text)


def _jsonable(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return str(value)
