"""The phonetic hashes of every spelling, and the search for them in a stream of tokens."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import chain, count
from typing import Any, NamedTuple

import numpy as np
from msgspec.json import decode, encode
from numpy.typing import NDArray

from connote.kg.entry import Entry
from connote.retrieval.matching.affixes import Stems, stems_of
from connote.retrieval.matching.alphabet import EDGE, HIDING_SIGNS, SEPARATOR, SIGN, skeleton_of
from connote.retrieval.matching.homographs import Homographs
from connote.retrieval.matching.phonetic_hash import MARGIN, Flags, Hashes, PhoneticHash, Positions, ranges, where
from connote.retrieval.matching.spellings import Spelling, keys_of, spellings_of
from connote.text.rules import Rulebook

_BEGINS_KEY, _IS_KEY, _IS_NAME, _IS_PHRASE, _IS_ONE_CHARACTER = 1, 2, 4, 8, 16
_SLOTS_PER_KEY = 16
_FEWEST_BITS, _MOST_BITS = 12, 27
_SPELLINGS_AT_ONCE = 500
_MOST_SILENT_TOKENS = 4  # "k k k" is a name; a page of "k k k k" must not be a million candidates
_SHORTEST_INSIDE_TAG = 3
_SHORTEST_IN_PIECES = 5
_HIDES_A_LETTER = np.isin(np.arange(128), list(map(ord, HIDING_SIGNS)))


class Tables(NamedTuple):
    """An index as arrays alone, which can be saved."""

    flags: NDArray[np.uint8]  # by the first bits of a hash
    hashes: Hashes  # of every key, in order
    owners: NDArray[np.uint32]  # each key's spelling
    lines: NDArray[np.uint8]  # of JSON: each spelling, the stems, the entries' ids, and the ids of those with patterns


class _Keys(NamedTuple):
    beginnings: Hashes
    hashes: Hashes
    marks: NDArray[np.uint8]
    counts: Positions  # of keys, for each spelling


class SpellingIndex:
    """A search costs the same for any number of names: one table look-up for each run of tokens that may grow."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._flags, self._hashes, self._owners, lines = tables
        self._shift = np.uint32(_shift_for(self._flags))
        *self._spellings, stems, ids, patterned = lines.tobytes().split(b"\n")
        self.stems = Stems(decode(stems, type=list[tuple[bytes, int]]))
        self.ids: list[str] = decode(ids)
        self.patterned: list[str] = decode(patterned)

    @classmethod
    def of(cls, entries: Iterable[Entry], rulebook: Rulebook) -> "SpellingIndex":
        entries, homographs = list(entries), Homographs(rulebook)
        spellings = [spelling for entry in entries for spelling in spellings_of(entry, rulebook)]
        rows: list[Any] = [(each.entry.id, *each[2:-1], homographs.languages_of(each)) for each in spellings]
        rows.append([(skeleton_of(stem), at) for at, spelling in enumerate(spellings) for stem in stems_of(spelling)])
        rows += [entry.id for entry in entries], [entry.id for entry in entries if entry.patterns]
        return cls(Tables(*_compile(spellings), np.frombuffer(b"\n".join(map(encode, rows)), np.uint8)))

    def spellings_inside(self, word: str) -> list[list[Any]]:
        return [decode(self._spellings[owner]) for owner in self.stems.owners(word)]

    def spellings(self, key: int) -> list[list[Any]]:
        """The fields of each spelling with this hash, but for its rules; an entry is given as its id."""
        start = bisect_left(hashes := self._hashes.data, key)
        owners = self._owners.data[start : bisect_right(hashes, key, start)]
        return [decode(self._spellings[owner]) for owner in sorted(set(owners))]

    def candidates(self, stream: PhoneticHash) -> tuple[Positions, Positions, Hashes] | None:
        """The first token, the last token and the hash of each run of tokens that sounds like a spelling, if any."""
        first, last = self._runs(stream)
        if not len(first):
            return None
        hashes = stream.tops.take(last) - stream.bases.take(first)
        kept = hashes.argsort()  # hashes that are in order are found in half the time
        hashes = hashes.take(kept)
        is_key = self._hashes.take(self._hashes.searchsorted(hashes), mode="clip") == hashes
        kept, hashes = kept.compress(is_key), hashes.compress(is_key)
        if not len(kept):
            return None
        first, last = first.take(kept), last.take(kept)
        kept = where(_plausible(stream, first, last, self._flags.take(hashes >> self._shift)))
        return (first.take(kept), last.take(kept), hashes.take(kept)) if len(kept) else None

    def _runs(self, stream: PhoneticHash) -> tuple[Positions, Positions]:
        """Start a run at every token, and add the next token to those that still begin some key."""
        tokens = len(stream.tops) - len(MARGIN)
        first = last = np.arange(len(MARGIN), tokens)
        bases, tops = stream.bases[len(MARGIN) : tokens], stream.tops[len(MARGIN) : tokens]
        firsts, lasts = [], []
        for length in count(1):
            flags = self._flags.take((tops - bases) >> self._shift)
            if length > _MOST_SILENT_TOKENS:
                flags *= (tops != stream.tops.take(last - _MOST_SILENT_TOKENS, mode="clip")) & (last < tokens)
            hits, alive = where(flags >= _IS_KEY), where(flags.astype(bool))
            firsts.append(first.take(hits))
            lasts.append(last.take(hits))
            if not len(alive):
                break
            first, bases = first.take(alive), bases.take(alive)
            last = first + length
            tops = stream.tops.take(last, mode="clip")
        first, last = np.concatenate(firsts), np.concatenate(lasts)
        inside = last < tokens
        return first[inside], last[inside]


def _compile(spellings: list[Spelling]) -> tuple[NDArray[np.uint8], Hashes, NDArray[np.uint32]]:
    parts = [_keys(spellings[at : at + _SPELLINGS_AT_ONCE]) for at in range(0, len(spellings), _SPELLINGS_AT_ONCE)]
    none = _Keys(*(np.zeros(0, kind) for kind in (np.uint32, np.uint32, np.uint8, np.intp)))  # type: ignore[arg-type]
    beginnings, hashes, marks, counts = map(np.concatenate, zip(none, *parts, strict=True))
    flags = np.zeros(1 << min(_MOST_BITS, max(_FEWEST_BITS, (len(hashes) * _SLOTS_PER_KEY).bit_length())), np.uint8)
    flags[beginnings >> _shift_for(flags)] = _BEGINS_KEY
    np.bitwise_or.at(flags, hashes >> _shift_for(flags), marks)
    order = np.argsort(hashes)
    return flags, hashes[order], np.repeat(np.arange(len(spellings), dtype=np.uint32), counts)[order]


def _keys(spellings: list[Spelling]) -> _Keys:
    keys = list(map(keys_of, spellings))
    counts, flat = np.fromiter(map(len, keys), np.intp), list(chain.from_iterable(keys))
    beginnings, hashes = _hash(flat)
    return _Keys(beginnings, hashes, _marks(spellings, counts, flat), counts)


def _marks(spellings: list[Spelling], counts: Positions, keys: list[str]) -> NDArray[np.uint8]:
    """Each key's flags. A spelling's first key is its own form."""
    marks = np.repeat([_IS_KEY | _IS_PHRASE * (not spelling.form.isalnum()) for spelling in spellings], counts)
    marks[np.cumsum(counts) - counts] |= [_IS_NAME * (not spelling.unless_word) for spelling in spellings]
    marks[np.fromiter(map(len, keys), np.intp, len(keys)) == 1] |= _IS_ONE_CHARACTER
    return marks.astype(np.uint8)


def _hash(keys: list[str]) -> tuple[Hashes, Hashes]:
    """The hashes of every beginning of the keys, and of each. A key begins itself: its last letter may be stretched."""
    stream = PhoneticHash(EDGE.join(keys))
    edges = np.flatnonzero(stream.codes == ord(EDGE))[len(MARGIN) - 1 : 1 - len(MARGIN)]
    starts, stops = edges[:-1] + 1, edges[1:]
    bases = stream.bases[stream.starts.searchsorted(starts)]
    return stream.sums[ranges(starts, stops)] - np.repeat(bases, stops - starts), stream.sums[stops - 1] - bases


def _shift_for(flags: NDArray[np.uint8]) -> int:
    return 33 - len(flags).bit_length()


def _plausible(stream: PhoneticHash, first: Positions, last: Positions, flags: np.ndarray) -> Flags:
    """Ordinary text sounds like a misspelt name all the time. Only a name's own spelling is believed in pieces."""
    starts, ends = stream.starts.take(first), stream.lasts.take(last) + 1
    lengths, is_sign = ends - starts, stream.roles.take(starts) == SIGN
    is_name = (flags & _IS_NAME).astype(bool)
    in_one_piece = _in_one_piece(stream, first, last) | (flags & _IS_PHRASE).astype(bool)
    opens, closes = stream.word_breaks.take(starts), stream.word_breaks.take(ends)
    # Three small letters in the middle of a hashtag spell a name by chance, as in #mixtapes.
    is_marked_off = opens | closes | (stream.codes.take(starts) <= ord("Z"))
    shows_in_tag = lengths + is_marked_off > _SHORTEST_INSIDE_TAG
    return (  # type: ignore[no-any-return]
        (in_one_piece | (is_name & ((lengths >= _SHORTEST_IN_PIECES) | is_sign)))
        & ((opens & closes) | (is_name & in_one_piece & shows_in_tag))
        & ((lengths > 1) | is_sign | (flags >= _IS_ONE_CHARACTER))
        & (stream.codes.take(ends - 1) != ord("!"))  # at the end of a word it is punctuation, not an "i"
    )


def _in_one_piece(stream: PhoneticHash, first: Positions, last: Positions) -> Flags:
    """Whether each run has no separator, but for a sign after its first token that may hide a letter."""
    after = stream.lasts[:-1] + 1
    gaps = np.add.accumulate(stream.roles.take(after) == SEPARATOR, dtype=np.int32)
    hidden = _HIDES_A_LETTER.take(stream.codes.take(after.take(first)), mode="clip")
    return gaps.take(last - 1) - gaps.take(first - 1) <= hidden
