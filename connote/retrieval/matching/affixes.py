"""Names inside longer words: with prefixes or strings of suffixes, in compounds, or repeated.

These forms are too many to list, so an automaton finds the words that hold a stem, and each such word is then parsed.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import regex
from ahocorasick_rs import BytesAhoCorasick, Implementation

from connote.retrieval.matching.alphabet import NOT_A_LETTER, UNSPACED, skeleton_of
from connote.retrieval.matching.real_words import is_own_word
from connote.retrieval.matching.spellings import Spelling, is_disguisable
from connote.text.fold import fold
from connote.text.rules import LanguageRules
from connote.text.words import EVERYDAY_ZIPF, everyday_zipf, is_known, is_word

_ONE_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_LONGEST_WORD = 200
_SHORTEST_REPEATED, _SHORTEST_REPEATED_NUMBER = 3, 4
# A short word with an innocent sense is in many innocent compounds. In bytes, since a Korean syllable says more.
_SHORTEST_IN_COMPOUND = {"none": 5, "low": 5, "medium": 8, "high": math.inf}
_SHORT_PART_ZIPF = 4.0  # short scraps are "words" in any frequency list
_MOST_STEMS_IN_DFA = 20_000  # beyond this its table takes too much memory
_LONGEST_SHORT_TEXT = 10_000


class Stems:
    """The skeletons of many spellings' stems, each with its spelling's number."""

    def __init__(self, stems: Sequence[tuple[bytes, int]]) -> None:
        self._stems = stems

    def words(self, skeleton: bytes) -> Iterator[tuple[int, int]]:
        """The start and end of each word that holds a stem."""
        end, automaton = 0, self._for_batches if len(skeleton) > _LONGEST_SHORT_TEXT else self._compact
        for _, _, stem_end in automaton.find_matches_as_indexes(skeleton):
            if stem_end > end:
                start = skeleton.rfind(NOT_A_LETTER, end, stem_end) + 1
                end = skeleton.find(NOT_A_LETTER, stem_end)
                if end - start <= _LONGEST_WORD:
                    yield start, end

    def owners(self, word: str) -> list[int]:
        """The spellings whose stems the word holds."""
        found = self._compact.find_matches_as_indexes(NOT_A_LETTER + skeleton_of(word), overlapping=True)
        return sorted({self._stems[stem][1] for stem, _, _ in found})

    @cached_property
    def _compact(self) -> BytesAhoCorasick:
        return BytesAhoCorasick([stem for stem, _ in self._stems], implementation=Implementation.ContiguousNFA)

    @cached_property
    def _for_batches(self) -> BytesAhoCorasick:
        """It searches twice as fast, but takes five times as long to build."""
        if len(self._stems) > _MOST_STEMS_IN_DFA:
            return self._compact
        return BytesAhoCorasick([stem for stem, _ in self._stems], implementation=Implementation.DFA)


def stems_of(spelling: Spelling) -> Iterator[str]:
    """What to look for in a word. A leading space says that the stem starts the word."""
    rules, form = spelling.rules, spelling.form.lower()
    if not is_disguisable(spelling.entry) or UNSPACED.search(form) or not _ONE_WORD.fullmatch(form):
        return
    if len(form) >= rules.shortest_stem:
        if rules.prefixes or rules.compounds:
            yield form
        elif rules.suffixes:
            yield f" {form}"
    shortest = _SHORTEST_REPEATED_NUMBER if form.isdigit() else _SHORTEST_REPEATED
    if spelling.how == "exact" and spelling.entry.is_term and len(form) >= shortest:
        yield f" {form}{form}"


def is_built_on(word: str, spelling: Spelling) -> bool:
    """Whether a lower-case word is the spelling with affixes or in a compound, and no word of its own."""
    folded, stem, rules = fold(word), fold(spelling.form), spelling.rules
    if len(folded) == len(word) == len(spelling.form) or len(stem) < rules.shortest_stem or is_word(folded):
        return False
    if spelling.unless_word and everyday_zipf(stem, spelling.language) >= _name_zipf(spelling):
        return False  # Turkish "araba" is a car, and no form of "Arap"
    if len(folded) != len(word):  # ß and the like: the rest of the word is then read without its accents
        word = folded
    if _is_affixed(folded, stem, rules):
        has_article = any(folded == fold(article) + stem for article in rules.articles)
        return has_article or not (is_own_word(word, spelling) or _drops_telling_accent(word, spelling))
    return rules.compounds and _is_compound(word, folded.find(stem), len(stem), spelling)


def is_repeated(word: str, spelling: Spelling) -> bool:
    """Whether a lower-case word is a term twice or more, and no word of its own, as "bonbon" is."""
    folded, term = fold(word), fold(spelling.form)
    is_run = term and any(run == term * max(2, len(run) // len(term)) for run in (folded, folded.removesuffix("s")))
    return bool(is_run) and spelling.entry.is_term and not is_known(word) and not everyday_zipf(word, spelling.language)


def _is_affixed(word: str, stem: str, rules: LanguageRules) -> bool:
    heads = (fold(prefix) + stem for prefix in ("", *rules.prefixes))
    tails = [word[len(head) :] for head in heads if word.startswith(head)]
    return bool(tails) and any(map(_run_of(tuple(rules.suffixes), rules.most_suffixes).fullmatch, tails))


@lru_cache(maxsize=256)
def _run_of(suffixes: tuple[str, ...], most: int) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(sorted({re.escape(fold(suffix)) for suffix in suffixes}))}){{0,{most}}}")


def _name_zipf(spelling: Spelling) -> float:
    return max(everyday_zipf(spelling.name.lower(), spelling.language), EVERYDAY_ZIPF)


def _drops_telling_accent(word: str, spelling: Spelling) -> bool:
    """Turkish "kurtlar" are wolves, and "Kürtler" are Kurds."""
    return spelling.form.lower() not in word and word.isascii() and bool(everyday_zipf(word, spelling.language))


def _is_compound(word: str, start: int, length: int, spelling: Spelling) -> bool:
    entry, rules, language = spelling.entry, spelling.rules, spelling.language
    if start < 0 or len(word[start : start + length].encode()) < _SHORTEST_IN_COMPOUND[entry.ambiguity]:
        return False
    # A compound that is in common use has a meaning of its own.
    if entry.is_term and everyday_zipf(word, language) >= (_name_zipf(spelling) if entry.ambiguity == "none" else 1):
        return False

    def is_part(part: str) -> bool:
        floor = _SHORT_PART_ZIPF if len(part) == rules.shortest_stem and part.isascii() else EVERYDAY_ZIPF
        return len(part) >= rules.shortest_stem and everyday_zipf(part, language) >= floor

    links, before, after = ["", *rules.linking_letters], word[:start], word[start + length :]
    heads = (after[len(link) :] for link in links if after.startswith(link))
    endings = ["", *rules.suffixes]
    if before and not any(is_part(before.removesuffix(link)) for link in links):
        return False
    return after in endings or any(is_part(head.removesuffix(ending)) for head in heads for ending in endings)
