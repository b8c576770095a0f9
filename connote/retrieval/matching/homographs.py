"""A term of one language may be an ordinary word of another, as "retard" is French for a delay."""

from collections.abc import Collection
from functools import cache
from itertools import islice

from connote.retrieval.matching.spellings import Spelling
from connote.text.identify import UNDETERMINED, is_plainly_english, language_of
from connote.text.rules import INSTALLED, Rulebook, base_of
from connote.text.words import EVERYDAY_ZIPF, everyday_zipf, frequencies, zipf

# The languages with word lists, by the first letter of the script in which they are written.
_LISTED = {
    "\u0600": "ar fa ur",
    "\u0400": "bg ru uk",
    "a": "cs da de es fi fr hu id it nl no pl pt ro sv tl tr",
}
_ORDINARY_IN_ENGLISH = 2.7  # on the Zipf scale
_KNOWN_IN_ENGLISH = 2.5
_TOO_COMMON_FOR_A_TERM = 4.5
_LEAD_OVER_A_LOAN, _LEAD_OVER_AN_ENGLISH_LOAN = 0.4, 0.8
_COMMON_WORDS, _TELLING_RATIO, _TELLING_SHARE = 4000, 30, 0.25
_LONGEST_BY_CHANCE = 4
_CONTEXT = 300  # characters on each side


class Homographs:
    def __init__(self, rulebook: Rulebook) -> None:
        self._listed_by_rules = {
            base_of(code): rules.real_words | rules.marker_words
            for field in ("real_words", "marker_words")
            for code, rules in rulebook.having(field).items()
        }
        # Nothing says which strings are words of these, and a short one often is.
        self._without_lists = [code for code in self._listed_by_rules if not frequencies(code, "small")]

    def languages_of(self, spelling: Spelling) -> tuple[str, ...]:
        """The other languages in which a spelling is an ordinary word.

        A term that a language has only borrowed is rarer there than at home, and keeps its meaning.
        """
        word, own = spelling.form.lower(), base_of(spelling.language)
        found = ["en"] if own != "en" and word.isascii() and zipf(word) >= _ORDINARY_IN_ENGLISH else []
        if (spelling.entry.is_term or own != "en") and " " not in word:  # English names of groups travel everywhere
            found += [other for other, words in self._listed_by_rules.items() if word in words]
            found += _commoner_in(word, own, is_listed=spelling.how == "exact")
        if spelling.entry.is_term and own == "en" and spelling.how == "inflected":  # an ordinary word has a plural too
            rivals = _commoner_in(spelling.name.lower(), own, is_listed=True)
            found += [other for other in rivals if everyday_zipf(word, other)]
        if spelling.entry.is_term and own != "en" and word.isascii() and len(word) <= _LONGEST_BY_CHANCE:
            found += self._without_lists
        return tuple(sorted(set(found) - {own}))


def _commoner_in(word: str, own: str, *, is_listed: bool) -> list[str]:
    script = next((script for script in _LISTED if word[0] >= script), None)
    if not script or word[0] >= "\u0700" or not word.isalpha() or word not in _everyday_words(script):
        return []
    if own != "en":  # a loan takes its new language's endings, so only the listed form can be one
        floor = max(everyday_zipf(word, own) * is_listed, EVERYDAY_ZIPF) + _LEAD_OVER_A_LOAN
    elif zipf(word) >= _KNOWN_IN_ENGLISH:
        floor = max(zipf(word), EVERYDAY_ZIPF) + _LEAD_OVER_AN_ENGLISH_LOAN
    else:  # English is the language of any entry that names none, so this word may be at home anywhere
        floor = _TOO_COMMON_FOR_A_TERM
    return [other for other in _LISTED[script].split() if everyday_zipf(word, other) >= floor]


@cache
def _everyday_words(script: str) -> dict[str, float]:
    words: dict[str, float] = {}
    for language in _LISTED[script].split():
        words |= frequencies(language, "small")
    return words


def language_around(text: str, start: int, end: int, fewest_words: int) -> str:
    """The language of the words around a mention, which cannot speak for itself."""
    words = _words_around(text, start, end)
    if is_plainly_english(words):
        return "en"
    return (
        language_of(" ".join(words))
        if sum(len(word) > 1 and word[:2].isalpha() for word in words) >= fewest_words
        else UNDETERMINED
    )


def language_among(text: str, start: int, end: int, rivals: frozenset[str]) -> str:
    """Like `language_around`, but "und" at once where too few words point to any of the `rivals`."""
    telling, words = _telling_words(rivals), _words_around(text, start, end)
    if telling and (telling.isdisjoint(words) or sum(map(telling.__contains__, words)) < _TELLING_SHARE * len(words)):
        return UNDETERMINED
    return "en" if is_plainly_english(words) else language_of(" ".join(words))


def _words_around(text: str, start: int, end: int) -> list[str]:
    return f"{text[start - _CONTEXT if start > _CONTEXT else 0 : start]} {text[end : end + _CONTEXT]}".lower().split()


@cache
def _telling_words(languages: frozenset[str]) -> frozenset[str]:
    """Common words of these languages that are rare in English; none if a language has no list, or is English."""
    by_language = list(map(_rare_in_english, languages))
    return frozenset().union(*by_language) if all(by_language) else frozenset()


@cache
def _rare_in_english(language: str) -> frozenset[str]:
    if language == "en" or f"{language}-latn" in INSTALLED.written:
        return frozenset()  # the lists have no romanised words
    english, common = frequencies(), islice(frequencies(language, "small").items(), _COMMON_WORDS)
    return frozenset([word for word, share in common if share > english.get(word, 0) * _TELLING_RATIO])


def mixes_with(language: str, own: Collection[str], rulebook: Rulebook) -> bool:
    """Whether a post in `language` may be expected to hold words of a name's `own` languages."""
    expected = {base_of(language), *rulebook[language].mixes_with}
    return base_of(language) in ("en", UNDETERMINED) or not expected.isdisjoint(map(base_of, own))
