"""The base learners' features, from posts that have been read through the graph."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack

from connote.classifiers.method import Weights
from connote.classifiers.methods.shared import ngrams
from connote.classifiers.methods.shared.linear import Array
from connote.classifiers.methods.shared.ngrams import Vocabulary
from connote.classifiers.methods.stack.base_learners import BUNDLED_SCORE, DENSE, SCORED
from connote.classifiers.methods.stack.reading import Reading

# Each block's weight among the n-grams.
_BLOCKS = {"characters": 0.9, "consonants": 0.55, "words": 0.65, "stems": 0.65, "entries": 0.25}
_LOG_ODDS_SCALE = 0.25  # brings them near the other features' range
_SHAPES, _WEIGHT_OF_SHAPES = 256, 0.55
_LEAST_SPREAD = 1e-4


class Ngrams:
    def __init__(self, vocabularies: dict[str, Vocabulary]) -> None:
        self._vocabularies = vocabularies

    @classmethod
    def fit(cls, readings: Sequence[Reading], fewest_posts: int) -> tuple["Ngrams", csr_array]:
        """Also gives the features of these posts."""
        counts = _counts(readings)
        fitted = cls({name: Vocabulary.of(block, fewest_posts) for name, block in counts.items()})
        return fitted, fitted._weighted(counts)

    @classmethod
    def stored(cls, weights: Weights) -> "Ngrams":
        return cls({name: Vocabulary.stored(weights, name) for name in _BLOCKS})

    @property
    def weights(self) -> Weights:
        return {key: array for name, each in self._vocabularies.items() for key, array in each.weights(name).items()}

    def of(self, readings: Sequence[Reading]) -> csr_array:
        return self._weighted(_counts(readings))

    def _weighted(self, counts: dict[str, csr_array]) -> csr_array:
        blocks = [self._vocabularies[name].tf_idf(counts[name]) * weight for name, weight in _BLOCKS.items()]
        return hstack(blocks, format="csr", dtype=np.float64)


class Dense(NamedTuple):
    """The encoder's features, standardised, and the post's shape, which the encoder's normalising loses."""

    centre: Array
    spread: Array
    shapes: Vocabulary

    @classmethod
    def fit(cls, readings: Sequence[Reading]) -> "Dense":
        states = np.array([reading.features for reading in readings])
        shapes = Vocabulary.of(ngrams.shape_counts([reading.text for reading in readings]), most=_SHAPES)
        return cls(states.mean(axis=0), states.std(axis=0) + _LEAST_SPREAD, shapes)

    @classmethod
    def stored(cls, weights: Weights) -> "Dense":
        return cls(weights["centre"], weights["spread"], Vocabulary.stored(weights, "shapes"))

    @property
    def weights(self) -> Weights:
        return {"centre": self.centre, "spread": self.spread, **self.shapes.weights("shapes")}

    def of(self, readings: Sequence[Reading]) -> dict[str, Array]:
        """These features; and the bundled scorer's log-odds, alone and after them."""
        states = (np.array([reading.features for reading in readings]) - self.centre) / self.spread
        states /= np.linalg.norm(states, axis=1, keepdims=True) + _LEAST_SPREAD
        shapes = self.shapes.tf_idf(ngrams.shape_counts([reading.text for reading in readings])).toarray()
        log_odds = np.array([[reading.log_odds * _LOG_ODDS_SCALE] for reading in readings])
        scored = np.hstack([states, shapes * _WEIGHT_OF_SHAPES, log_odds], dtype=np.float32)
        return {DENSE: scored[:, :-1], BUNDLED_SCORE: log_odds, SCORED: scored}


def vectors_of(readings: Sequence[Reading]) -> Array:
    return np.array([reading.vector for reading in readings])


def _counts(readings: Sequence[Reading]) -> dict[str, csr_array]:
    texts = [reading.text for reading in readings]
    blocks = (
        ngrams.character_counts(texts),
        ngrams.consonant_counts(texts),
        ngrams.word_counts(texts),
        ngrams.stem_counts(texts),
        ngrams.token_counts(map(_graph_tokens, readings)),
    )
    return dict(zip(_BLOCKS, blocks, strict=True))


def _graph_tokens(reading: Reading) -> list[str]:
    """The terms, however they are spelt, and the groups, however they are named. A new term has no weight."""
    slurs = ["slur" for term in reading.terms if term.kind == "slur"]
    return [*(f"term {term.entry}" for term in reading.terms), *(f"group {each}" for each in reading.groups), *slurs]
