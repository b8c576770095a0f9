"""Which strings are real words, and how common they are."""

import gzip
import math
import re
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import repeat
from pathlib import Path

import msgspec

EVERYDAY_ZIPF = 3.0  # once in a million words
_KNOWN_ZIPF = 2.0
_EVERYDAY_SHARE, _RELATIVE_SHARE = 1e-6, 5e-8
_ENDINGS = ("s", "ed", "ing", "er", "ly", "ness", "y", "al")
_VOWEL = re.compile("[aeiouy]")
_LONGEST_WORD = 20
_UNKNOWN_LETTER_COST = 9.0
_DIGIT = re.compile("[0-9]")
_LOOK_ALIKE_SCRIPTS = {"ru": re.compile("[\u0400-\u04ff]+"), "el": re.compile("[\u0370-\u03ff]+")}
_LIST_NAMES = {"no": "nb", "tl": "fil"}
_NEIGHBOURING_LANGUAGES = ("es", "fr", "de", "pt", "it", "nl", "pl", "tr", "id", "sv")


@cache
def frequencies(language: str = "en", wordlist: str = "best") -> dict[str, float]:
    """Each lower-case word's share of running text; empty for a language with no list."""
    return _read_list(language, wordlist)


@cache  # the one above keeps an entry for each way of passing the same arguments
def _read_list(language: str, wordlist: str) -> dict[str, float]:
    # Importing wordfreq takes longer than reading its files, and it would keep a second copy of every list.
    spec, name = find_spec("wordfreq"), _LIST_NAMES.get(language, language)
    assert spec and spec.origin
    lists = {path.name: path for path in (Path(spec.origin).parent / "data").iterdir()}
    sizes = ("large", "small") if wordlist == "best" else (wordlist,)
    if not (path := next(filter(None, (lists.get(f"{size}_{name}.msgpack.gz") for size in sizes)), None)):
        return {}
    _header, *by_rarity = msgspec.msgpack.decode(gzip.decompress(path.read_bytes()))
    shares: dict[str, float] = {}
    for centibels, words in enumerate(by_rarity):
        shares.update(zip(words, repeat(10 ** (-centibels / 100))))
    return shares


def zipf(word: str, language: str = "en") -> float:
    """How common a lower-case word is: 0 unknown, 3 once in a million words, 6 once in a thousand."""
    share = frequencies(language).get(word)
    return math.log10(share) + 9 if share else 0.0


def everyday_zipf(word: str, language: str) -> float:
    """Like `zipf`, but 0 for a word that is not in everyday use. Its list is a twentieth of the size."""
    is_romanised = language.lower().endswith("-latn")  # which no list covers
    share = None if is_romanised else frequencies(language.partition("-")[0], "small").get(word)
    return math.log10(share) + 9 if share else 0.0


@lru_cache(maxsize=50_000)
def is_word(word: str) -> bool:
    """Whether a lower-case string is English: in everyday use, names included, or rare but with a family of forms.

    The rare end of the list is half typos, and a typo has no "-ed" or "-ly" of its own.
    """
    shares = frequencies()
    if (share := shares.get(word, 0.0)) >= _EVERYDAY_SHARE or not share:
        return bool(share)
    if word[-2:] == word[-1] * 2 and shares.get(word[:-1], 0) > share:  # "stopp" has only the family of "stop"
        return False
    if not _VOWEL.search(word):
        return False
    bare = set(map(word.removesuffix, ("s", "es", "ed", "ing")))
    stems = {word.removesuffix("e"), word + word[-1], word, *bare, *[stem + "e" for stem in bare]}
    family = shares.keys() & {stem + ending for stem in stems for ending in _ENDINGS} - {word}
    return sum(shares[form] >= _RELATIVE_SHARE for form in family) > 1


def is_known(word: str) -> bool:
    """Looser than `is_word`: whether English speakers write this at all often, rightly or not."""
    return zipf(word) >= _KNOWN_ZIPF or is_word(word)


def is_foreign_word(word: str) -> bool:
    """Whether a lower-case string is an everyday word of another large language in the Latin script."""
    return not _DIGIT.search(word) and any(word in frequencies(each, "small") for each in _NEIGHBOURING_LANGUAGES)


def is_look_alike_word(word: str) -> bool:
    """Whether a lower-case string is a word of Russian or Greek, whose letters resemble Latin ones."""
    return any(script.fullmatch(word) and zipf(word, language) for language, script in _LOOK_ALIKE_SCRIPTS.items())


@lru_cache(maxsize=50_000)
def split_words(run: str, language: str = "en") -> tuple[float, tuple[str, ...]]:
    """The likeliest reading of letters written with no spaces: its cost (-log10 probability), and its words."""
    wordlist = "best" if language in ("en", "zh") else "small"  # one hashtag is not worth loading a large list
    share_of, costs, starts = frequencies(language, wordlist).get, [0.0], [0]
    for end in range(1, len(run) + 1):
        least, best_start = costs[-1] + _UNKNOWN_LETTER_COST, end - 1
        for start in range(max(0, end - _LONGEST_WORD), end):
            # No word costs less than one, so most need not be looked up.
            if costs[start] + 1 < least and (share := share_of(run[start:end])):
                cost = costs[start] - math.log10(share)
                if cost < least:
                    least, best_start = cost, start
        costs.append(least)
        starts.append(best_start)
    words, end = [], len(run)
    while end:
        words.append(run[starts[end] : end])
        end = starts[end]
    return costs[-1], tuple(reversed(words))
