"""Coded or innocent: the model reads a term in its place, beside both of its meanings.

Nothing in the model belongs to a particular entry, so a curator's new entry is read as well as an old one. What the
curator says of an entry, its ambiguity and its cues, is added to the model's log-odds.
"""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from connote.classifiers.default.marking import has_two_senses, in_doubt
from connote.kg.entry import PRIORS, Entry
from connote.models.hate_model import HateModel
from connote.models.passages import Passage, Piece
from connote.retrieval.context import Context
from connote.retrieval.graph import Graph
from connote.retrieval.mention import Mention
from connote.text.fold import HAN, fold
from connote.text.links import without_addresses

_REACH = 110  # characters on each side of a term
_MOST_READ = 8  # mentions in one post; any others take their entry's likeliest sense there
# The model's evidence is bounded, so that a curator's cue can always outweigh it.
_MOST_EVIDENCE = 4.0
_PRIOR_WEIGHT = 0.6
_CUE, _INNOCENT_CUE, _DELIBERATE = 2.5, -3.5, 2.0
_MOST_CUES = 2


def weigh_senses(model: HateModel, contexts: Sequence[Context], graph: Graph) -> None:
    asked = [(context, place) for context in contexts for place in _worth_reading(context, graph)]
    surroundings = [_surroundings(context.text, context.mentions[place]) for context, place in asked]
    passages = [
        Passage((Piece(before), *in_doubt(context.mentions[place], graph), Piece(after)), context.language)
        for (context, place), (before, after) in zip(asked, surroundings, strict=True)
    ]
    read: dict[int, dict[int, float]] = {}
    for (context, place), sides, logit in zip(asked, surroundings, model.senses(passages), strict=True):
        mention = context.mentions[place]
        evidence = min(max(logit, -_MOST_EVIDENCE), _MOST_EVIDENCE)
        odds = evidence * model.reads(context.language) + _from_entry(graph.entries[mention.entry], mention, *sides)
        # Never quite 0, which marks a neutral mention.
        read.setdefault(id(context), {})[place] = max(0.001, round((1 + math.tanh(odds / 2)) / 2, 3))
    for context in contexts:
        if senses := read.get(id(context)):
            context.mentions = list(_with_senses(context.mentions, senses))


def is_only_alleged(term: Mention, context: Context, graph: Graph) -> bool:
    """Whether a term is contested, as "bankers" is, and nothing else in the post points to its group."""
    entry = graph.entries[term.entry]
    if not entry.contested or _count(entry.cues, fold(context.text)):
        return False
    groups = (graph.entries[target] for target in entry.targets if target in graph.entries)
    return not any(points_to(group, context.text, context.mentions) for group in groups)


def points_to(group: Entry, text: str, mentions: Iterable[Mention | None]) -> bool:
    """Whether a post names a group, or has a word that points to it, such as "mosque"."""
    pointers = tuple(pointer for pointers in group.pointers.values() for pointer in pointers)
    return any(mention and mention.entry == group.id for mention in mentions) or bool(_count(pointers, fold(text)))


def _worth_reading(context: Context, graph: Graph) -> list[int]:
    """The places of the ambiguous mentions: one of each entry before any second one."""
    seen: dict[str, int] = {}
    ranked = []
    for place, mention in enumerate(context.mentions):
        if mention.coded and has_two_senses(graph.entries[mention.entry]):
            seen[mention.entry] = seen.get(mention.entry, 0) + 1
            ranked.append((seen[mention.entry], -mention.coded, place))
    return [place for *_, place in sorted(ranked)[:_MOST_READ]]


def _with_senses(mentions: Sequence[Mention], senses: dict[int, float]) -> Iterator[Mention]:
    likeliest = {mentions[place].entry: coded for place, coded in sorted(senses.items(), key=lambda each: each[1])}
    for place, mention in enumerate(mentions):
        yield mention._replace(coded=senses.get(place) or likeliest.get(mention.entry, mention.coded))


def _surroundings(text: str, mention: Mention) -> tuple[str, str]:
    """Links go before the text is cut, so that they never push words out of reach."""
    far = 10 * _REACH
    before = re.sub(r"\s+", " ", without_addresses(text[max(0, mention.start - far) : mention.start]))
    after = re.sub(r"\s+", " ", without_addresses(text[mention.end : mention.end + far]))
    return before.lstrip()[-_REACH:], after.rstrip()[:_REACH]


def _from_entry(entry: Entry, mention: Mention, before: str, after: str) -> float:
    prior, around = min(entry.prior, PRIORS["low"]), fold(f"{before} | {after}")
    # Nobody disguises an innocent word, and few make a hashtag of a phrase that is seldom innocent.
    is_deliberate = mention.how == "disguised" or (before.endswith("#") and prior >= PRIORS["medium"])
    odds = _PRIOR_WEIGHT * math.log(prior / (1 - prior)) + _DELIBERATE * is_deliberate
    return odds + _CUE * _count(entry.cues, around) + _INNOCENT_CUE * _count(entry.innocent_cues, around)


def _count(cues: tuple[str, ...], around: str) -> float:
    """The first cue says the most."""
    found = set(_cue_finder(cues).findall(around)) if cues else ()
    return math.sqrt(min(len(found), _MOST_CUES))


@lru_cache(maxsize=4096)
def _cue_finder(cues: tuple[str, ...]) -> re.Pattern[str]:
    """A cue may take an ending. Signs and Chinese have no spaces around them."""
    folded = sorted(filter(None, map(fold, cues)), key=len, reverse=True)
    signs = [cue for cue in folded if not cue[0].isalnum() or HAN.search(cue)]
    words = "|".join(re.escape(cue) for cue in folded if cue not in signs) or "(?!)"
    return re.compile("|".join([rf"(?<!\w)(?:{words})(?:e?[sdn]|e|ing|'s)?(?!\w)", *map(re.escape, signs)]))
