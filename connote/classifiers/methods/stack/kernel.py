"""Kernel ridge regression with a Gaussian kernel, in Nyström's approximation so that its cost is linear in the rows."""

from typing import NamedTuple

import numpy as np

from connote.classifiers.method import Weights
from connote.classifiers.methods.shared.linear import Array

_MOST_LANDMARKS = 2000
_GAMMA, _RIDGE = 0.6, 1.0  # for features of about unit length
_JITTER = 1e-3  # keeps the equations solvable when two landmarks are the same


class KernelRidge(NamedTuple):
    landmarks: Array  # the features of a sample of the training posts
    model: Array  # a row for each landmark, and a column for each question

    @classmethod
    def fit(cls, features: Array, targets: Array, folds: Array, seed: int) -> tuple["KernelRidge", Array]:
        """Also gives each row's margins from a model that never saw its label."""
        from scipy.linalg import cho_factor, cho_solve

        sample = np.random.default_rng(seed).permutation(len(features))[:_MOST_LANDMARKS]
        landmarks = features[sample].astype(np.float16).astype(np.float64)  # as they will be saved
        centred, held = targets - targets.mean(axis=0), [folds == fold for fold in np.unique(folds)]
        # The normal equations are sums over rows, so leaving a fold out is a subtraction.
        grams, moments = [], []
        for rows in held:
            similarities = _kernel(features[rows], landmarks)
            grams.append(similarities.T @ similarities)
            moments.append(similarities.T @ centred[rows])
        penalty = _RIDGE * (_kernel(landmarks, landmarks) + _JITTER * np.eye(len(landmarks)))
        all_grams, all_moments, unseen = sum(grams, penalty), sum(moments), np.zeros(targets.shape)
        for rows, gram, moment in zip(held, grams, moments, strict=True):
            model = cho_solve(cho_factor(all_grams - gram), all_moments - moment)
            unseen[rows] = cls(landmarks, model).margins(features[rows])
        return cls(landmarks, cho_solve(cho_factor(all_grams), all_moments)), unseen

    @classmethod
    def stored(cls, weights: Weights) -> "KernelRidge":
        return cls(weights["landmarks"].astype(np.float64), weights["kernel"])

    @property
    def weights(self) -> Weights:
        return {"landmarks": self.landmarks.astype(np.float16), "kernel": self.model}

    def margins(self, features: Array) -> Array:
        return np.asarray(_kernel(features, self.landmarks) @ self.model)


def _kernel(features: Array, landmarks: Array) -> Array:
    own, theirs = (np.einsum("ij,ij->i", each, each, dtype=np.float64) for each in (features, landmarks))
    return np.asarray(np.exp(_GAMMA * (2 * (features @ landmarks.T) - own[:, None] - theirs)))
