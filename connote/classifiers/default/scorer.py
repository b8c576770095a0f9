"""The bundled scorer: the model, reading a post through the graph.

However many terms a post has, it is read at most three ways: as written, with the terms that are beyond doubt decoded,
and with every plausible one decoded. The most hateful counts, so that a new entry never clears a post.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from connote.classifiers.default.attack import kinds_of, spans_of, suspect_sentences, targets_of
from connote.classifiers.default.marking import decoded, masked
from connote.classifiers.default.scores import PLAUSIBLE, SURE, Scores
from connote.classifiers.default.senses import is_only_alleged, weigh_senses
from connote.classifiers.default.wordings import Wording, by_script, clauses_of, sentences_with, worded
from connote.classifiers.verdict import Span
from connote.models.hate_model import HateModel, Reading
from connote.models.passages import Mark, Passage, Piece
from connote.post import Post
from connote.retrieval.context import Context
from connote.retrieval.graph import Graph
from connote.retrieval.mention import LIKELY, Mention
from connote.text.identify import UNDETERMINED, language_of
from connote.text.links import with_addresses_blanked, without_addresses

_PLAINLY_HATEFUL = 0.9  # decoding could add nothing to such a post
_WORTH_DESCRIBING = 0.02
_NEAR_MISS = 0.03
_CONVINCING_TOGETHER = 0.75  # the more harmless a post is as a whole, the more hateful a part of it must be
_LONGEST_DEPENDENT_REPLY = 160  # characters; a longer reply says enough on its own
_LONG_POST = 600
_PARENT_LENGTH = 300
_MOST_CLAUSES_IDENTIFIED = 50


class Read(NamedTuple):
    wording: Wording
    reading: Reading
    with_parent: bool


@dataclass(slots=True)
class _Case:
    """One post on its way through the scorer."""

    context: Context
    language: str
    clauses: list[Span]
    terms: list[Mention]
    parent: tuple[Piece, ...] = ()
    parent_groups: tuple[str, ...] = ()
    is_masked: bool = False  # whether its sure reading leaves some terms out
    reads: dict[str, Read] = field(default_factory=dict)


class ModelScorer:
    def __init__(self, model: HateModel) -> None:
        self.model = model
        self.version = f"model {model.fingerprint[:12]}"
        self._known_groups = frozenset(model.heads.groups)

    def weigh_senses(self, contexts: Sequence[Context], graph: Graph) -> None:
        weigh_senses(self.model, contexts, graph)

    def score(self, contexts: Sequence[Context], graph: Graph) -> list[Scores]:
        cases = list(map(self._case, contexts))
        self._add_parents(cases, graph)
        self._read([(case, "written", self._as_written(case)) for case in cases])
        self._read([(case, *way) for case in cases for way in self._decodings(case, graph).items()])
        self._read_closely(cases)
        return [self._scores(case, graph) for case in cases]

    def _case(self, context: Context) -> _Case:
        terms = [mention for mention in context.mentions if mention.coded >= PLAUSIBLE]
        case = _Case(context, context.language, clauses_of(context.text), sorted(terms, key=lambda term: -term.coded))
        if not self.model.reads(context.language):
            text = with_addresses_blanked(context.text)
            parts = [part for clause in case.clauses for part in by_script(text, clause)]
            languages = {part: language_of(text[slice(*part)]) for part in parts[:_MOST_CLAUSES_IDENTIFIED]}
            readable = {
                part: code for part, code in languages.items() if code != UNDETERMINED and self.model.reads(code)
            }
            case.language = readable[max(readable, key=lambda part: part.end - part.start)] if readable else "en"
            case.clauses = sorted(readable)
        return case

    def _add_parents(self, cases: Sequence[_Case], graph: Graph) -> None:
        """A short reply is read after its parent, whose own codes are decoded."""
        replies = [case for case in cases if _depends_on_parent(case.context)]
        texts = [without_addresses(case.context.post.parent or "").strip()[:_PARENT_LENGTH] for case in replies]
        found = zip(texts, graph.matcher.find(texts), strict=True)
        parents = [Context(Post(text), mentions) for text, mentions in found]
        self.weigh_senses(parents, graph)
        for case, parent in zip(replies, parents, strict=True):
            meant = [each for each in parent.mentions if each.kind == "group" or _is_meant(each, graph, LIKELY)]
            shown = {mention: decoded(mention, graph, self._known_groups) for mention in meant}
            case.parent = worded(parent.text, clauses_of(parent.text), shown).pieces
            case.parent_groups = tuple(group for each in meant for group in each.targets or (each.entry,))

    def _as_written(self, case: _Case) -> dict[Mention, Piece]:
        return {mention: Piece(mention.text) for mention in case.context.mentions if mention.kind == "group"}

    def _decodings(self, case: _Case, graph: Graph) -> dict[str, dict[Mention, Piece]]:
        """The further ways in which the post is worth reading."""
        mentions, written = case.context.mentions, self._as_written(case)
        if not mentions:
            return {}
        hate = case.reads["written"].reading.hate if case.reads else 0.0
        groups = {mention: decoded(mention, graph, self._known_groups) for mention in written}
        meant = {term: decoded(term, graph, self._known_groups) for term in case.terms}
        sure = {term: piece for term, piece in meant.items() if _is_meant(term, graph, SURE)}
        doubted = {mention: masked(mention) for mention in mentions if _is_doubted(mention, hate, graph)}
        case.is_masked = bool(doubted)
        if hate >= _PLAINLY_HATEFUL and not doubted and groups == written:
            return {}
        ways = {"sure": groups | sure | doubted} if sure or doubted or groups != written else {}
        if len(meant) > len(sure) and hate < _PLAINLY_HATEFUL:
            ways["meant"] = groups | meant
        return ways

    def _read(self, asked: Sequence[tuple[_Case, str, dict[Mention, Piece]]]) -> None:
        """A reply that names a group or uses a term is also read alone, since no parent excuses that."""
        jobs = [
            (case, way, worded(case.context.text, clauses, shown), parent)
            for case, way, shown in asked
            for clauses in _extracts(case)
            for parent in dict.fromkeys([() if shown else case.parent, case.parent])
        ]
        passages = [Passage(wording.pieces, case.language, parent) for case, _, wording, parent in jobs]
        for (case, way, wording, parent), reading in zip(jobs, self.model.judge(passages), strict=True):
            if way not in case.reads or case.reads[way].reading.hate < min(reading.hate, LIKELY):
                case.reads[way] = Read(wording, reading, bool(parent))

    def _read_closely(self, cases: Sequence[_Case]) -> None:
        """A greeting or a signature softens an attack, so a near miss is read again with its suspect sentences alone.

        Talk about hate is not, since there the other sentences are what clears it.
        """
        jobs = [
            (case, way, suspect)
            for case in cases
            for way, (wording, reading, with_parent) in case.reads.items()
            if _NEAR_MISS <= reading.hate < LIKELY and reading.about_hate < LIKELY and not with_parent
            if (suspect := suspect_sentences(case.context.text, wording, reading)) != wording
        ]
        passages = [Passage(wording.pieces, case.language) for case, _, wording in jobs]
        for (case, way, wording), reading in zip(jobs, self.model.judge(passages), strict=True):
            whole = case.reads[way].reading.hate
            if reading.hate > max(whole, _CONVINCING_TOGETHER - whole):
                case.reads[way] = Read(wording, reading, with_parent=False)

    def _scores(self, case: _Case, graph: Graph) -> Scores:
        context, is_readable = case.context, self.model.reads(case.context.language)
        if not case.reads:
            return Scores(0.0, 0.0, case.terms, is_readable=is_readable)
        hate = {way: read.reading.hate for way, read in case.reads.items()}
        sure = hate["sure"] if case.is_masked else max(hate["written"], hate.get("sure", 0.0))
        worst = case.reads[max(hate, key=hate.__getitem__)]
        scores = Scores(sure, worst.reading.hate, case.terms, is_readable=is_readable, as_written=hate["written"])
        scores.is_about_hate = any(map(_is_about_hate, case.reads.values()))
        scores.alleged = [term for term in case.terms if is_only_alleged(term, context, graph)]
        if scores.if_meant >= _WORTH_DESCRIBING:
            scores.spans = spans_of(context.text, worst.wording, worst.reading)
            scores.kinds = kinds_of(worst.reading, case.terms)
            # No group is named as a target on the strength of an alleged term.
            basis = case.reads.get("sure", case.reads["written"]) if scores.alleged else worst
            terms = [term for term in case.terms if term not in scores.alleged]
            scores.targets = targets_of(basis.wording, basis.reading, terms, case.parent_groups, graph)
            if scores.alleged and basis.reading.hate < PLAUSIBLE:
                scores.targets = ()
            scores.rests_on_parent = worst.with_parent
        return scores


def _extracts(case: _Case) -> list[list[Span]]:
    """Harmless sentences can bury an attack, so a long post is also read with only those that hold a mention."""
    text, extracts = case.context.text, [case.clauses]
    if len(text) > _LONG_POST and len(without_addresses(text)) > _LONG_POST:
        extract = sentences_with(case.context.mentions, text, case.clauses)
        extracts += [extract] * (extract != case.clauses)
    return list(filter(None, extracts))


def _is_about_hate(read: Read) -> bool:
    """A slogan's plain wording can itself sound like talk about hate, so such a reading says nothing of the post."""
    return read.reading.about_hate > LIKELY and all(piece.mark is not Mark.SLOGAN for piece in read.wording.pieces)


def _depends_on_parent(context: Context) -> bool:
    return bool(context.post.parent) and 0 < len(without_addresses(context.text).strip()) <= _LONGEST_DEPENDENT_REPLY


def _is_meant(mention: Mention, graph: Graph, floor: float) -> bool:
    return mention.coded >= floor and not graph.entries[mention.entry].contested


def _is_doubted(mention: Mention, hate_as_written: float, graph: Graph) -> bool:
    """The model may take a contested term, or a slur's innocent twin, for hate. That is grounds only for review."""
    if not mention.coded or hate_as_written < _WORTH_DESCRIBING:
        return False
    is_innocent_twin = mention.kind == "slur" and mention.coded < PLAUSIBLE and hate_as_written >= LIKELY
    return is_innocent_twin or graph.entries[mention.entry].contested
