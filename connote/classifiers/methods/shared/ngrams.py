"""TF-IDF over hashed n-grams. A saved classifier's weights are tied to these hashes, so they never change."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, pairwise

import numpy as np
import regex
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from connote.classifiers.method import Weights
from connote.classifiers.methods.shared.chinese_words import has_chinese, segments
from connote.text.fold import fold
from connote.text.links import without_addresses
from connote.text.tokens import tokenise

_BITS = 22
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_LETTER_RUNS, _CONSONANT_RUNS, _STEMS = range(1, 6), range(3, 5), range(3, 8)
_VOWEL_OR_DOUBLE = re.compile(r"[aeiou]|(.)(?=\1)|[^\x00-\u024f]")
_SHAPE_RUNS = range(1, 5)
_CLASSES = regex.compile(r"(?P<a>\p{Ll}+)|(?P<A>\p{Lu}+)|(?P<x>[\p{Lo}\p{M}]+)|(?P<d>\d+)")
_FIRST_WIDE_CHARACTER = 0x2E80  # from here a character is a syllable or a word, and counts as half a run
_TEXTS_AT_ONCE = 2000


def character_counts(texts: Sequence[str]) -> csr_array:
    """Runs of one to five letters, or of one or two Chinese characters."""
    return _run_counts(list(map(fold, texts)), _LETTER_RUNS)


def consonant_counts(texts: Sequence[str]) -> csr_array:
    """Latin letters without vowels or doubles, which are what varies most where spelling is not settled."""
    return _run_counts([_VOWEL_OR_DOUBLE.sub("", fold(text)) for text in texts], _CONSONANT_RUNS)


def shape_counts(texts: Sequence[str]) -> csr_array:
    """Punctuation, symbols and letter case, with each run of letters or digits as one character."""
    shapes = [_CLASSES.sub(lambda run: str(run.lastgroup), without_addresses(text)) for text in texts]
    return _run_counts(shapes, _SHAPE_RUNS)


def word_counts(texts: Sequence[str]) -> csr_array:
    """Words and pairs of words, with disguises undone; or the words of a post in Chinese."""

    def words_of(text: str) -> list[str]:
        if has_chinese(text):
            return segments(text)
        words = tokenise(text)
        return [*words, *map(" ".join, pairwise(words))]

    return token_counts(map(words_of, texts))


def stem_counts(texts: Sequence[str]) -> csr_array:
    """The starts of words, which their inflected forms share in most languages."""
    return token_counts([stem for word in tokenise(text) for stem in _stems(word)] for text in texts)


def token_counts(posts: Iterable[Sequence[str]]) -> csr_array:
    hashes: list[int] = []
    sizes = []
    for tokens in posts:
        hashes += [zlib.crc32(token.encode(errors="replace")) for token in tokens]
        sizes.append(len(tokens))
    return _counted(np.repeat(np.arange(len(sizes)), sizes), np.array(hashes, np.uint64), len(sizes))


@dataclass(frozen=True)
class Vocabulary:
    """The hashes that the training posts have, and the rarity of each."""

    hashes: NDArray[np.int32]
    idf: NDArray[np.float32]

    @classmethod
    def of(cls, counts: csr_array, fewest_posts: int = 2, most: int | None = None) -> "Vocabulary":
        posts = np.bincount(counts.indices, minlength=1 << _BITS)
        posts[0] = max(posts[0], fewest_posts)  # so that there is always a column
        hashes = np.flatnonzero(posts >= fewest_posts).astype(np.int32)
        if most:
            hashes = np.sort(hashes[np.argsort(-posts[hashes], kind="stable")[:most]])
        return cls(hashes, (1 + np.log((1 + counts.shape[0]) / (1 + posts[hashes]))).astype(np.float32))

    @classmethod
    def stored(cls, weights: Weights, name: str) -> "Vocabulary":
        return cls(weights[f"{name}_hashes"], weights[f"{name}_idf"])

    def weights(self, name: str) -> Weights:
        return {f"{name}_hashes": self.hashes, f"{name}_idf": self.idf}

    def tf_idf(self, counts: csr_array) -> csr_array:
        """Rows of unit length."""
        columns = self._columns[counts.indices]
        known = columns >= 0
        ends = np.concatenate([[0], known.cumsum(dtype=np.int32)])[counts.indptr].astype(np.int32)
        columns = columns[known]
        values = (1 + np.log(counts.data[known])) * self.idf[columns]
        matrix = csr_array((values, columns, ends), shape=(counts.shape[0], len(self.hashes)))
        matrix.data /= np.repeat(np.sqrt(matrix.power(2).sum(axis=1)), np.diff(ends))
        return matrix

    @cached_property
    def _columns(self) -> NDArray[np.int32]:
        columns = np.full(1 << _BITS, -1, np.int32)
        columns[self.hashes] = np.arange(len(self.hashes))
        return columns


@lru_cache(maxsize=1 << 16)
def _stems(word: str) -> list[str]:
    single = "".join(letter for letter, _ in groupby(word))
    return [single[:length] for length in _STEMS if length <= len(single)]


def _run_counts(folded: Sequence[str], lengths: range) -> csr_array:
    parts = (folded[start : start + _TEXTS_AT_ONCE] for start in range(0, max(len(folded), 1), _TEXTS_AT_ONCE))
    return vstack([_runs_in(part, lengths) for part in parts], format="csr")


def _runs_in(texts: Sequence[str], lengths: range) -> csr_array:
    spaced = [f" {' '.join(text.split())} " for text in texts]
    points = np.frombuffer("".join(spaced).encode("utf-32-le", "replace"), np.uint32)
    posts = np.repeat(np.arange(len(texts), dtype=np.int32), [len(text) for text in spaced])
    widths = np.where(points >= _FIRST_WIDE_CHARACTER, lengths[-1] / 2, 1)
    run, width = np.zeros(len(points), np.uint64), np.zeros(len(points))
    rows, hashes = [], []
    for extra in range(lengths[-1]):
        size = len(points[extra:])
        run, width = (run[:size] + points[extra:]) * _MULTIPLIER, width[:size] + widths[extra:]
        kept = (posts[:size] == posts[extra:]) & (width <= lengths[-1]) & (width >= lengths[0])
        rows.append(posts[:size][kept])
        hashes.append(run[kept])
    return _counted(np.concatenate(rows), np.concatenate(hashes), len(texts))


def _counted(rows: NDArray[np.integer], hashes: NDArray[np.uint64], height: int) -> csr_array:
    columns = ((hashes ^ (hashes >> np.uint64(31))) * _MULTIPLIER) >> np.uint64(64 - _BITS)
    places = rows.astype(np.int32), columns.astype(np.int32)
    return csr_array((np.ones(len(rows), np.float32), places), shape=(height, 1 << _BITS))
