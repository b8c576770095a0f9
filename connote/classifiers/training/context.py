"""What a method works with, in training and in use alike: the training rows, the retriever and pinned encoders."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, cast
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from connote.classifiers.labelled import Labelled, copy_key
from connote.models.encoder import Encoder, Readings
from connote.models.hate_model import HateModel
from connote.post import Posts
from connote.retrieval.context import Context, RetrievalOptions
from connote.retrieval.encoders import bundled_model, exported_encoder
from connote.retrieval.graph import Graph
from connote.retrieval.retriever import Retriever
from connote.retrieval.search.hybrid import Hit, HybridIndex
from connote.retrieval.search.vectors import SCALE, Floats, on_grid

# Neither the workspace's settings nor the sense model, which a release may change, reach a trained classifier.
_PINNED = RetrievalOptions(k=0, facts=8, encode=False)

Memory = dict[Hashable, Any]  # what models made of posts, by a key that begins with the model's version

_BUNDLED_ROLE = "bundled"


@dataclass
class TrainingContext:
    rows: Labelled
    retriever: Retriever
    folder: Path  # the classifier's own, for what does not fit in arrays
    seed: int = 0
    encoders: dict[str, Encoder] = field(default_factory=dict)
    memory: Memory | None = None  # for a caller that trains many times on the same posts
    notes: list[str] = field(default_factory=list)  # what the user should know of the training
    _graphs: WeakValueDictionary[str, Graph] = field(default_factory=WeakValueDictionary, init=False, repr=False)

    @cached_property
    def _training_graph(self) -> Graph:
        return self.retriever.graph()

    @cached_property
    def posts(self) -> list[Context]:
        """The context of each training row."""
        return self.contexts(self.rows.posts, self._training_graph)

    def contexts(self, posts: Posts, graph: Graph | None = None) -> list[Context]:
        """Mentions, facts and cached LLM context. A mention's `coded` is its entry's prior."""
        graph = graph or self.retriever.graph()
        self._graphs[graph.version] = graph
        return self.retriever.context(posts, _PINNED, graph)

    def graph_of(self, context: Context) -> Graph:
        """The graph that a context was made with, which a curator may have changed since."""
        return self._graphs.get(context.version) or self.retriever.graph()

    def bundled_model(self) -> HateModel:
        """As it was when the classifier was trained, whichever encoder the workspace uses."""
        if _BUNDLED_ROLE not in self.encoders:
            self.encoders[_BUNDLED_ROLE] = bundled_model()
        return cast(HateModel, self.encoders[_BUNDLED_ROLE])

    def encoder(self, name: str = "") -> Encoder:
        """A sentence-transformers model, or else the workspace's. The classifier keeps a copy of each one."""
        if name not in self.encoders:
            self.encoders[name] = exported_encoder(self.retriever.store, name) if name else self.retriever.encoder()
        return self.encoders[name]

    def read(self, texts: Sequence[str], encoder: str = "") -> Readings:
        """All that an encoder makes of each text."""
        model = self.encoder(encoder)
        if self.memory is None or not texts:
            return model.read(texts)
        unread = [text for text in texts if (model.fingerprint, text) not in self.memory]
        vectors, hate, features = model.read(unread)
        for row, text in enumerate(unread):
            self.memory[model.fingerprint, text] = vectors[row], 0.0 if hate is None else hate[row], features[row]
        known = (self.memory[model.fingerprint, text] for text in texts)
        vectors, chances, features = (np.array(each, np.float32) for each in zip(*known, strict=True))
        return Readings(vectors, None if hate is None else chances, features)

    def embed(self, texts: Sequence[str], encoder: str = "") -> Floats:
        """Only the vectors, which can cost less."""
        model, memory = self.encoder(encoder), {} if self.memory is None else self.memory
        keys = [(model.fingerprint, "vector", text) for text in texts]
        unread = [key for key in keys if key not in memory]
        memory.update(zip(unread, model.embed([text for *_, text in unread]), strict=True))
        return np.array([memory[key] for key in keys], np.float32).reshape(len(texts), model.dimensions)


class Neighbours:
    """Hybrid search over the training rows. A post never finds itself."""

    def __init__(self, training: TrainingContext, vectors: Floats) -> None:
        self._retriever = training.retriever
        self._index = HybridIndex.build(training.rows.texts, vectors)
        self._rows = {copy_key(post): row for row, post in enumerate(training.rows.posts)}

    @classmethod
    def stored(cls, training: TrainingContext, grid: NDArray[np.int16]) -> "Neighbours":
        """From vectors that were saved by `to_store`."""
        return cls(training, (grid / SCALE).astype(np.float32))

    @staticmethod
    def to_store(vectors: Floats) -> NDArray[np.int16]:
        return on_grid(vectors).astype(np.int16)

    def of(self, posts: Sequence[Context], vectors: Floats, k: int, alpha: float) -> list[list[Hit]]:
        own = [self._rows.get(copy_key(context.post)) for context in posts]
        return self._index.search(self._retriever.search_words(posts), vectors, k, alpha, own)
