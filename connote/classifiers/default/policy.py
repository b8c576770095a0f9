"""From a post's scores to its verdict. This is the only place that applies thresholds and gives reasons."""

import textwrap
from collections.abc import Sequence

from connote.classifiers.default.decoding import plain_wording, rewritten
from connote.classifiers.default.marking import has_two_senses, stands_for_people
from connote.classifiers.default.scores import SURE, Scores
from connote.classifiers.verdict import HATE, NOT_HATE, REVIEW, UNREADABLE, Verdict
from connote.retrieval.context import Context
from connote.retrieval.graph import Graph
from connote.retrieval.mention import LIKELY, Mention
from connote.storage.settings import Thresholds

# In a language that the scorer cannot read, the parts that it can must be this clear.
_CLEAR_DESPITE_LANGUAGE = 0.9
_SURELY_TURNED_ON_PEOPLE = 0.95
_NAMES_IN_A_REASON = 3
_LONGEST_QUOTE = 100
_KINDS = {
    "threat": "a threat",
    "dehumanising": "dehumanising language",
    "stereotype": "a stereotype",
    "exclusion": "a call for exclusion",
    "slur": "a slur",
    "glorification": "praise or denial of hate crimes",
}


def verdict_on(context: Context, scores: Scores, thresholds: Thresholds, graph: Graph, version: str) -> Verdict:
    verdict = Verdict(version=version, mentions=context.mentions, context=context, language=context.language)
    verdict.set_score(scores.hate)
    verdict.label, verdict.reason_code = _decide(context, scores, thresholds, graph)
    is_attack = verdict.label != NOT_HATE and verdict.reason_code != UNREADABLE
    cited = [term for term in scores.terms if _is_meant(term, scores, is_attack) and term not in scores.alleged]
    if verdict.reason_code in ("ambiguous_code", "contested_term"):  # a flag that rests on a doubtful term cites it
        cited = cited or scores.terms[:1]
    meant = [term for term in cited if term not in scores.alleged]
    if is_attack:
        describe_attack(verdict, scores, meant)
    if meant:
        verdict.decoded = rewritten(context.text, meant, lambda term: plain_wording(term, graph))
    verdict.name_groups()
    verdict.reason = _reason(verdict, context.text, cited, graph)
    return verdict


def _is_meant(term: Mention, scores: Scores, is_attack: bool) -> bool:
    """Outside the words of an attack, a term must be beyond doubt."""
    in_attack = is_attack and any(start <= term.start < end for start, end in scores.spans)
    return term.coded >= (LIKELY if in_attack else SURE)


def describe_attack(verdict: Verdict, scores: Scores | None, meant: Sequence[Mention]) -> None:
    """Give a flagged post its targets, kinds and spans. A group is never a target just for being named."""
    if scores:
        verdict.targets, verdict.kinds, verdict.spans = scores.targets, scores.kinds, scores.spans
    verdict.targets = verdict.targets or tuple(dict.fromkeys(group for term in meant for group in term.targets))


def _decide(context: Context, scores: Scores, thresholds: Thresholds, graph: Graph) -> tuple[str, str]:
    entries = [graph.entries[term.entry] for term in scores.terms]
    has_likely_term = any(term.coded >= LIKELY and term not in scores.alleged for term in scores.terms)
    if scores.sure >= (thresholds.hate if scores.is_readable else max(thresholds.hate, _CLEAR_DESPITE_LANGUAGE)):
        why = "hateful_term" if has_likely_term else "hateful_reply" if scores.rests_on_parent else "hateful_wording"
        return HATE, why
    if not scores.is_readable:
        has_sure_term = any(not (has_two_senses(entry) or entry.contested) for entry in entries)
        return REVIEW, "unclear_use" if has_sure_term else UNREADABLE
    # Codes for people are chosen to be deniable, so an attack through one gets a look at longer odds.
    may_attack_people = scores.if_meant >= thresholds.hate and any(
        entry.kind != "slur" and stands_for_people(entry, graph) for entry in entries
    )
    if scores.hate >= thresholds.review or (may_attack_people and scores.hate >= thresholds.code):
        if not entries or scores.sure >= min(scores.if_meant, thresholds.hate) - 0.01:
            return REVIEW, "borderline"
        return REVIEW, "contested_term" if entries[0].contested else "ambiguous_code"
    if scores.is_about_hate:
        return NOT_HATE, "about_hate"
    if any(_is_suspect_in_itself(term, graph) for term in scores.terms):
        return REVIEW, "unclear_use"
    if any(term.coded >= SURE and term not in scores.alleged for term in scores.terms):
        return NOT_HATE, "not_hateful_use"
    return NOT_HATE, "innocent_sense" if any(mention.coded for mention in context.mentions) else "no_hate_found"


def _is_suspect_in_itself(term: Mention, graph: Graph) -> bool:
    """Some terms lose their sting in plain wording: a slogan, and an everyday word that is turned on people."""
    entry = graph.entries[term.entry]
    if entry.contested or entry.kind == "slur":
        return False
    if stands_for_people(entry, graph):
        return bool(entry.innocent_meaning) and term.coded >= _SURELY_TURNED_ON_PEOPLE
    return term.coded >= SURE


def _reason(verdict: Verdict, text: str, cited: Sequence[Mention], graph: Graph) -> str:
    terms = _explained(cited, graph)
    with_terms = f" It has {terms}." if terms else ""
    match verdict.reason_code:
        case "hateful_wording" | "hateful_term":
            attack = _attack(verdict, text, graph)
            return f"{attack[0].upper()}{attack[1:]}{with_terms}"
        case "hateful_reply":
            return f"As a reply to its parent, {_attack(verdict, text, graph)}"
        case "borderline":
            return f"Near the line; it may be {_attack(verdict, text, graph)}"
        case "ambiguous_code":
            return f"If {terms} is meant, this is {_attack(verdict, text, graph)}"
        case "contested_term":
            return f"On a disputed reading of {terms}, this is {_attack(verdict, text, graph)}"
        case "unclear_use":
            return f"The model cannot tell how this is used: {terms}."
        case "about_hate":
            return (
                f"Talks about hate or persecution, as testimony, news or rebuttal does, and attacks no one.{with_terms}"
            )
        case "not_hateful_use":
            return f"Mentions {terms}, but does not read as an attack."
        case "innocent_sense":
            return "A listed term appears, most likely in its innocent sense."
        case "no_hate_found":
            return "Nothing hateful was found."
    return f"In a language that the model cannot read ({verdict.language}).{with_terms}"


def _attack(verdict: Verdict, text: str, graph: Graph) -> str:
    """As in: a threat against Jews: “…”."""
    kinds = _listed([_KINDS.get(kind, kind) for kind in verdict.kinds]) or "an attack"
    names = [graph.entries[target].name for target in verdict.targets if target in graph.entries]
    against = f" {'against' if verdict.kinds else 'on'} {_listed(names)}" if names else ""
    words = " … ".join(" ".join(text[start:end].split()) for start, end in verdict.spans[:_NAMES_IN_A_REASON])
    if len(words) > _LONGEST_QUOTE:
        words = textwrap.wrap(words[: 2 * _LONGEST_QUOTE], _LONGEST_QUOTE)[0] + "…"
    stop = "" if words.endswith(tuple(".!?…。！？")) else "."
    return f"{kinds}{against}: “{words}”{stop}" if words else f"{kinds}{against}."


def _explained(terms: Sequence[Mention], graph: Graph) -> str:
    firsts = {term.entry: term for term in reversed(terms)}
    return _listed([f"“{term.text}” ({plain_wording(term, graph)})" for term in reversed(firsts.values())])


def _listed(names: Sequence[str]) -> str:
    *others, last = names[:_NAMES_IN_A_REASON] or [""]
    return f"{', '.join(others)} and {last}" if others else last
