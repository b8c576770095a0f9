"""Reading posts through the graph, so that every base learner sees a rare or new code as its plain wording."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.special import logit

from connote.classifiers.default.decoding import plain_wording, rewritten
from connote.classifiers.default.policy import verdict_on
from connote.classifiers.default.scorer import ModelScorer
from connote.classifiers.default.scores import Scores
from connote.classifiers.training.context import TrainingContext
from connote.retrieval.context import Context
from connote.retrieval.graph import Graph
from connote.retrieval.mention import LIKELY, Mention
from connote.retrieval.search.vectors import Floats
from connote.storage.settings import Thresholds

# Fixed here, since neither a workspace's thresholds nor a later release's may change a saved classifier's features.
_THRESHOLDS = Thresholds(hate=0.5, review=0.4, code=0.2)
_POSTS_AT_ONCE = 2000
_POSTS_TO_LEARN_A_TERM = 10
_LEAST_CHANCE = 0.001
_NO_VECTOR = np.zeros(1, np.float32)


class Reading(NamedTuple):
    text: str  # the post as the learners see it
    mentions: list[Mention]  # with their senses weighed
    terms: list[Mention]  # those that are taken as meant
    vector: Floats = _NO_VECTOR  # of `text`, for finding neighbours
    features: Floats = _NO_VECTOR  # and for learning from
    scores: Scores | None = None  # the bundled scorer's
    log_odds: float = 0.0  # of hate, by those scores

    @property
    def groups(self) -> set[str]:
        """Those that it names, whether plainly or by a term."""
        named = {mention.entry for mention in self.mentions if mention.kind == "group"}
        return named.union(*(term.targets for term in self.terms))


def read_without_model(_: TrainingContext, contexts: Sequence[Context]) -> list[Reading]:
    """Each term is taken in the sense that its entry says is likelier."""
    return [Reading(context.text, context.mentions, _likely(context.mentions)) for context in contexts]


def read_with_model(training: TrainingContext, contexts: Sequence[Context]) -> list[Reading]:
    graph, scorer = training.graph_of(contexts[0]), ModelScorer(training.bundled_model())
    memory = {} if training.memory is None else training.memory
    versions = scorer.version, training.encoder().fingerprint, graph.version
    keys = [(*versions, context.post, bool(context.mentions)) for context in contexts]
    unread = list({key: context for key, context in zip(keys, contexts, strict=True) if key not in memory}.items())
    for start in range(0, len(unread), _POSTS_AT_ONCE):
        batch = dict(unread[start : start + _POSTS_AT_ONCE])
        memory.update(zip(batch, _read(training, scorer, list(map(replace, batch.values()))), strict=True))
    return [memory[key] for key in keys]


def common_terms(readings: Sequence[Reading]) -> set[str]:
    """Those that enough posts use for their labels to say more than the term's plain wording would."""
    posts = Counter(entry for reading in readings for entry in {term.entry for term in reading.terms})
    return {entry for entry, count in posts.items() if count >= _POSTS_TO_LEARN_A_TERM}


def decoded(training: TrainingContext, readings: Sequence[Reading], learnt: Set[str], graph: Graph) -> list[Reading]:
    """With each code that is meant in plain wording, unless it is among the terms that were learnt as written."""
    texts = [_plain(reading, learnt, graph) for reading in readings]
    found = [reading._replace(text=text) for reading, text in zip(readings, texts, strict=True)]
    if stale := [row for row, each in enumerate(readings) if each.scores and each.text != texts[row]]:
        vectors, _, features = training.read([texts[row] for row in stale])
        for at, row in enumerate(stale):
            found[row] = found[row]._replace(vector=vectors[at], features=features[at])
    return found


def _read(training: TrainingContext, scorer: ModelScorer, contexts: Sequence[Context]) -> list[Reading]:
    graph = training.graph_of(contexts[0])
    scorer.weigh_senses(contexts, graph)
    # The model remembers a post that it has read for its features, so most posts cost one pass.
    vectors, _, features = training.encoder().read([context.text for context in contexts])
    found = zip(contexts, scorer.score(contexts, graph), vectors, features, strict=True)
    return [_scored(*each, graph) for each in found]


def _scored(context: Context, scores: Scores, vector: Floats, features: Floats, graph: Graph) -> Reading:
    """With no label for review, a term that earns one is taken as meant, or training would clear the attack."""
    terms, hate = _likely(context.mentions), scores.hate
    if verdict_on(context, scores, _THRESHOLDS, graph, "").reason_code in ("ambiguous_code", "contested_term"):
        terms, hate = terms or scores.terms[:1], max(hate, scores.if_meant)
    log_odds = float(logit(np.clip(hate, _LEAST_CHANCE, 1 - _LEAST_CHANCE)))
    return Reading(context.text, context.mentions, terms, vector, features, scores, log_odds)


def _likely(mentions: Sequence[Mention]) -> list[Mention]:
    return [mention for mention in mentions if mention.coded >= LIKELY]


def _plain(reading: Reading, learnt: Set[str], graph: Graph) -> str:
    """A slur stays as it is, since its group's name would lose the insult."""
    terms = [term for term in reading.terms if term.entry not in learnt and term.kind != "slur"]
    codes = [term for term in terms if not graph.entries[term.entry].contested]
    return rewritten(reading.text, codes, lambda code: plain_wording(code, graph))
