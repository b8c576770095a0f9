"""The compiled index, kept in the workspace so that a new process need not compile it again."""

import hashlib
import logging
import unicodedata
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from connote.errors import ConnoteError
from connote.retrieval.matching.entries import LazyEntries
from connote.retrieval.matching.index import SpellingIndex, Tables
from connote.retrieval.matching.matcher import Layer, Matcher
from connote.text.rules import Rulebook

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parents[2]
_SOURCES = ("retrieval/matching/*.py", "text/*.py")
_LARGE_GRAPH = 5_000
_MOST_CHANGED_SHARE = 0.02


def open_matcher(workspace: Path, bodies: Mapping[str, str], rulebook: Rulebook) -> Matcher:
    """A matcher for these entries, given as JSON by id. What was saved is used for those that are the same."""
    path, entries = workspace / "indexes" / "matcher.npz", LazyEntries(bodies)
    sums = {entry_id: zlib.crc32(body.encode()) for entry_id, body in bodies.items()}
    if saved := _read(path, rulebook):
        index, saved_sums = saved
        changed = set() if sums == saved_sums else {entry_id for entry_id, _ in sums.items() ^ saved_sums.items()}
        if not changed:
            return Matcher(entries, rulebook, [Layer(index)])
        if len(changed) < len(entries) * _MOST_CHANGED_SHARE:
            fresh = SpellingIndex.of((entries[entry_id] for entry_id in changed if entry_id in entries), rulebook)
            return Matcher(entries, rulebook, [Layer(index, frozenset(changed)), Layer(fresh)])
    if len(entries) >= _LARGE_GRAPH:
        log.info("Indexing the names of %s entries; this is done once", f"{len(entries):,}")
    index = SpellingIndex.of(entries.values(), rulebook)
    with suppress(OSError, ConnoteError):  # on a read-only or full disk, each process compiles its own
        _write(path, index, rulebook, [sums[entry_id] for entry_id in index.ids])
    return Matcher(entries, rulebook, [Layer(index)])


def _read(path: Path, rulebook: Rulebook) -> tuple[SpellingIndex, dict[str, int]] | None:
    """The index, and a checksum of each entry in it. None if the file is missing, damaged or from other rules."""
    damage = (OSError, ValueError, KeyError, EOFError, RuntimeError, BadZipFile)
    with suppress(*damage), np.load(path) as arrays:
        if arrays["rules"] == _code_version() + rulebook.fingerprint:
            index = SpellingIndex(Tables(*(arrays[name] for name in Tables._fields)))
            return index, dict(zip(index.ids, arrays["sums"].tolist(), strict=True))
    return None


def _write(path: Path, index: SpellingIndex, rulebook: Rulebook, sums: list[int]) -> None:
    from connote.files.replacing import replacing

    path.parent.mkdir(exist_ok=True)
    with replacing(path) as draft, draft.open("wb") as file:
        rules = _code_version() + rulebook.fingerprint
        np.savez(file, rules=rules, sums=np.array(sums, np.uint32), **index.tables._asdict())


@cache
def _code_version() -> str:
    """Changes with anything that decides how a name is hashed."""
    digest = hashlib.sha256(unicodedata.unidata_version.encode())
    for path in sorted(path for pattern in _SOURCES for path in _PACKAGE.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()
