"""Hash each run of tokens by its sound, so that a name and its disguises collide.

A token is a run of letters, a run of digits, or one sign, emoji or Chinese character. A run's hash adds up a number
for each step from one sound to the next. Separators have no sound, stand-ins share one, and a step from a letter to
itself counts nothing, so "Z.0.r.bbb.lin" and "zorblin" hash alike. With a running sum, a hash is one subtraction.
"""

import re
import unicodedata
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from connote.retrieval.matching import alphabet
from connote.retrieval.matching.alphabet import (
    BORDER,
    EDGE,
    EMOJI_STYLE,
    LETTER,
    LIGATURE,
    MARK,
    MARKUP,
    NOT_A_LETTER,
    SIGN,
    SOFT_BORDER,
    UNDERSCORE,
)
from connote.text.fold import ENTITY, unescape

Positions = NDArray[np.intp]
Hashes = NDArray[np.uint32]
Flags = NDArray[np.bool_]

MARGIN = EDGE * 2  # before and after the text, so that every character has neighbours
_MOST_MARKS = 64
_AROUND_ENTITIES = re.compile(f"({ENTITY.pattern})")
_PADDING = "\u034f"  # a combining mark, so that it counts as part of the character before it
_STRETCHING, _SILENCE = np.uint32(0xFFFFFFFE), np.uint32(0)


class PhoneticHash:
    """A batch of text as tokens. `starts` and `lasts` are the positions of each one's first and last character."""

    def __init__(self, text: str) -> None:
        self.codes = alphabet.codes_of(_unescaped(f"{MARGIN}{text}{MARGIN}"))
        self.roles = alphabet.roles_of(self.codes)
        self.letters = alphabet.SKELETON.take(self.codes)
        self._signs = where(self.letters < NOT_A_LETTER[0])  # of markup and of tags
        self._split()
        self._sum()

    def _split(self) -> None:
        """In a hashtag or a handle every letter is a token, since its words may begin anywhere."""
        roles, sounding = self.roles, self.roles >= SIGN
        self.word_breaks = breaks = np.empty(len(roles) + 1, bool)  # before each character
        breaks[:-1], breaks[-1] = roles == SIGN, True
        breaks[1:-1] |= roles[1:] != roles[:-1]
        if len(self._signs):
            tags = self._signs[self.letters.take(self._signs) != MARKUP] + 1
            tags = tags[roles.take(tags) == LETTER]
            word_lasts, breaks = where(breaks[1:] & sounding), breaks.copy()
            breaks[ranges(tags, word_lasts.take(word_lasts.searchsorted(tags)) + 1)] = True
        self.starts, self.lasts = where(breaks[:-1] & sounding), where(breaks[1:] & sounding)

    def _sum(self) -> None:
        heads = alphabet.SOUNDS.take(self.codes)
        tails = heads & _STRETCHING
        ligatures = where(self.roles == LIGATURE)
        if len(ligatures):
            tails[ligatures] = alphabet.SECOND_SOUNDS[self.codes[ligatures]]
        before = np.concatenate([tails[:1], tails[:-1]])
        before[self.starts[1:]] = tails.take(self.lasts[:-1])  # across separators
        steps = _step(before, heads)
        if len(ligatures):
            steps[ligatures] += _step(heads[ligatures], tails[ligatures])
        self.sums = np.add.accumulate(steps, dtype=np.uint32)
        # A run's hash is its last token's top less its first token's base: its first step is from silence.
        first_sounds = heads.take(self.starts)
        self.bases = self.sums.take(self.starts) - _step(_SILENCE, first_sounds)
        if len(ligatures):
            opening = ligatures[self.word_breaks[ligatures]]
            self.bases[self.starts.searchsorted(opening)] -= _step(heads[opening], tails[opening])
        self.tops = self.sums.take(self.lasts)

    def ends_of(self, tokens: Positions) -> Positions:
        """Where each token ends, with its accents or its skin tone."""
        ends = self.lasts[tokens] + 1
        marked = where(self.roles.take(ends) == MARK)
        for _ in range(_MOST_MARKS):
            if not len(marked):
                break
            ends[marked] += 1
            marked = marked[self.roles[ends[marked]] == MARK]
        return ends

    def set_apart(self, starts: Positions, ends: Positions) -> Flags:
        """Whether each span has a space or the like on both sides, perhaps beyond one punctuation mark."""
        places = np.array([starts - 1, starts - 2, ends, ends + 1])
        left, far_left, right, far_right = alphabet.BORDERS.take(self.codes.take(places))
        opens = (left == BORDER) | ((left == SOFT_BORDER) & (far_left >= SOFT_BORDER) & (self.roles[starts] == LETTER))
        return opens & (right + np.minimum(far_right, right) >= BORDER)  # type: ignore[no-any-return]

    def skeleton(self) -> bytes:
        """One byte for each letter, and a space for anything else."""
        return alphabet.as_skeleton(self.letters)

    def markup(self) -> Positions:
        """The places that may hold markup. A lone underscore is none."""
        if not len(signs := self._signs):
            return signs
        sign, following = self.letters.take(signs), self.letters.take(signs + 1)
        return signs.compress((sign == MARKUP) | ((sign == UNDERSCORE) & (following == UNDERSCORE)))

    def plain_text(self) -> str:
        """The text folded character for character, so that its offsets are the text's own."""
        return str(alphabet.PLAIN.take(self.codes).data, "utf-32-le")


def where(flags: NDArray[np.generic]) -> Positions:
    """`np.flatnonzero`, in a fifth of its time on one post."""
    return flags.nonzero()[0]


def ranges(starts: Positions, stops: Positions) -> Positions:
    """Every number from each start up to its stop, one range after another."""
    lengths = stops - starts
    return np.arange(lengths.sum()) + np.repeat(stops - np.cumsum(lengths), lengths)


def _unescaped(text: str) -> str:
    if "&" not in text:
        return text
    pieces = _AROUND_ENTITIES.split(text)
    pieces[1::2] = map(_padded, pieces[1::2])
    return "".join(pieces)


@lru_cache(maxsize=10_000)
def _padded(entity: str) -> str:
    """The entity's character, padded to the entity's length so that no offset moves."""
    character = unescape(entity)
    ends_word = character in "“”" or unicodedata.category(character[0]) == "So"
    return character.ljust(len(entity), EMOJI_STYLE if ends_word else _PADDING)


def _step(before: Hashes | np.uint32, sound: Hashes) -> Hashes:
    """Zero into silence and from a sound to itself; otherwise as good as random, and different backwards."""
    return (sound - before) * (sound ^ (sound >> 15))
