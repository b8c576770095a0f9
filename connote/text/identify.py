"""Naming a post's main language."""

import math
import re
from collections import Counter
from functools import cache, lru_cache
from typing import Any

import regex

from connote.text.fold import fold_keeping_accents
from connote.text.links import without_addresses
from connote.text.rules import INSTALLED
from connote.text.words import everyday_zipf, zipf

UNDETERMINED = "und"

_SAMPLE, _SAMPLE_PIECES = 600, 5  # a longer post is judged on this many characters, from places spread through it
# Short posts resemble some small language by chance, so any language outside these must win by a margin.
_WIDELY_USED = frozenset(["ar", "de", "en", "es", "fr", "hi", "id", "it", "ko", "nl", "pl", "pt", "ru", "tr", "zh"])
_MARGIN = 1.5  # in log-likelihood, for each square root of the text's length in bytes
_MARGIN_OVER_MARKERS = 6.0
_ENGLISH_MARGIN = 3.0
_KNOWN_ZIPF, _EVERYDAY_ZIPF = 2.5, 3.5
_SOMEWHAT_EVERYDAY, _MOSTLY_EVERYDAY = 0.6, 0.66  # shares of a post's words
_SHORTEST_TELLING = 12  # characters; anything shorter must be all words that are rarer in English
# Varieties that a short post cannot be told apart from.
_MACROLANGUAGE = {"ary": "ar", "arz": "ar", "ms": "id", "pcm": "en", "wuu": "zh", "yue": "zh", "nn": "no"}
# The identifier's labels that are dead, constructed, or mostly the answer for misspelt text in a larger language.
_IGNORED = "ace an bcl br crh eo ext fuv fy gcf gcr gom grc gug guw hbo jv kab la lb lij ln ltg oc sa se vec vo wa zxx"

# Marker words settle plain English at once, and name the languages that the identifier does not know.
_CLEAR_SHARE, _SOME_SHARE = 0.2, 0.08
_COMMON_ZIPF, _MOST = 4.0, 0.8  # one marker is enough among common English words
_DIGIT_AS_ARABIC_LETTER = re.compile(r"[a-z][379][a-z]|^[379][a-z]{3}")
_DRAWN_OUT = re.compile(r"([a-z]{1,2}?)\1{2,}")  # as in "hahaha" and "nooo", which would pass for a small language

_LATIN_WORD = regex.compile(r"(?<!\d)\d*+\p{Latin}[\p{Latin}\d]*+(?:['*-]\p{Latin}+)?")
_ASCII_WORD = re.compile(r"(?<!\d)\d*+[a-z][a-z\d]*+(?:['*-][a-z]+)?")
_OTHER_WORD = regex.compile(r"[[\p{L}\p{M}]--\p{Latin}]{2,}|\p{Han}|\p{Hangul}", regex.VERSION1)
_SCRIPTS = regex.compile(r"(?P<ja>[\p{Hiragana}\p{Katakana}])|(?P<ko>\p{Hangul})|(?P<zh>\p{Han})|(?P<other>\S)")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
_CHARACTERS_PER_WORD = 2
_JAPANESE_KANA_SHARE = 0.2


def language_of(text: str) -> str:
    """The BCP 47 code of most of the post's words, or "und" if it has none. Links and handles do not count."""
    text = without_addresses(text).strip()
    if len(text) > _SAMPLE:
        starts = (len(text) * piece // _SAMPLE_PIECES for piece in range(_SAMPLE_PIECES))
        text = " ".join(text[start : start + _SAMPLE // _SAMPLE_PIECES] for start in starts)
    return _language_of_sample(text)


def is_plainly_english(words: list[str]) -> bool:
    """A quick test of lower-case words, which most English posts pass and few others do."""
    return len(_marker_words()["en"].intersection(words)) > 1


@lru_cache(maxsize=4096)  # several stages ask about the same post
def _language_of_sample(text: str) -> str:
    text = fold_keeping_accents(text)
    if text.isascii():
        return _in_latin_script(_ASCII_WORD.findall(text))
    latin, other = _LATIN_WORD.findall(text), _OTHER_WORD.findall(text)
    other_count = sum(max(1, len(word) / _CHARACTERS_PER_WORD) if _UNSPACED.match(word) else 1 for word in other)
    return _in_other_script(" ".join(other)) if other and other_count >= len(latin) else _in_latin_script(latin)


def _in_other_script(text: str) -> str:
    letters = Counter(letter.lastgroup for letter in _SCRIPTS.finditer(text))
    if letters["ja"] > _JAPANESE_KANA_SHARE * letters.total():
        return "ja"
    script = letters.most_common(1)[0][0]
    return script if script in ("ko", "zh") else _likeliest(text)


def _in_latin_script(words: list[str]) -> str:
    if not words:
        return UNDETERMINED
    markers = {language: sum(map(marking.__contains__, words)) for language, marking in _marker_words().items()}
    marked = max(markers, key=markers.__getitem__)
    if markers[marked] >= max(2, _CLEAR_SHARE * len(words)):
        return marked
    if marked == "en" and markers["en"] and sum(zipf(word) >= _COMMON_ZIPF for word in words) >= _MOST * len(words):
        return "en"
    text = _DRAWN_OUT.sub(r"\1", " ".join(words))
    language = _likeliest(text)
    if len(text) < _SHORTEST_TELLING and language != "en" and text.isascii():
        return language if all(everyday_zipf(word, language) > zipf(word) for word in words) else UNDETERMINED
    if language not in _WIDELY_USED:
        markers["ar-Latn"] += sum(bool(_DIGIT_AS_ARABIC_LETTER.search(word)) for word in words)
        marked = max(markers, key=markers.__getitem__)
    if marked == "en" or markers[marked] < _SOME_SHARE * len(words):
        return language
    if language in _WIDELY_USED:  # which is the identifier's answer for anything that it does not know
        return language if _everyday_share(text, language) >= _SOMEWHAT_EVERYDAY else marked
    return language if _likeliest(text, _MARGIN_OVER_MARKERS) == language else marked


def _likeliest(text: str, margin: float = _MARGIN) -> str:
    if (label := _identifier().classify(f" {text} ")[0]) in _WIDELY_USED:
        return str(label)
    ranked = [(_MACROLANGUAGE.get(label, label), score) for label, score in _identifier().rank(f" {text} ")]
    if ranked[0][1] == ranked[-1][1]:  # no letters that it knows
        return UNDETERMINED
    (best, best_score), (usual, usual_score) = ranked[0], next(pair for pair in ranked if pair[0] in _WIDELY_USED)
    if best_score - usual_score <= margin * math.sqrt(len(text.encode())):
        return str(usual)
    # One name or invented word can outweigh a short sentence's letters, but not its other words.
    english = _everyday_share(text, "en")
    is_mostly_english = english >= _MOSTLY_EVERYDAY and english > _everyday_share(text, best)
    return "en" if is_mostly_english or _is_all_english(text, rival=best) else str(best)


def _is_all_english(text: str, rival: str) -> bool:
    """Whether every word is known in English, and together they are commoner there than in the rival language."""
    words = [word for word in text.split() if len(word) > 1]
    are_known = text.isascii() and all(zipf(word) > _KNOWN_ZIPF for word in words)
    return are_known and sum(zipf(word) - everyday_zipf(word, rival) for word in words) > 0


def _everyday_share(text: str, language: str) -> float:
    """How many of the words are in everyday use in a language. Very short ones are, by chance, in most."""
    words = [word for word in text.split() if len(word) > 2]
    return sum(everyday_zipf(word, language) >= _EVERYDAY_ZIPF for word in words) / max(1, len(words))


@cache
def _marker_words() -> dict[str, frozenset[str]]:
    marked = INSTALLED.having("marker_words")
    return {code.replace("-latn", "-Latn"): marked[code].marker_words for code in sorted(marked, key="en".__ne__)}


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    identifier.set_languages(set(identifier.labels) - set(_IGNORED.split()))
    identifier.nb_pc[identifier.nb_classes.index("en")] += _ENGLISH_MARGIN  # its log prior
    return identifier
