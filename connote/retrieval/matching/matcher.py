"""The matcher: every mention in a batch of posts, in one pass.

The posts are joined into one text, in which the index finds the runs of tokens that sound like a name. Each different
run is read once, and only a run that touches other characters has its surroundings examined.
"""

import gc
from bisect import insort
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from operator import attrgetter
from typing import Any, NamedTuple

from connote.kg.entry import Entry
from connote.retrieval.matching.candidates import Row, search
from connote.retrieval.matching.entries import LazyEntries
from connote.retrieval.matching.index import SpellingIndex
from connote.retrieval.matching.patterns import compiled
from connote.retrieval.matching.rendering import joined
from connote.retrieval.matching.resolve import NOTHING, Reading, describe, read, read_longer_word
from connote.retrieval.matching.spellings import Spelling
from connote.retrieval.matching.unspaced import is_plain_word_in_chinese
from connote.retrieval.mention import Mention
from connote.text.markup import rendered
from connote.text.rules import INSTALLED, Rulebook

Languages = Sequence[str | None]

_MOST_REMEMBERED = 200_000
_FEW_POSTS = 100
_SMALL_LAYER = 200  # entries; compiling this many again takes less than a fifth of a second


class Layer(NamedTuple):
    names: SpellingIndex
    stale: frozenset[str] = frozenset()  # entries that have changed since it was compiled


class _Batch(NamedTuple):
    texts: Sequence[str]
    languages: Languages | None
    in_handles: bool
    found: list[list[Mention]]


class Matcher:
    """Immutable. Its first layer indexes most entries, and each later one a smaller set that has changed since."""

    def __init__(
        self, entries: LazyEntries | Iterable[Entry], rulebook: Rulebook = INSTALLED, layers: Sequence[Layer] = ()
    ) -> None:
        self.entries = (
            entries if isinstance(entries, LazyEntries) else LazyEntries({entry.id: entry for entry in entries})
        )
        self.rulebook = rulebook
        self.layers = layers or [Layer(SpellingIndex.of(self.entries.values(), rulebook))]
        live = (entry_id for index, stale in self.layers for entry_id in index.patterned if entry_id not in stale)
        patterned = [self.entries[entry_id] for entry_id in live]
        self._patterns = [compiled(pattern) for entry in patterned for pattern in entry.patterns]
        self._pattern_descriptions = [describe(entry, "pattern") for entry in patterned for _ in entry.patterns]
        self._readings: dict[str, Reading] = {}
        self._longer_readings: dict[str, Reading] = {}

    def updated(self, changed: Collection[str], fresh: Sequence[Entry]) -> "Matcher":
        """A matcher in which `fresh` takes the place of the entries whose ids are in `changed`."""
        entries, newest = self.entries.replaced(changed, fresh), [entry.id for entry in fresh]
        layers = [Layer(index, stale.union(changed)) for index, stale in self.layers]
        # Each layer costs a search, so those of like size are joined.
        while layers and len(layers[-1].names.ids) <= max(_SMALL_LAYER, 2 * len(newest)):
            index, stale = layers.pop()
            newest += [entry_id for entry_id in index.ids if entry_id not in stale]
        layers.append(Layer(SpellingIndex.of((entries[entry_id] for entry_id in newest), self.rulebook)))
        return Matcher(entries, self.rulebook, layers)

    def find(
        self, texts: Sequence[str], languages: Languages | None = None, *, in_handles: bool = False
    ) -> list[list[Mention]]:
        """Each text's mentions, in order of position.

        `languages` gives each text's language where the caller knows it; any other is identified if it matters.
        A name inside a handle says who is addressed and not what is said, so it counts only with `in_handles`.
        """
        if len(self._readings) + len(self._longer_readings) > _MOST_REMEMBERED:
            self._readings, self._longer_readings = {}, {}
        if len(texts) > _FEW_POSTS:
            self.entries.parse_ahead()
        found, marked_up = self._find_as_typed(texts, languages, in_handles)
        if seen := {post: each for post in marked_up if (each := rendered(texts[post]))}:
            again = [each.text for each in seen.values()], languages and [languages[post] for post in seen]
            for post, as_seen in zip(seen, self._find_as_typed(*again, in_handles)[0], strict=True):
                if as_seen or found[post]:
                    found[post] = joined(texts[post], found[post], seen[post], as_seen)
        return found

    def _find_as_typed(
        self, texts: Sequence[str], languages: Languages | None, in_handles: bool
    ) -> tuple[list[list[Mention]], list[int]]:
        """The mentions, and the posts that may hold markup."""
        if not texts:
            return [], []
        # Thousands of new mentions hold no cycle, but would set off collections that take longer than the search.
        with _collector_paused() if len(texts) > _FEW_POSTS else nullcontext():
            parts = search(texts, [layer.names for layer in self.layers], self._patterns)
            batch = _Batch(texts, languages, in_handles, [[] for _ in texts])
            for part in parts:
                self._add_names(batch, part.names)
                if part.longer_words:
                    self._add_longer_words(batch, part.longer_words)
                if part.patterns:
                    self._add_patterns(batch, part.patterns)
        return batch.found, [post for part in parts for post in part.marked_up]

    def _add_names(self, batch: _Batch, candidates: Iterable[Row]) -> None:
        texts, languages, in_handles, found = batch
        # Building the tuple directly is several times faster than calling Mention.
        readings, new, last_post, covered = self._readings, tuple.__new__, -1, 0
        for post, start, end, key, is_set_apart in candidates:
            if end <= covered and post == last_post:  # inside a longer mention
                continue
            text = texts[post]
            written = text[start:end]
            reading = readings.get(written)
            if reading is None:
                reading = readings[written] = self._read(written, key)
            if reading is NOTHING:
                continue
            if reading.neighbours:
                if not is_plain_word_in_chinese(text, start, end, written, reading.neighbours):
                    continue
            elif reading.needs_surroundings or not is_set_apart:
                if not reading.fits(text, start, end, in_handles=in_handles):
                    continue
                if reading.needs_surroundings:
                    start, end = start - len(reading.lead), end + len(reading.trail)
                    written = text[start:end]
            descriptions = reading.descriptions
            if reading.needs_language:
                descriptions = reading.meant(text, start, end, languages[post] if languages else None, self.rulebook)
            for description in descriptions:
                last_post, covered = post, end
                found[post].append(new(Mention, (start, end, written) + description))  # noqa: RUF005

    def _read(self, written: str, key: int) -> Reading:
        """Letter case matters only in other scripts, whose capitals resemble other Latin letters."""
        plain = written.lower() if written.isascii() else written
        if (reading := self._readings.get(plain)) is None:
            reading = self._readings[plain] = read(plain, self._spellings(lambda index: index.spellings(key)))
        return reading

    def _spellings(self, rows_of: Callable[[SpellingIndex], list[list[Any]]]) -> list[Spelling]:
        return [
            Spelling(self.entries[entry_id], self.rulebook[language], name, language, *fields)
            for index, stale in self.layers
            for entry_id, name, language, *fields in rows_of(index)
            if entry_id not in stale
        ]

    def _add_longer_words(self, batch: _Batch, candidates: Iterable[Row]) -> None:
        """A word that is listed itself, or is part of a listed phrase, is not taken apart."""
        last_post, taken = -1, set[int]()
        for post, start, end, _, is_set_apart in sorted(candidates):
            text, found = batch.texts[post], batch.found[post]
            reading = self._read_longer_word(word := text[start:end])
            if reading is NOTHING or not (is_set_apart or reading.fits(text, start, end, in_handles=batch.in_handles)):
                continue
            if post != last_post:
                last_post, taken = post, {place for mention in found for place in range(*mention[:2])}
            if taken.isdisjoint(range(start, end)):
                taken.add(start)
                language = batch.languages[post] if batch.languages else None
                is_plain = not reading.needs_language
                meant = reading.descriptions if is_plain else reading.meant(text, start, end, language, self.rulebook)
                for description in meant:
                    insort(found, Mention._make((start, end, word, *description)), key=attrgetter("start"))

    def _read_longer_word(self, word: str) -> Reading:
        if (reading := self._longer_readings.get(word)) is None:
            spellings = self._spellings(lambda index: index.spellings_inside(word))
            reading = self._longer_readings[word] = read_longer_word(word, spellings)
        return reading

    def _add_patterns(self, batch: _Batch, candidates: Iterable[Row]) -> None:
        """A name that is listed with a pattern's signs, such as (((they))), says more than the pattern."""
        rows, found = list(candidates), batch.found
        posts = {post for post, *_ in rows}
        named = {(post, mention.start, mention.end) for post in posts for mention in found[post]}
        for post, start, end, key, _ in rows:
            if (post, start, end) not in named:
                fields = start, end, batch.texts[post][start:end], *self._pattern_descriptions[key]
                found[post].append(Mention._make(fields))
        for post in posts:
            found[post].sort(key=attrgetter("start"))


@contextmanager
def _collector_paused() -> Iterator[None]:
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
