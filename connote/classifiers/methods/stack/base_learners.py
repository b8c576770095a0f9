"""The base learners that the default method blends. Each learns one question, as a weight for each feature."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.special import logit

from connote.classifiers.methods.shared.linear import Array, margins, near_enough

_WORD, _SHORT_WORD = 20, 5  # how many n-grams each has; a word in Chinese is short


class Learner(NamedTuple):
    features: str
    prior_weight: float  # its weight in the blend, until the rows show better
    learn: Callable[[Any, Array], Array]
    read: Callable[[Any, Array], Array] = margins

    def fitted(self, features: Any, targets: Array) -> Array:
        nothing = np.zeros(features.shape[1] + 1)
        with near_enough():
            models = [self.learn(features, each) if 0 < each.sum() < len(each) else nothing for each in targets.T]
        return np.stack(models, axis=1).astype(np.float32)

    def held_out(self, features: Any, targets: Array, folds: Array) -> Array:
        """Each row's margins from a model that never saw it."""
        unseen = np.zeros(targets.shape)
        for fold in np.unique(folds):
            model = self.fitted(features[folds != fold], targets[folds != fold])
            unseen[folds == fold] = self.read(features[folds == fold], model)
        return unseen


def _svm(features: csr_array, target: Array) -> Array:
    from sklearn.svm import LinearSVC

    model = LinearSVC(C=0.3, dual=True, tol=0.05, class_weight="balanced", random_state=0).fit(features, target)
    return np.append(model.coef_[0], model.intercept_)


def _nb_svm(features: csr_array, target: Array) -> Array:
    """The same, with each n-gram scaled by how one-sided it is (after Wang and Manning, 2012)."""
    scaled = _present(features)
    scales = np.sqrt(np.abs(_log_ratios(scaled, target, 1)))
    scaled.data = features.data * scales[features.indices]
    return np.asarray(_svm(scaled, target) * np.append(scales, 1))


def _naive_bayes(features: csr_array, target: Array) -> Array:
    return np.append(_log_ratios(features, target, 0.1), 0)


def _regression(strength: float) -> Callable[[Array, Array], Array]:
    def learn(features: Array, target: Array) -> Array:
        from sklearn.linear_model import LogisticRegression

        model = LogisticRegression(C=strength, tol=1e-3, class_weight="balanced").fit(features, target)
        return np.append(model.coef_[0], model.intercept_)

    return learn


def _log_odds(features: csr_array, target: Array) -> Array:
    """How far each n-gram alone moves the odds."""
    present = _present(features)
    inside, posts = target @ present, present.sum(axis=0)
    usual = (inside.sum() + 1) / (posts.sum() + 2)
    return np.append(logit((inside + usual) / (posts + 1)) - logit(usual), 0)


def _peaks(features: csr_array, model: Array, width: int, sign: int = 1) -> Array:
    """The sum of only a post's strongest n-grams. One insult makes a post hateful, however long the rest of it is."""
    height = features.shape[0]
    rows, peaks = np.repeat(np.arange(height, dtype=np.int64), np.diff(features.indptr)), []
    for question in range(model.shape[1]):
        odds = sign * model[features.indices, question].astype(np.float32)
        # The bits of positive floats are in their order, so one sort of integers ranks the n-grams of every post.
        keys = np.sort(rows[odds > 0] << 32 | odds[odds > 0].view(np.int32))
        posts, values = keys >> 32, keys.astype(np.int32).view(np.float32)
        ranks = np.bincount(posts, minlength=height).cumsum()[posts] - 1 - np.arange(len(posts))
        peaks.append(sign * np.bincount(posts, values * np.exp(-ranks / width), height))
    return np.stack(peaks, axis=1)


def _present(features: csr_array) -> csr_array:
    return csr_array((np.ones(features.nnz), features.indices, features.indptr), shape=features.shape)


def _log_ratios(features: csr_array, target: Array, smoothing: float) -> Array:
    inside, outside = smoothing + target @ features, smoothing + ~target @ features
    return np.asarray(np.log(inside / inside.sum()) - np.log(outside / outside.sum()))


NGRAMS, BUNDLED_SCORE, DENSE, SCORED, PICTURES = "ngrams", "bundled score", "dense", "dense and score", "pictures"
LEARNERS = {
    "svm": Learner(NGRAMS, 0.2, _svm),
    "nb_svm": Learner(NGRAMS, 0.3, _nb_svm),
    "naive_bayes": Learner(NGRAMS, 0.1, _naive_bayes),
    "peaks": Learner(NGRAMS, 0.2, _log_odds, partial(_peaks, width=_WORD)),
    "troughs": Learner(NGRAMS, 0.2, _log_odds, partial(_peaks, width=_WORD, sign=-1)),
    "narrow_peaks": Learner(NGRAMS, 0.05, _log_odds, partial(_peaks, width=_SHORT_WORD)),
    "narrow_troughs": Learner(NGRAMS, 0.05, _log_odds, partial(_peaks, width=_SHORT_WORD, sign=-1)),
    "bundled": Learner(BUNDLED_SCORE, 0.2, _regression(2)),
    "embedding": Learner(SCORED, 0.3, _regression(2)),
    PICTURES: Learner(PICTURES, 1.0, _regression(2)),
}
