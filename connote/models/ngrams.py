"""A linear model over runs of letters. It knows rare words and spellings that a small encoder never learns."""

import numpy as np
from numpy.typing import NDArray

BUCKETS = 2**20
_LONGEST = 5
_MULTIPLIER, _SHIFT = np.uint32(2_654_435_761), np.uint32(12)  # Knuth's hash, of which the top 20 bits are kept
_SHORTEST_POST = 25  # n-grams; a few of them must not count for as much as a sentence


def buckets_of(text: str) -> NDArray[np.uint32]:
    """The distinct hashes of the text's runs of two to five characters."""
    characters = np.frombuffer(f" {text} ".encode("utf-32-le"), np.uint32)
    runs = [characters * _MULTIPLIER]
    for length in range(1, _LONGEST):
        runs.append((runs[-1][:-1] ^ characters[length:]) * _MULTIPLIER)
    return np.unique(np.concatenate(runs[1:]) >> _SHIFT)


def share_of_each(count: int) -> float:
    return float((count + _SHORTEST_POST) ** -0.5)


def evidence(text: str, weights: NDArray[np.float16]) -> float:
    """What the text's n-grams add to its logit of hate."""
    buckets = buckets_of(text)
    return float(weights[buckets].sum(dtype=np.float32)) * share_of_each(len(buckets))
