"""Finding entries by what they mean, for a query that is no name and no typo of one."""

import threading
from collections.abc import Callable

import numpy as np

from connote.kg.entry import Entry
from connote.kg.posts import post_key
from connote.kg.store import Store
from connote.models.encoder import Encoder
from connote.retrieval.facts import shortened
from connote.retrieval.graph import Graph
from connote.retrieval.search.hybrid import HybridIndex
from connote.retrieval.search.index_files import IndexFiles, searchable
from connote.text.tokens import tokenise

_LEAST_COSINE = 0.55  # unrelated queries seldom come this near an entry
_ALPHA = 0.7
_CANDIDATES = 50


class EntrySearch:
    """The entries' vectors are kept beside the examples', so only a new or reworded entry is ever encoded."""

    def __init__(self, store: Store, graph: Callable[[], Graph]) -> None:
        self._graph = graph
        self._described: dict[int, Entry] = {}
        self._files = IndexFiles(
            store.folder,
            "entries",
            lambda: np.array(list(self._described), np.int64),
            lambda keys: {key: _description(self._described[key]) for key in keys.tolist()},
        )
        self._lock = threading.Lock()
        self._built: dict[tuple[int, str], tuple[HybridIndex, list[Entry]]] = {}

    def search(self, query: str, encoder: Encoder, limit: int) -> list[Entry]:
        index, entries = self._index(encoder)
        hits = index.search([tokenise(query)], encoder.embed([query]), max(limit, _CANDIDATES), _ALPHA)[0]
        return [entries[hit.row] for hit in hits if hit.cosine >= _LEAST_COSINE][:limit]

    def _index(self, encoder: Encoder) -> tuple[HybridIndex, list[Entry]]:
        with self._lock:
            graph = self._graph()
            if (state := (graph.revision, encoder.fingerprint)) not in self._built:
                self._described = {post_key(_description(e)): e for e in graph.entries.values() if e.meaning}
                index, keys = searchable(self._files.update(encoder), np.array(list(self._described), np.int64))
                self._built = {state: (index, [self._described[key] for key in keys])}
            return self._built[state]


def _description(entry: Entry) -> str:
    return f"{entry.name}: {shortened(entry.meaning)}"
