"""The one retriever, from which every classifier and interface gets its context."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from connote.kg.store import Store
from connote.post import Posts, as_texts
from connote.retrieval.concepts import add_concepts
from connote.retrieval.context import Context, RetrievalOptions
from connote.retrieval.enrichment import add_enrichment
from connote.retrieval.facts import GraphFacts, within_budget
from connote.retrieval.graph import Graph, LiveGraph
from connote.retrieval.mention import Mention
from connote.retrieval.pictures import Pictures
from connote.storage.settings import Settings, read_settings

if TYPE_CHECKING:
    from connote.models.encoder import Encoder
    from connote.retrieval.search.entry_search import EntrySearch
    from connote.retrieval.search.examples import ExampleIndex

Source = Callable[[Store, Graph, Sequence[Context]], None]
WeighSenses = Callable[[Sequence[Context], Graph], None]

# Further sources of context. Each reads its own tables once for a batch, and appends to the contexts' `facts`
# or `generated`. Its facts then compete with the graph's for the budget.
SOURCES: tuple[Source, ...] = (add_enrichment, add_concepts)


class Retriever:
    """Mentions need only the matcher, so the rest is imported when it is first used."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.graph = LiveGraph(store)
        self.pictures = Pictures(store)
        self._facts: GraphFacts | None = None

    @cached_property
    def examples(self) -> ExampleIndex:
        from connote.retrieval.search.examples import ExampleIndex

        return ExampleIndex(self.store)

    @cached_property
    def meanings(self) -> EntrySearch:
        from connote.retrieval.search.entry_search import EntrySearch

        return EntrySearch(self.store, self.graph)

    def encoder(self) -> Encoder:
        """The workspace's encoder. Its model loads when it first reads."""
        from connote.retrieval.encoders import encoder_named

        return encoder_named(self.store, read_settings(self.store).encoder)

    def mentions(self, posts: Posts, graph: Graph | None = None, *, in_handles: bool = False) -> list[list[Mention]]:
        matcher, (given, are_strings) = (graph or self.graph()).matcher, as_texts(posts)
        if are_strings:
            return matcher.find(given, in_handles=in_handles)
        read = self.pictures.posts(given)
        return matcher.find([post.text for post in read], [post.language for post in read], in_handles=in_handles)

    def context(
        self,
        given: Posts,
        options: RetrievalOptions | None = None,
        graph: Graph | None = None,
        weigh_senses: WeighSenses | None = None,
    ) -> list[Context]:
        """A caller that reads the mentioned entries afterwards passes its own `graph`, so that both see the same.

        The retriever judges nothing: without a scorer's `weigh_senses`, each mention's `coded` is its entry's prior.
        """
        options, graph = options or RetrievalOptions(), graph or self.graph()
        settings = options.applied_to(read_settings(self.store))
        posts = self.pictures.posts(given)
        found = zip(posts, self.mentions(posts, graph), strict=True)
        contexts = [Context(post, mentions, version=graph.version) for post, mentions in found]
        if options.encode or settings.k:
            self._add_vectors_and_examples(contexts, graph, options, settings)
        if weigh_senses:
            weigh_senses(contexts, graph)
        self._add_facts(contexts, graph, settings.facts)
        return contexts

    def search_words(self, contexts: Sequence[Context], graph: Graph | None = None) -> list[list[str]]:
        """Each post's words for a `HybridIndex`, with the plain spelling of any disguised term."""
        from connote.retrieval.search.queries import query_words

        entries = (graph or self.graph()).entries
        return [query_words(context.text, context.mentions, entries) for context in contexts]

    def index_examples(self) -> None:
        """Do now the encoding that the next search would have to wait for."""
        self.examples.files.update(self.encoder())

    def _add_facts(self, contexts: list[Context], graph: Graph, budget: int) -> None:
        facts = self._facts
        if facts is None or facts.graph is not graph:
            facts = self._facts = GraphFacts(self.store, graph)
        for context in contexts:
            if context.mentions and budget:
                context.facts = facts.about(context.mentions)
        for source in SOURCES:
            source(self.store, graph, contexts)
        for context in contexts:
            if context.facts:
                context.facts = within_budget(context.facts, budget)

    def _add_vectors_and_examples(
        self, contexts: list[Context], graph: Graph, options: RetrievalOptions, settings: Settings
    ) -> None:
        encoder, texts = self.encoder(), [context.text for context in contexts]
        # With no examples, the search and its libraries are never loaded.
        may_search = settings.k and (options.collections or self.store.value("SELECT 1 FROM examples"))
        selection = self.examples.select(encoder, options.collections, options.labels) if may_search else None
        if not (selection or options.encode):
            return
        vectors = encoder.embed(texts)
        for row, context in enumerate(contexts):
            context.encoder, context.vector = encoder.fingerprint, vectors[row]
        if selection:
            words, leave_out = self.search_words(contexts, graph), texts if options.leave_out else ()
            nearest = selection.nearest(words, vectors, settings.k, settings.alpha, leave_out)
            for context, examples in zip(contexts, nearest, strict=True):
                context.examples = examples
