"""The search of a batch of posts for the places that may hold a name. It builds few objects, and reads nothing."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from connote.cores import cores, workers
from connote.retrieval.matching.alphabet import EDGE
from connote.retrieval.matching.index import SpellingIndex
from connote.retrieval.matching.patterns import Pattern
from connote.retrieval.matching.phonetic_hash import MARGIN, Hashes, PhoneticHash, Positions

_CHARACTERS_AT_ONCE = 96_000  # the arrays of a larger part are mapped afresh each time, which is slow

Row = tuple[int, int, int, int, bool]  # a post's number, a start, an end, a key, and whether it is set apart


class Candidates(NamedTuple):
    names: Iterable[Row]  # leftmost first and then longest, each with its hash as its key
    longer_words: Iterable[Row]  # which hold a stem
    patterns: Iterable[Row]  # each with the pattern's number as its key
    marked_up: list[int]  # the posts that may hold markup


def search(texts: Sequence[str], indexes: Sequence[SpellingIndex], patterns: Sequence[Pattern]) -> list[Candidates]:
    """A large batch is searched in parts, side by side, since numpy works without the interpreter's lock."""
    if len(texts) == 1 or (count := math.ceil((sum(map(len, texts)) + len(texts)) / _CHARACTERS_AT_ONCE)) == 1:
        return [_Part(texts, 0).search(indexes, patterns)]
    offsets = _offsets(texts)
    cuts = np.unique(offsets.searchsorted(np.linspace(0, offsets[-1], count + count % 2 + 1))).tolist()
    each = workers().map if cores() > 1 else map
    return list(each(lambda first, stop: _Part(texts[first:stop], first).search(indexes, patterns), cuts, cuts[1:]))


def _offsets(texts: Sequence[str]) -> Positions:
    """Where each post starts in the stream, and where one more would."""
    sizes = np.fromiter(chain([len(MARGIN) - len(EDGE)], map(len, texts)), np.intp, len(texts) + 1)
    return np.add.accumulate(sizes + len(EDGE))


class _Part:
    def __init__(self, texts: Sequence[str], first_post: int) -> None:
        self.stream, self.texts, self.first_post = PhoneticHash(EDGE.join(texts)), texts, first_post

    @cached_property
    def offsets(self) -> Positions:
        return _offsets(self.texts)

    def search(self, indexes: Sequence[SpellingIndex], patterns: Sequence[Pattern]) -> Candidates:
        skeleton, marked = self.stream.skeleton(), self.stream.markup()
        plain_text = self.stream.plain_text() if patterns else ""
        return Candidates(
            self._names(indexes),
            self._listed([(*span, 0) for index in indexes for span in index.stems.words(skeleton)]),
            self._listed([(*span, key) for key, each in enumerate(patterns) for span in each.spans(plain_text)]),
            sorted(set((self._posts(marked) + self.first_post).tolist())) if len(marked) else [],
        )

    def _names(self, indexes: Sequence[SpellingIndex]) -> Iterable[Row]:
        stream = self.stream
        if not (found := [runs for index in indexes if (runs := index.candidates(stream))]):
            return []
        first, last, keys = map(np.concatenate, zip(*found, strict=True))
        order = ((first << 32) - last).argsort()
        return self._rows(stream.starts.take(first[order]), stream.ends_of(last[order]), keys[order])

    def _posts(self, places: Positions) -> Positions:
        return self.offsets.searchsorted(places, "right") - 1

    def _listed(self, spans: list[tuple[int, int, int]]) -> Iterable[Row]:
        return self._rows(*np.array(spans, np.intp).T) if spans else []

    def _rows(self, starts: Positions, ends: Positions, keys: Hashes) -> Iterable[Row]:
        posts = self._posts(starts)
        shifts = self.offsets.take(posts)
        columns = posts + self.first_post, starts - shifts, ends - shifts, keys, self.stream.set_apart(starts, ends)
        return zip(*(column.tolist() for column in columns), strict=True)
