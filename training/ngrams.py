"""Fits the n-gram weights whose evidence is added to the network's."""

import random
from collections.abc import Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.linalg import lsqr

from connote.models.ngrams import BUCKETS, buckets_of, share_of_each
from connote.models.passages import text_of
from training.curriculum import Curriculum
from training.examples import Example

_MOST_OF_A_SET, _COMPOSED = 10_000, 1800  # the second in each language
# In these one word turns the label, which n-grams cannot follow.
_MINIMAL_PAIRS = ("templates", "implied", "hatemoji")
_MOST_ADVERSARIAL = 6000
_LONGEST = 600  # characters
_DAMPING, _ITERATIONS = 1.3, 20
_TO_LOGITS = 5.0  # chosen on the held-out sets


def fitted_weights(curriculum: Curriculum) -> NDArray[np.float16]:
    """Ridge regression on each label's distance from its language's mean, so that no language is itself a sign."""
    examples = _examples(curriculum)
    labels = np.array([example.labels["hate"] for example in examples], np.float32)
    _, languages = np.unique([example.language for example in examples], return_inverse=True)
    labels -= (np.bincount(languages, labels) / np.bincount(languages))[languages]
    trust = np.sqrt([example.weight for example in examples], dtype=np.float32)

    buckets = [buckets_of(text_of(example.passage)[:_LONGEST]) for example in examples]
    counts, columns = np.array(list(map(len, buckets))), np.concatenate(buckets).astype(np.int32)
    rarity = np.log(len(examples) / (np.bincount(columns, minlength=BUCKETS) + 1)).astype(np.float32)
    rarity /= rarity[columns].mean()
    values = np.repeat(trust * np.array(list(map(share_of_each, counts)), np.float32), counts) * rarity[columns]
    features = csr_array((values, columns, np.r_[0, counts.cumsum()]), shape=(len(examples), BUCKETS))
    weights = lsqr(features, labels * trust, damp=_DAMPING, iter_lim=_ITERATIONS)[0]
    return np.asarray(weights * rarity * _TO_LOGITS, np.float16)


def _examples(curriculum: Curriculum) -> Sequence[Example]:
    rng, examples = random.Random(0), [*curriculum.graded, *curriculum.written()]
    for name, posts in curriculum.sets.items():
        if not name.endswith(_MINIMAL_PAIRS):
            examples += rng.sample(posts, min(len(posts), _MOST_ADVERSARIAL if "dynahate" in name else _MOST_OF_A_SET))
    examples += curriculum.drawn(dict.fromkeys(curriculum.composers, _COMPOSED))
    examples += islice(curriculum.made("translations"), _MOST_OF_A_SET)
    return [curriculum.at_times_romanised(example) for example in examples]
