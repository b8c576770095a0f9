"""From the model's reading of a hateful post to whom it attacks, how, and in which words."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from connote.classifiers.default.senses import points_to
from connote.classifiers.default.wordings import Wording, sentence_numbers, trimmed
from connote.classifiers.verdict import Span
from connote.models.hate_model import ATTACKED, SPAN, Reading
from connote.retrieval.graph import Graph
from connote.retrieval.mention import LIKELY, Mention

_LIKELY_KIND, _LIKELY_GROUP = 0.3, 0.15  # on a post that is known to attack someone, in some way
_POSSIBLE_GROUP = 0.05  # enough where no group is likelier, and the post points to this one
_MOST_SPANS = 20
_SUSPECT_WITHIN = 2.0  # of the highest logit


def targets_of(
    wording: Wording, reading: Reading, terms: Sequence[Mention], parent_groups: Sequence[str], graph: Graph
) -> tuple[str, ...]:
    """The model knows the commonest groups even unnamed. Any other counts where it is named as the one attacked."""
    chances = dict(reading.groups)
    for mention, answers in zip(wording.mentions, reading.pieces, strict=True):
        if mention and mention.kind == "group" and mention.entry not in reading.groups and answers[ATTACKED] > 0:
            chances[mention.entry] = 1.0
    for term in terms:
        if term.coded >= LIKELY or term in wording.mentions:
            chances |= {target: max(term.coded, LIKELY, chances.get(target, 0)) for target in term.targets[:1]}
    possible = [group for group, chance in chances.items() if chance >= _POSSIBLE_GROUP and group in graph.entries]
    possible.sort(key=lambda group: -chances[group])
    likely = [group for group in possible if chances[group] >= LIKELY] or parent_groups[:1]
    text = "".join(piece.text for piece in wording.pieces)
    pointed_to = [group for group in possible if points_to(graph.entries[group], text, wording.mentions)]
    return tuple(likely or [group for group in possible[:1] if chances[group] >= _LIKELY_GROUP] or pointed_to[:1])


def kinds_of(reading: Reading, terms: Sequence[Mention]) -> tuple[str, ...]:
    has_slur = any(term.kind == "slur" and term.coded >= LIKELY for term in terms)
    return tuple(
        kind for kind, chance in reading.kinds.items() if chance >= _LIKELY_KIND or (kind == "slur" and has_slur)
    )


def spans_of(text: str, wording: Wording, reading: Reading) -> tuple[Span, ...]:
    """The clauses that carry the attack, neighbours joined; at least the likeliest one."""
    logits: dict[Span, float] = {}
    for clause, logit in zip(wording.clauses, reading.pieces[:, SPAN].tolist(), strict=True):
        if not math.isnan(logit):
            logits[clause] = max(logit, logits.get(clause, -math.inf))
    floor, joined = min(0, max(logits.values(), default=0)), list[Span]()
    for clause in (clause for clause, logit in logits.items() if logit >= floor):
        is_next = joined and joined[-1].end == clause.start
        joined.append(Span(joined.pop().start if is_next else clause.start, clause.end))
    return tuple(filter(None, (trimmed(text, span) for span in joined[:_MOST_SPANS])))


def suspect_sentences(text: str, wording: Wording, reading: Reading) -> Wording:
    """The wording from the first to the last sentence that may carry an attack."""
    sentences, logits = sentence_numbers(text, wording.clauses), reading.pieces[:, SPAN].tolist()
    floor = max((logit for logit in logits if not math.isnan(logit)), default=0) - _SUSPECT_WITHIN
    suspect = [sentence for sentence, logit in zip(sentences, logits, strict=True) if logit >= floor] or sentences
    return wording.part(slice(sentences.index(suspect[0]), bisect_right(sentences, suspect[-1])))
