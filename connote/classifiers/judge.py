"""Sending each post to its classifier, with the graph, settings and classifiers of one moment."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, TypeVar

from connote.classifiers.training.saved import BUNDLED, NONE
from connote.classifiers.verdict import HATE, NO_WORDS, NOT_HATE, REVIEW, TRAINED, UNREADABLE, Verdict
from connote.post import Post, Posts, as_texts
from connote.retrieval.graph import Graph
from connote.retrieval.retriever import Retriever
from connote.storage.settings import Settings

if TYPE_CHECKING:
    from connote.classifiers.default.classifier import DefaultClassifier
    from connote.classifiers.training.trained import TrainedClassifier

Key = TypeVar("Key")

_POSTS_TO_OVERRULE = 10  # a mixed feed's rows in one language, from which they outweigh the bundled classifier


class _Familiarity(Enum):
    """How well a trained classifier's rows cover a post's language."""

    KNOWN = auto()
    RARE = auto()  # they are from a mixed feed: it answers, but cannot clear what the bundled classifier calls hate
    FOREIGN = auto()  # it cannot clear the post


@dataclass(frozen=True)
class Judge:
    retriever: Retriever
    graph: Graph
    settings: Settings
    name: str | None  # with None, the settings choose a classifier for each post
    bundled: DefaultClassifier | None  # None if no model is to run
    trained: Mapping[str, TrainedClassifier]
    corrections: bool  # whether stored labels overrule verdicts

    @property
    def version(self) -> str:
        """Differs whenever the graph, a model, a threshold or the choice of classifiers does."""
        parts = [f"graph {self.graph.version}", *([self.bundled.scorer.version] if self.bundled else [])]
        parts += [f"classifier {each.version}" for each in self.trained.values()]
        if not self.name and self.settings.unreadable_classifier:
            parts.append(f"unreadable={self.settings.unreadable_classifier}")
        if not self.name:
            parts += [f"{code}={name}" for code, name in sorted(self.settings.language_classifiers.items())]
        return " ".join(parts) + (self.settings.thresholds_version() if self.bundled else "")

    def __call__(self, posts: Posts) -> list[Verdict]:
        """A bad picture fails only its own verdict."""
        posts, are_strings = as_texts(posts)
        if are_strings and self.name == NONE:  # making a `Post` of each would take as long as matching it
            return self._unjudged(posts)
        read, faults = self.retriever.pictures.read(posts)
        sound = [post for at, post in enumerate(read) if at not in faults]
        judged = iter(_in_groups(sound, list(map(self._classifier_for, sound)), self._classify))
        return [
            Verdict(error=str(faults[at])) if at in faults else _with_picture(next(judged), post)
            for at, post in enumerate(read)
        ]

    def _classifier_for(self, post: Post) -> str:
        settings = self.settings
        name = self.name or settings.classifier or BUNDLED
        if self.name or not (settings.language_classifiers or settings.unreadable_classifier):
            return name
        language, chosen = _language(post), settings.language_classifiers
        if own := chosen.get(language) or chosen.get(language.partition("-")[0]):
            return own
        abroad = self.trained.get(settings.unreadable_classifier)
        if abroad and name != NONE and language not in ("en", "und") and abroad.knows(post.text, language):
            return settings.unreadable_classifier
        return name

    def _classify(self, posts: Sequence[Post], name: str) -> list[Verdict]:
        if name == NONE or not self.bundled:
            return self._unjudged(posts)
        if name == BUNDLED:
            verdicts, labels = self.bundled.classify(posts, self.settings, self.graph), [HATE, NOT_HATE]
        else:
            verdicts, labels = self._by_trained(posts, name, self.bundled), self.trained[name].rows.labels
        if self.corrections and labels == [HATE, NOT_HATE]:
            from connote.classifiers.corrections import apply_corrections

            apply_corrections(self.retriever.store, self.graph, [post.text for post in posts], verdicts)
        if suffix := self.settings.thresholds_version():
            for verdict in verdicts:
                verdict.version += suffix
        return verdicts

    def _unjudged(self, posts: Posts) -> list[Verdict]:
        version, found = f"graph {self.graph.version}", self.retriever.mentions(posts, self.graph, in_handles=True)
        return [Verdict(version=version, mentions=mentions) for mentions in found]

    def _by_trained(self, posts: Sequence[Post], name: str, bundled: DefaultClassifier) -> list[Verdict]:
        """A classifier has the last word only on posts like its training rows."""
        classifier = self.trained[name]
        rows = classifier.rows

        def by_bundled(group: Sequence[Post]) -> list[Verdict]:
            return [_translated(each, classifier) for each in bundled.classify(group, self.settings, self.graph)]

        def judged(group: Sequence[Post], familiarity: _Familiarity) -> list[Verdict]:
            if familiarity is _Familiarity.FOREIGN and rows.means_hate:
                return by_bundled(group)
            verdicts = classifier.classify(group, self.settings, self.graph, bundled.scorer.weigh_senses)
            cleared = [at for at, each in enumerate(verdicts) if each.label in ([], rows.harmless_label)]
            cleared = [at for at in cleared if not verdicts[at].error]
            if familiarity is _Familiarity.FOREIGN:
                for verdict in (verdicts[at] for at in cleared):
                    verdict.label, verdict.reason_code = REVIEW, UNREADABLE
                    verdict.reason = f"In a language that '{name}' did not learn ({verdict.language})."
            elif familiarity is _Familiarity.RARE and rows.means_hate:
                for at, second in zip(cleared, by_bundled([group[at] for at in cleared]), strict=True):
                    if second.label not in (REVIEW, rows.harmless_label):
                        verdicts[at] = second
            return verdicts

        return _in_groups(posts, [_familiarity(classifier, post) for post in posts], judged)


def _familiarity(classifier: TrainedClassifier, post: Post) -> _Familiarity:
    if classifier.knows(post.text, language := _language(post)):
        return _Familiarity.KNOWN
    if not classifier.is_multilingual:
        return _Familiarity.FOREIGN
    return _Familiarity.KNOWN if classifier.rare_languages[language] >= _POSTS_TO_OVERRULE else _Familiarity.RARE


def _in_groups(
    posts: Sequence[Post], keys: Sequence[Key], classify: Callable[[Sequence[Post], Key], list[Verdict]]
) -> list[Verdict]:
    """Classify the posts of each key together, and put the verdicts back in order."""
    judged = {
        key: iter(classify([post for post, its in zip(posts, keys, strict=True) if its == key], key))
        for key in dict.fromkeys(keys)
    }
    return [next(judged[key]) for key in keys]


def _language(post: Post) -> str:
    from connote.text.identify import language_of

    return post.language or language_of(post.text)


def _translated(verdict: Verdict, classifier: TrainedClassifier) -> Verdict:
    """The bundled classifier's verdict, in a trained one's own words for hate and not hate."""
    names = {NOT_HATE if label == classifier.rows.harmless_label else HATE: label for label in classifier.rows.labels}
    verdict.label = names.get(str(verdict.label), verdict.label)
    verdict.scores = {names[label]: score for label, score in verdict.scores.items()}
    return verdict


def _with_picture(verdict: Verdict, post: Post) -> Verdict:
    if picture := post.picture:
        verdict.text, verdict.picture_text = post.text, picture.words
        if not post.text.strip() and verdict.reason_code not in (None, TRAINED):
            verdict.reason_code, verdict.reason = NO_WORDS, "The picture has no words, and its imagery was not judged."
    return verdict
