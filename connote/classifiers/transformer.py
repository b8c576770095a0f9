"""The retriever as a step of a scikit-learn pipeline."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from connote.classifiers.labelled import Labelled
from connote.classifiers.methods.shared.graph_features import GRAPH_FEATURES, graph_features
from connote.classifiers.methods.shared.linear import Array
from connote.classifiers.training.context import Neighbours, TrainingContext
from connote.kg import folders
from connote.post import Posts
from connote.retrieval.render import render
from connote.retrieval.retriever import Retriever

FEATURES = "features"


class ContextTransformer(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turns posts into their vectors, graph features and the labels of their `k` nearest fitted posts.

    `workspace` is a folder, or None for the starter packs. Another `output`, such as "knowledje" or "prompt", gives
    each post's context as text instead. No post is its own neighbour.
    """

    def __init__(self, workspace: Any = None, output: str = FEATURES, k: int = 10, alpha: float = 0.5) -> None:
        self.workspace, self.output, self.k, self.alpha = workspace, output, k, alpha

    def fit(self, posts: Posts, y: Iterable[Any] | None = None) -> "ContextTransformer":
        store = folders.starter_store() if self.workspace is None else folders.open_store(Path(self.workspace))
        retriever, texts, labels = Retriever(store), [], []
        if y is not None and self.k and self.output == FEATURES:
            texts = retriever.pictures.posts(posts)
            labels = [np.flatnonzero(each).tolist() if isinstance(each, np.ndarray) else each for each in y]
        self.training_ = TrainingContext(Labelled.of(texts, labels).distinct(), retriever, store.folder, memory={})
        self.neighbours_ = (
            Neighbours(self.training_, self.training_.embed(self.training_.rows.texts)) if texts else None
        )
        return self

    def transform(self, posts: Posts) -> Array:
        check_is_fitted(self)
        training, contexts = self.training_, self.training_.contexts(posts)
        texts = [context.text for context in contexts]
        if self.output != FEATURES:
            return np.array([render(context, self.output) for context in contexts], object)
        vectors, votes = training.embed(texts), np.zeros((len(texts), len(training.rows.labels)), np.float32)
        training.memory = None  # it saved reading the fitted posts twice, and would grow with each batch
        if self.neighbours_:
            for row, hits in enumerate(self.neighbours_.of(contexts, vectors, self.k, self.alpha)):
                votes[row] = training.rows.truth[[hit.row for hit in hits]].sum(axis=0) / max(len(hits), 1)
        return np.hstack([vectors, graph_features(contexts), votes])

    def get_feature_names_out(self, input_features: object = None) -> Array:
        check_is_fitted(self)
        if self.output != FEATURES:
            return np.array([self.output], object)
        vector = [f"vector_{at}" for at in range(self.training_.encoder().dimensions)]
        votes = [f"neighbours_{label}" for label in self.training_.rows.labels]
        return np.array([*vector, *(f"graph_{name}" for name in GRAPH_FEATURES), *votes], object)
