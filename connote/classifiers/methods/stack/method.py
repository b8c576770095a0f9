"""The default method: base learners with different views of a post, blended on held-out folds."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from connote.classifiers.labelled import Labelled
from connote.classifiers.method import Answer, Predict, Weights
from connote.classifiers.methods.shared.image_features import ImageFeatures, training_image_features
from connote.classifiers.methods.shared.linear import Array, chances_of, targets_of
from connote.classifiers.methods.stack.adapting import Adaptation
from connote.classifiers.methods.stack.base_learners import BUNDLED_SCORE, DENSE, LEARNERS, NGRAMS, PICTURES
from connote.classifiers.methods.stack.blending import decision_offsets, discount_seen_rows, fit_blend
from connote.classifiers.methods.stack.features import Dense, Ngrams, vectors_of
from connote.classifiers.methods.stack.kernel import KernelRidge
from connote.classifiers.methods.stack.reading import (
    Reading,
    common_terms,
    decoded,
    read_with_model,
    read_without_model,
)
from connote.classifiers.training.context import Neighbours, TrainingContext
from connote.classifiers.training.pretraining_overlap import seen_by_bundled
from connote.retrieval.context import Context

log = logging.getLogger(__name__)

_KERNEL, _VOTES = "kernel", "votes"
_PRIOR_WEIGHTS = {name: learner.prior_weight for name, learner in LEARNERS.items()} | {_KERNEL: 0.5, _VOTES: 0.1}
_ON_THE_ENCODER = {"bundled", "embedding", _KERNEL, _VOTES}
_FOLDS = 5
_MANY_TARGETS = 10_000  # from so many rows times questions, an n-gram of only one post is not worth its memory
_NO_PICTURE = "Judged on its text alone; the classifier was trained with pictures."


@dataclass(frozen=True)
class Stack:
    graph: bool = True  # False leaves out all that the graph says
    neighbours: Annotated[int, Field(ge=0, le=100)] = 15
    embeddings: bool = True  # False leaves out the encoder, and with it the bundled score
    vision: str = "google/siglip-base-patch16-224"  # for rows with pictures; "none" reads only their words

    def fit(self, training: TrainingContext) -> Weights:
        rows, targets, posts = training.rows, targets_of(training.rows), training.posts
        log.info("Reading %s posts", f"{len(rows):,}")
        readings = self._read(training, posts)
        terms = common_terms(readings)
        readings = decoded(training, readings, terms, training.graph_of(posts[0]))
        ngrams, counted = Ngrams.fit(readings, fewest_posts=1 if targets.size < _MANY_TARGETS else 2)
        features: dict[str, Any] = {NGRAMS: counted}
        vectors = vectors_of(readings)
        weights = ngrams.weights | {"vectors": Neighbours.to_store(vectors), "terms": np.array(sorted(terms), str)}
        if self.embeddings:
            dense = Dense.fit(readings)
            features |= dense.of(readings)
            weights |= dense.weights
        if images := training_image_features(training, self.vision):
            # Where no picture has words, the other margins are noise, which the blend's scaling would magnify.
            features = (features if any(rows.texts) else {}) | {PICTURES: images.of(posts)}
            weights |= images.weights

        log.info("Fitting on %d folds", _FOLDS)
        folds = rows.folds(_FOLDS, training.seed)
        learners = {name: learner for name, learner in LEARNERS.items() if learner.features in features}
        held_out = {name: each.held_out(features[each.features], targets, folds) for name, each in learners.items()}
        if DENSE in features:
            kernel, held_out[_KERNEL] = KernelRidge.fit(features[DENSE], targets, folds, training.seed)
            weights |= kernel.weights
        if self.neighbours and NGRAMS in features:
            held_out[_VOTES] = self._votes(rows, Neighbours(training, vectors), posts, vectors)
        seen = self._seen_rows(training)
        for name in _ON_THE_ENCODER.intersection(held_out):
            held_out[name] = discount_seen_rows(held_out[name], targets, seen, rows.harmless is not None)
        trust, bias = _blend(rows, held_out)
        logits = bias + sum((weight * held_out[name] for name, weight in trust.items()), np.zeros(targets.shape))
        weights |= {
            name: each.fitted(features[each.features], targets) for name, each in learners.items() if name in trust
        }
        weights |= {"trusted": np.array([*trust], str), "trust": np.array([*trust.values()]), "bias": bias}
        weights["offsets"] = decision_offsets(logits, targets, _is_exclusive(rows), rows.multi_label)
        if rows.means_hate and BUNDLED_SCORE in features:
            is_hate, bundled = ~rows.truth[:, rows.harmless], np.array([[each.log_odds] for each in readings])
            bundled = discount_seen_rows(bundled, is_hate[:, None], seen, True)[:, 0]
            weights |= Adaptation.fit(readings, bundled, _sign_of_hate(rows) * logits[:, 0], is_hate).weights
        return weights

    def load(self, training: TrainingContext, weights: Weights) -> Predict:
        rows, ngrams, terms = training.rows, Ngrams.stored(weights), set(weights["terms"].tolist())
        dense = Dense.stored(weights) if self.embeddings else None
        trust = dict(zip(weights["trusted"].tolist(), weights["trust"], strict=True))
        models = {name: weights[name].astype(np.float64) for name in LEARNERS if name in trust}
        kernel = KernelRidge.stored(weights) if _KERNEL in trust else None
        neighbours = Neighbours.stored(training, weights["vectors"]) if _VOTES in trust else None
        images = ImageFeatures.stored(training, weights) if PICTURES in trust else None
        adaptation = Adaptation.stored(weights) if "adaptation" in weights else None

        def predict(posts: Sequence[Context]) -> list[Answer]:
            if not posts:
                return []
            readings = decoded(training, self._read(training, posts), terms, training.graph_of(posts[0]))
            features: dict[str, Any] = {NGRAMS: ngrams.of(readings)} | (dense.of(readings) if dense else {})
            features |= {PICTURES: images.of(posts)} if images else {}
            logits, offsets = (np.tile(weights[name], (len(posts), 1)) for name in ("bias", "offsets"))
            for name, model in models.items():
                logits += trust[name] * LEARNERS[name].read(features[LEARNERS[name].features], model)
            if kernel:
                logits += trust[_KERNEL] * kernel.margins(features[DENSE])
            if neighbours:
                logits += trust[_VOTES] * self._votes(rows, neighbours, posts, vectors_of(readings))
            if adaptation:
                sign = _sign_of_hate(rows)
                adapted = adaptation.applied(readings, sign * logits[:, 0], sign * offsets[0, 0])
                logits, offsets = (sign * each[:, None] for each in adapted)
            if len(rows.labels) > offsets.shape[1]:  # two labels are one question, about the second
                offsets = np.hstack([np.zeros_like(offsets), offsets])
            for post, reading in zip(posts, readings, strict=True):
                post.mentions = reading.mentions if self.graph else post.mentions
            found = zip(chances_of(logits, rows.multi_label).tolist(), offsets.tolist(), posts, readings, strict=True)
            return [
                Answer(scores, _NO_PICTURE if images and not post.picture else "", "", shifts, reading.scores)
                for scores, shifts, post, reading in found
            ]

        return predict

    def _read(self, training: TrainingContext, posts: Sequence[Context]) -> list[Reading]:
        posts = posts if self.graph else [replace(context, mentions=[]) for context in posts]
        return (read_with_model if self.embeddings else read_without_model)(training, posts)

    def _seen_rows(self, training: TrainingContext) -> Array:
        seen = seen_by_bundled(training.rows.texts) & self.embeddings
        if seen.any():
            training.notes.append(
                f"The bundled model was trained on {seen.sum():,} of these posts, which is allowed for."
            )
        return seen

    def _votes(self, rows: Labelled, neighbours: Neighbours, posts: Sequence[Context], vectors: Array) -> Array:
        """How much commoner each label is among a post's nearest training rows than among all of them."""
        targets = targets_of(rows)
        usual, votes = targets.mean(axis=0), np.zeros((len(posts), targets.shape[1]))
        k, alpha = min(self.neighbours, 1 + len(targets) // 10), 0.5 if self.embeddings else 0
        posts = posts if self.graph else [replace(context, mentions=[]) for context in posts]
        for row, hits in enumerate(neighbours.of(posts, vectors, k, alpha)):
            says = np.array([hit.score for hit in hits]) ** 4
            votes[row] = says @ (targets[[hit.row for hit in hits]] - usual) / (1 + says.sum())
        return votes


def _blend(rows: Labelled, held_out: dict[str, Array]) -> tuple[dict[str, float], Array]:
    """The weight of each learner that earns one, and each question's bias."""
    margins = np.stack([*held_out.values()], axis=2)
    centres, spreads = margins.mean(axis=0), np.sqrt(margins.var(axis=0).mean(axis=0))
    scales = np.divide(1, spreads, out=np.zeros_like(spreads), where=spreads > 1e-6)
    prior = np.array([_PRIOR_WEIGHTS[name] for name in held_out])
    trust, bias = fit_blend((margins - centres) * scales, targets_of(rows), _is_exclusive(rows), prior)
    trust *= scales
    return {name: float(each) for name, each in zip(held_out, trust, strict=True) if each}, bias - centres @ trust


def _is_exclusive(rows: Labelled) -> bool:
    return len(rows.labels) > 2 and not rows.multi_label


def _sign_of_hate(rows: Labelled) -> int:
    """The learners' log-odds are of the second of two labels."""
    return 1 if rows.harmless == 0 else -1
