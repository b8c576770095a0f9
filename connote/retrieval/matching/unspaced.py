"""Deciding whether a name is one of the words in text that has no spaces, such as Chinese or a hashtag."""

import re
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from connote.retrieval.matching.alphabet import EDGE, UNSPACED, codes_of
from connote.text.fold import fold
from connote.text.words import EVERYDAY_ZIPF, frequencies, split_words

Rivals = tuple[bool, ...]  # for each word that reaches over one end of a name, whether it is the likelier reading

# Costs are -log10 of a probability.
_TERM_COST = 5.5  # a listed term is taken to be as likely as an uncommon word
_CHINESE_LEEWAY = 1.0
_RAREST_RIVAL_ZIPF = 2.0
_REACH = 3  # characters on each side
_UNSPACED_RUN = re.compile(f"(?:{UNSPACED.pattern})*")
_NO_RIVALS: Rivals = ()


class Neighbours(NamedTuple):
    """The characters with which a Chinese name's first or last character may belong to another word."""

    before: str
    after: str


class _Pairs:
    """Each different pair of neighbouring characters in a text."""

    def __init__(self, codes: NDArray[np.intp]) -> None:
        pairs = np.sort(codes[:-1] << 32 | codes[1:])
        pairs = pairs[np.diff(pairs, prepend=-1) != 0]
        self._firsts, self._seconds = pairs >> 32, str(pairs.astype(np.uint32).data, "utf-32-le")

    def following(self, char: str) -> str:
        return self._seconds[self._firsts.searchsorted(ord(char)) : self._firsts.searchsorted(ord(char), "right")]


def is_word_among(left: str, word: str, right: str, language: str = "en", leeway: float = 0.0) -> bool:
    """Whether letters with no spaces read as well with `word` as one of their words as in any other way."""

    def cost(run: str) -> float:
        return split_words(run, language)[0]

    own_cost = cost(word) if leeway == 0 and language == "zh" else min(cost(word), _TERM_COST)
    return cost(left) + own_cost + cost(right) <= cost(left + word + right) + leeway + 1e-9


def is_word_in_chinese(text: str, start: int, end: int, word: str, plainly_spelt: bool) -> bool:
    """Whether the characters at this place, which fold to `word`, read as one word among their neighbours."""
    before, after = text[max(0, start - _REACH) : start], text[end : end + _REACH]
    left, right = _run(fold(before)[::-1])[::-1], _run(fold(after))
    return is_word_among(left, word, right, "zh", _CHINESE_LEEWAY * plainly_spelt)


def is_plain_word_in_chinese(text: str, start: int, end: int, word: str, neighbours: Neighbours) -> bool:
    """`is_word_in_chinese` for a name as it is listed, and quick where no likely word crosses either end."""
    lefts = rights = _NO_RIVALS
    if start and text[start - 1] in neighbours.before:
        lefts = _rivals_before(text[start - 2 if start > 1 else 0 : start], word)
    if end < len(text) and text[end] in neighbours.after:
        rights = _rivals_after(word, text[end : end + 2])
    may_be_crossed = (lefts and rights) or any(lefts) or any(rights)
    return not may_be_crossed or is_word_in_chinese(text, start, end, word, True)


@lru_cache(maxsize=50_000)
def _rivals_before(before: str, word: str) -> Rivals:
    shares, cuts = frequencies("zh"), product({before[-1], before}, range(1, len(word) + 1))
    return tuple(
        [_is_likelier(word, out, rival, word[cut:]) for out, cut in cuts if (rival := out + word[:cut]) in shares]
    )


@lru_cache(maxsize=50_000)
def _rivals_after(word: str, after: str) -> Rivals:
    shares, cuts = frequencies("zh"), product({after[0], after}, range(len(word)))
    return tuple(
        [_is_likelier(word, out, rival, word[:cut]) for out, cut in cuts if (rival := word[cut:] + out) in shares]
    )


@lru_cache(maxsize=50_000)
def _is_likelier(word: str, outside: str, rival: str, rest: str) -> bool:
    as_term, outside_cost, rival_cost, rest_cost = (split_words(run, "zh")[0] for run in (word, outside, rival, rest))
    return rival_cost + rest_cost < outside_cost + min(as_term, _TERM_COST) - _CHINESE_LEEWAY


def neighbours_of(word: str, *, is_term: bool) -> Neighbours:
    """A false term costs more than a false group, so rarer words may overrule it."""
    backwards, forwards = _pairs_inside_words(_RAREST_RIVAL_ZIPF if is_term else EVERYDAY_ZIPF)
    return Neighbours(backwards.following(word[0]), forwards.following(word[-1]))


@cache
def _pairs_inside_words(rarest_zipf: float) -> tuple[_Pairs, _Pairs]:
    floor = 10 ** (rarest_zipf - 9)
    codes = codes_of(EDGE.join([word for word, share in frequencies("zh").items() if share >= floor]))
    return _Pairs(codes[::-1]), _Pairs(codes)


def _run(text: str) -> str:
    return found[0] if (found := _UNSPACED_RUN.match(text)) else ""
