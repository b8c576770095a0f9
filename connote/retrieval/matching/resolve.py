"""What a run of text names, wherever it stands."""

import re
from dataclasses import dataclass, field
from typing import Any

from connote.kg.entry import Entry
from connote.retrieval.matching.affixes import is_built_on, is_repeated
from connote.retrieval.matching.disguises import is_spelled_out, most_direct, words_of
from connote.retrieval.matching.homographs import language_among, language_around, mixes_with
from connote.retrieval.matching.spellings import Spelling, core
from connote.retrieval.matching.surroundings import stands_alone
from connote.retrieval.matching.unspaced import Neighbours, neighbours_of
from connote.retrieval.mention import How
from connote.text.fold import HAN, fold
from connote.text.rules import Rulebook, base_of
from connote.text.words import is_foreign_word, is_word

Description = tuple[Any, ...]  # a mention's fields after its place and text

_MISSPELT = re.compile(r"(?:([a-z])(?!\1\1))+")  # letters alone, and none stretched
_LATIN = re.compile("[a-zA-Z]")
_WORDS_TO_OVERRULE = 4  # fewer do not tell a language surely enough to dismiss a misspelling


@dataclass(slots=True)
class Reading:
    descriptions: list[Description]  # one for each entry that has this name
    spellings: list[Spelling] = field(default_factory=list)
    plainly_spelt: bool = True
    needs_surroundings: bool = False  # even between two spaces or Chinese characters
    needs_language: bool = False
    rival_languages: frozenset[str] = frozenset()  # in which it is an ordinary word
    is_guess: bool = False  # such as a misspelling, which in another language is likelier to be its own word
    is_foreign_word: bool = False  # and so a misspelling only in a post that is surely English
    neighbours: Neighbours | None = None  # of a Chinese name as it is listed
    lead: str = ""  # punctuation that is part of the name, as in "/pol/"
    trail: str = ""

    def fits(self, text: str, start: int, end: int, *, in_handles: bool) -> bool:
        """Whether the text is a mention at this place."""
        return (
            text.endswith(self.lead, 0, start)
            and text.startswith(self.trail, end)
            and stands_alone(
                text, start, end, self.spellings[0], plainly_spelt=self.plainly_spelt, in_handles=in_handles
            )
        )

    def meant(self, text: str, start: int, end: int, language: str | None, rulebook: Rulebook) -> list[Description]:
        """The descriptions that hold in the post's language."""
        if self.is_foreign_word:
            is_english = base_of(language or language_around(text, start, end, _WORDS_TO_OVERRULE)) == "en"
            return self.descriptions if is_english else []
        if self.is_guess:
            language = language or language_around(text, start, end, _WORDS_TO_OVERRULE)
            is_expected = mixes_with(language, [spelling.language for spelling in self.spellings], rulebook)
            return self.descriptions if is_expected else []
        language = (language or language_among(text, start, end, self.rival_languages)).partition("-")[0]
        if language not in self.rival_languages:
            return self.descriptions
        acronym = written if (written := text[start:end]).isupper() and not text.isupper() else ""
        meant = {each.entry.id for each in self.spellings if language not in each.ordinary_in or each.name == acronym}
        return [description for description in self.descriptions if description[0] in meant]


NOTHING = Reading([])


def read(written: str, spellings: list[Spelling]) -> Reading:
    """The reading of text that sounds like these spellings."""
    named = most_direct(written, spellings)
    if not named:
        return NOTHING
    # A bare word is not the hashtag that is spelt like it.
    all_ends = [_required_ends(spelling.name) for _, spelling in named]
    lead, trail = ends = min(all_ends)
    named = [pair for pair, its_ends in zip(named, all_ends, strict=True) if its_ends == ends]
    how, first = named[0]
    reading = Reading(_descriptions(named), [each for _, each in named], lead=lead, trail=trail)
    reading.needs_surroundings = any(ends)
    folded = fold(written)
    if folded != first.form.lower() or not folded.isalpha():
        words, listed = words_of(folded), words_of(fold(first.form))
        reading.plainly_spelt = words in (listed, ["".join(listed)])
        reading.needs_surroundings |= is_spelled_out(words)
    reading.needs_surroundings |= not folded.isascii() and bool(HAN.search(folded))
    if not folded.isascii() and all(map(HAN.match, folded)):
        if reading.plainly_spelt and folded == written:
            reading.neighbours = neighbours_of(written, is_term=first.entry.is_term)
    elif how == "disguised":
        is_misspelt = not reading.plainly_spelt and bool(_MISSPELT.fullmatch(folded))
        is_pinyin = first.how == "disguised" and folded.isascii()
        is_other_script = not _LATIN.search(folded) and bool(_LATIN.search(first.form))
        reading.is_guess = reading.needs_language = is_misspelt or is_pinyin or is_other_script
        reading.is_foreign_word = is_misspelt and is_foreign_word(written.lower())
    else:
        reading.rival_languages = _rival_languages(reading.spellings)
        reading.needs_language = bool(reading.rival_languages)
    return reading


def read_longer_word(word: str, spellings: list[Spelling]) -> Reading:
    """The reading of a word that holds these spellings. The longest name in it wins."""
    word = word.lower().replace("\u0307", "")  # the lower case of Turkish İ keeps its dot
    named: list[tuple[How, Spelling]] = [("inflected", each) for each in spellings if is_built_on(word, each)]
    named = named or [("disguised", each) for each in spellings if is_repeated(word, each)]
    if not named:
        return NOTHING
    longest = max(len(spelling.name) for _, spelling in named)
    named = [pair for pair in named if len(pair[1].name) == longest]
    # Short stems and suffixes meet by chance in other languages' words.
    is_guess = named[0][0] == "inflected" and fold(word).isascii()
    return Reading(_descriptions(named), [each for _, each in named], needs_language=is_guess, is_guess=is_guess)


def describe(entry: Entry, how: How) -> Description:
    source = str(entry.sources[0]) if entry.sources else ""
    meanings = entry.meaning, entry.innocent_meaning
    return entry.id, entry.name, entry.kind, entry.targets, *meanings, source, how, entry.prior


def _rival_languages(spellings: list[Spelling]) -> frozenset[str]:
    """The languages in which some entry has no spelling left. It may list one word under several languages."""
    by_entry: dict[str, frozenset[str]] = {}
    for spelling in spellings:
        rivals = frozenset(spelling.ordinary_in)
        by_entry[spelling.entry.id] = rivals & by_entry.get(spelling.entry.id, rivals)
    return frozenset().union(*by_entry.values())


def _descriptions(named: list[tuple[How, Spelling]]) -> list[Description]:
    return list({spelling.entry.id: describe(spelling.entry, how) for how, spelling in named}.values())


def _required_ends(name: str) -> tuple[str, str]:
    """The punctuation around a name, where without it the name would be an ordinary word."""
    if name[0].isalnum() and name[-1].isalnum():
        return "", ""
    lead, word, trail = name.partition(core(name))
    return (lead, trail) if is_word(fold(word)) or word.isdigit() else ("", "")
