"""A fitted method, and turning its answers into verdicts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from connote.classifiers.default.decoding import plain_wording, rewritten
from connote.classifiers.default.policy import describe_attack
from connote.classifiers.labelled import Labelled
from connote.classifiers.method import Answer, Method, Predict, Weights
from connote.classifiers.training.context import Memory, TrainingContext
from connote.classifiers.training.saved import Card
from connote.classifiers.verdict import REVIEW, TRAINED, Verdict
from connote.models.encoder import Encoder
from connote.post import Post
from connote.retrieval.context import Context
from connote.retrieval.graph import Graph
from connote.retrieval.mention import LIKELY, Mention
from connote.retrieval.retriever import Retriever, WeighSenses
from connote.storage.settings import Settings
from connote.text.copies import content_words
from connote.text.identify import language_of

_POSTS_AT_ONCE = 2000
_TERMS_IN_A_REASON = 3
# A short post's language is often misidentified, so one made mostly of the training posts' words counts as theirs.
_FAMILIAR_WORDS = 0.7
# The rows are from a mixed feed if this share of them are in languages too rare to learn singly, and in this many.
_MIXED_SHARE, _MIXED_LANGUAGES = 0.05, 10


@dataclass
class TrainedClassifier:
    method: Method
    training: TrainingContext
    weights: Weights
    card: Card | None = None  # None until it is saved
    scratch: TemporaryDirectory[str] | None = field(default=None, repr=False)  # holds its files, if nothing else does

    @classmethod
    def fit(
        cls,
        retriever: Retriever,
        rows: Labelled,
        method: Method,
        folder: Path,
        seed: int,
        memory: Memory | None = None,
        encoders: Mapping[str, Encoder] | None = None,
    ) -> "TrainedClassifier":
        """A classifier that is not saved. It works for as long as `folder` is there."""
        rows = replace(rows, columns={}).distinct()
        rows.require_enough()
        training = TrainingContext(rows, retriever, folder, seed, dict(encoders or {}), memory)
        return cls(method, training, method.fit(training))

    @property
    def rows(self) -> Labelled:
        return self.training.rows

    @property
    def version(self) -> str:
        return f"{self.card.name} {self.card.id}" if self.card else "unsaved"

    @cached_property
    def languages(self) -> list[str]:
        return (self.card and self.card.languages) or self.rows.languages()

    @cached_property
    def rare_languages(self) -> Counter[str]:
        """How many training posts are in each language that it did not learn."""
        found = (post.language or language_of(post.text) for post in self.rows.posts)
        return Counter(language for language in found if language not in ("und", *self.languages))

    @property
    def is_multilingual(self) -> bool:
        """Whether its rows have a long tail of languages, so that a post in yet another one is still like them."""
        rare = self.rare_languages
        return len(rare) >= _MIXED_LANGUAGES and rare.total() >= _MIXED_SHARE * len(self.rows)

    def knows(self, text: str, language: str) -> bool:
        """Whether a post is in a language that the classifier learnt."""
        if language == "und" or language in self.languages:
            return True
        words = content_words(text)
        return sum(word in self._vocabulary for word in words) >= _FAMILIAR_WORDS * len(words)

    def classify(
        self,
        posts: Sequence[Post],
        settings: Settings | None = None,
        graph: Graph | None = None,
        weigh_senses: WeighSenses | None = None,
    ) -> list[Verdict]:
        """The senses of the verdicts' mentions are for the reader, and change no label."""
        retriever, verdicts = self.training.retriever, []
        graph, settings = graph or retriever.graph(), settings or Settings()
        for start in range(0, len(posts), _POSTS_AT_ONCE):
            contexts = self.training.contexts(posts[start : start + _POSTS_AT_ONCE], graph)
            answers = self._predict(contexts)
            if weigh_senses:
                weigh_senses(
                    [each for each, answer in zip(contexts, answers, strict=True) if not answer.evidence], graph
                )
            verdicts += [self._verdict(*each, settings, graph) for each in zip(contexts, answers, strict=True)]
        return verdicts

    @cached_property
    def _predict(self) -> Predict:
        return self.method.load(self.training, self.weights)

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset(word for text in self.rows.texts for word in content_words(text))

    def _verdict(self, context: Context, answer: Answer, settings: Settings, graph: Graph) -> Verdict:
        rows, version = self.rows, f"graph {context.version} classifier {self.version}"
        verdict = Verdict(version=version, mentions=context.mentions, context=context, language=context.language)
        scores = np.asarray(answer.scores, float)
        if answer.error or scores.shape != (len(rows.labels),) or not np.isfinite(scores).all():
            verdict.error = answer.error or "The method did not give a score for each label."
            return verdict
        verdict.scores = dict(zip(rows.labels, scores.round(4).tolist(), strict=True))
        verdict.score = round(float(scores.max() if rows.harmless is None else 1 - scores[rows.harmless]), 4)
        chosen = settings.chosen_thresholds(context.language, self.card.name if self.card else "")
        marks = _marks(rows, scores, answer.offsets, chosen.get("hate_threshold"))
        verdict.label, verdict.reason_code = rows.named(marks), TRAINED
        codes = [mention for mention in context.mentions if mention.coded >= LIKELY]
        verdict.reason = answer.reason or _reason(verdict.label, [code.text for code in codes])
        is_flagged = verdict.label not in ([], rows.harmless_label)
        if not is_flagged and verdict.score >= chosen.get("review_threshold", np.inf):
            verdict.label, verdict.reason_code, verdict.reason = REVIEW, "borderline", "Near the line between labels."
        if is_flagged and rows.means_hate and (term := _disputed_term(answer, graph)):
            verdict.reason = f"Hateful on a disputed reading of “{term.text}”."
            if "review_threshold" in chosen:
                verdict.label, verdict.reason_code = REVIEW, "contested_term"
        if is_flagged or verdict.label == REVIEW:
            describe_attack(verdict, answer.evidence, codes)
        if codes:
            verdict.decoded = rewritten(context.text, codes, lambda code: plain_wording(code, graph))
        verdict.name_groups()
        return verdict


def _marks(
    rows: Labelled, scores: NDArray[np.float64], offsets: Sequence[float], threshold: float | None
) -> NDArray[np.bool_]:
    """The labels that a post gets: by the user's threshold if there is one, and else by the method's own line."""
    weighted = scores * np.exp(offsets) if len(offsets) else scores.copy()
    if rows.multi_label:
        return weighted >= 1 - scores if threshold is None else scores >= threshold
    if threshold is not None and rows.harmless is not None:
        weighted[rows.harmless] = -np.inf if round(1 - scores[rows.harmless], 4) >= threshold else np.inf
    return np.asarray(np.arange(len(scores)) == weighted.argmax())


def _disputed_term(answer: Answer, graph: Graph) -> Mention | None:
    """The contested term without which the bundled scorer would find no hate."""
    found = answer.evidence
    if found and found.terms and found.sure < LIKELY <= found.if_meant:
        return found.terms[0] if graph.entries[found.terms[0].entry].contested else None
    return None


def _reason(label: str | list[str], codes: list[str]) -> str:
    shown = label if isinstance(label, str) else ", ".join(label)
    found = ", ".join(f"“{code}”" for code in list(dict.fromkeys(codes))[:_TERMS_IN_A_REASON])
    likeness = f"Like the training posts labelled {shown}." if shown else "Unlike the training posts of any label."
    return f"{likeness} It has {found}." if found else likeness
