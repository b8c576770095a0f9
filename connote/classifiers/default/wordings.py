"""A post cut into clauses and mentions, so that the model's answers can be traced back to its words."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import regex

from connote.classifiers.verdict import Span
from connote.models.passages import Piece
from connote.retrieval.mention import Mention
from connote.text.links import with_addresses_blanked

_CLAUSE_END = re.compile(r"(?<=[.!?;,…।؟،])\s+|(?<=[。！？，；\n])(?=\S)|\s+[-–—|~]+\s+")
_SENTENCE_END = re.compile(r"(?<=[.!?।؟])\s+|[。！？\n]|\s[-–—|~]+\s+")
_SCRIPT_RUN = regex.compile(r"\p{Latin}[\p{Latin}\p{Common}\p{Inherited}]*|\P{Latin}+")
_WORDS = re.compile(r"[^\s,;，；|~–—-](?:.*[^\s,;，；|~–—-])?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Wording:
    """One way to word a post for the model. Each piece has its clause, and its mention if it is one."""

    pieces: tuple[Piece, ...]
    clauses: tuple[Span, ...]
    mentions: tuple[Mention | None, ...]

    def part(self, places: slice) -> "Wording":
        return Wording(self.pieces[places], self.clauses[places], self.mentions[places])


def clauses_of(text: str) -> list[Span]:
    ends = [0, *(found.end() for found in _CLAUSE_END.finditer(text)), len(text)]
    return [Span(start, end) for start, end in pairwise(ends) if start < end]


def sentences_with(mentions: Sequence[Mention], text: str, clauses: Sequence[Span]) -> list[Span]:
    """The clauses of those sentences that hold a mention."""
    wanted = set(sentence_numbers(text, mentions))
    return [clause for clause, number in zip(clauses, sentence_numbers(text, clauses), strict=True) if number in wanted]


def sentence_numbers(text: str, places: Sequence[Span] | Sequence[Mention]) -> list[int]:
    """The sentence in which each starts."""
    ends = [found.end() for found in _SENTENCE_END.finditer(text)]
    return [bisect_right(ends, place.start) for place in places]


def by_script(text: str, clause: Span) -> Iterator[Span]:
    """The clause, cut wherever Latin letters give way to others."""
    return (Span(*run.span()) for run in _SCRIPT_RUN.finditer(text, *clause))


def worded(text: str, clauses: Sequence[Span], shown: Mapping[Mention, Piece]) -> Wording:
    """The clauses, with each of these mentions shown as given. Of two that overlap, the first and longest is."""
    waiting = sorted(shown, key=lambda mention: (mention.start, -mention.end, -mention.coded), reverse=True)
    parts: list[tuple[Piece, Span, Mention | None]] = []
    done = 0
    for clause in clauses:
        done = max(done, clause.start)
        while waiting and waiting[-1].start < clause.end:
            if (mention := waiting.pop()).start >= done:
                # An emoji or a word in a hashtag has no spaces around it, and other words in its place need them.
                gap = " " * (shown[mention].text != mention.text)
                before = text[done : mention.start]
                parts.append((Piece(before + gap * (before[-1:].isalnum() or not before)), clause, None))
                parts.append((shown[mention], clause, mention))
                done = mention.end
                if gap and text[done : done + 1].isalnum():
                    parts.append((Piece(gap), clause, None))
        parts.append((Piece(text[done : clause.end]), clause, None))
        done = max(done, clause.end)
    return Wording(*zip(*parts, strict=True)) if parts else Wording((), (), ())


def trimmed(text: str, span: Span) -> Span | None:
    """The span without the spaces, links and handles at its ends."""
    words = _WORDS.search(with_addresses_blanked(text[span.start : span.end]))
    return Span(span.start + words.start(), span.start + words.end()) if words else None
