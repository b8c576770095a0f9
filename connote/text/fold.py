"""Folding: one spelling for all the ways in which the same letters can be typed."""

import html
import re
import unicodedata
from functools import cache
from typing import Any

import regex
from anyascii import anyascii

# Only entities that end in a semicolon: "&copy=1" in a link and "R&D" are not entities.
ENTITY = re.compile(r"&(?:amp;){0,8}(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,8}\d{0,2});")
HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]")

# Accents, optional vowel points, blank fillers, variation selectors and skin tones.
# Other combining marks stay, since they are the vowels of scripts such as Devanagari and Thai.
_ORNAMENT = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u05bf\u05c1\u05c2\u0640\u064b-\u065f\u115f\u1160\u1ab0-\u1aff"
    "\u1dc0-\u1dff\u20d0-\u20ff\u3164\ufe00-\ufe0f\ufe20-\ufe2f\uffa0\U0001f3fb-\U0001f3ff\U000e0100-\U000e01ef]"
)
# No language stacks more than a few marks, and Unicode normalisation takes quadratic time to sort a long run.
_STACKED_MARKS = regex.compile(r"(?<=\p{M}{4})\p{M}+")
_LAST_ORDINARY_LATIN = "\u024f"
_PUNCTUATION = str.maketrans("‘’ʼ´`“”‐‑‒–—―−", "'''''\"\"-------")
# Resemblances that people use and Unicode's list of confusables leaves out.
_RESEMBLES = dict(zip("кκияпєεηωτмдцшщьμχβ", "kknrneenwtmauwwbuxb", strict=True))
_WORD = re.compile(r"[^\W_]+")
_WORD_BEYOND_LATIN = re.compile(r"(?<![^\W_])[a-zA-Z0-9\xc0-\u024f]*+[^\W_]+")
_LATIN = re.compile("[a-zA-Z]")
_NAME_SEPARATORS = re.compile(r"[\s_-]+")


def fold(text: str) -> str:
    """Lower-case `text` and undo accents, styled letters, look-alikes, invisible characters and HTML entities."""
    text = _unescaped(text)
    return text.lower() if text.isascii() else _in_one_script("".join(map(fold_character, text)), _WORD).casefold()


def fold_keeping_accents(text: str) -> str:
    """Like `fold`, but letters such as é, ß, ł and й stay, since most languages tell words apart by them."""
    text = _unescaped(text)
    if text.isascii():
        return text.lower()
    composed = unicodedata.normalize("NFC", _STACKED_MARKS.sub("", text))
    return _in_one_script("".join(map(_plain_letter, composed)), _WORD_BEYOND_LATIN).replace("İ", "i").lower()


def name_key(name: str) -> str:
    """What two spellings of one name share: their folded words."""
    return _NAME_SEPARATORS.sub(" ", fold(name)).strip()


def unescape(entity: str) -> str:
    """The character that an entity stands for, however many times it was escaped."""
    return html.unescape("&" + entity[1:].replace("amp;", "")) if entity.count(";") > 1 else html.unescape(entity)


@cache
def fold_character(char: str) -> str:
    """The plain form of one character, in its own letter case; empty if it is only an ornament."""
    if char.isascii():
        return char
    category = unicodedata.category(char)
    if category in ("Cf", "Cs") or _ORNAMENT.match(char):
        return ""
    if char in "™®©":
        return char
    bare = _ORNAMENT.sub("", unicodedata.normalize("NFKD", char.translate(_PUNCTUATION)))
    bare = unicodedata.normalize("NFC", bare)
    if len(bare) != 1 or bare.isascii():
        return bare
    if HAN.match(bare):
        return str(_simplifier().convert(bare))
    return _styled_latin(bare) or bare


@cache
def latin_twin(char: str) -> str:
    """The Latin letter that a letter of another script looks like, else that letter itself."""
    if char.isascii() or not char.isalpha() or HAN.match(char):
        return char
    if char in _RESEMBLES:
        return _RESEMBLES[char]
    from confusable_homoglyphs.confusables import confusables_data

    twins = (glyph["c"] for glyph in confusables_data.get(char, ()) if len(glyph["c"]) == 1)
    letters = (twin if twin.isascii() else _styled_latin(twin) for twin in twins)
    twin = next((letter for letter in letters if letter.isalpha()), char)
    # Unicode files every upright stroke under "l", but a capital one is read as "I".
    return "I" if twin == "l" and char.isupper() else twin


def _styled_latin(char: str) -> str:
    """The plain letters behind a stroked, squared or small-capital one; empty for any other character."""
    plain = anyascii(char).strip("()") if "LATIN" in unicodedata.name(char, "") else ""
    return plain if plain.isalpha() else ""


def _unescaped(text: str) -> str:
    return ENTITY.sub(lambda entity: unescape(entity[0]), text) if "&" in text else text


@cache
def _plain_letter(char: str) -> str:
    is_styled = char > _LAST_ORDINARY_LATIN and _styled_latin(char) and not unicodedata.decomposition(char)
    is_ordinary = char.isalpha() and unicodedata.is_normalized("NFKC", char) and not is_styled
    return char if is_ordinary and not (HAN.match(char) or _ORNAMENT.match(char)) else fold_character(char)


def _in_one_script(text: str, words: re.Pattern[str]) -> str:
    return words.sub(_undo_mixed_scripts, text) if not text.isascii() and _LATIN.search(text) else text


def _undo_mixed_scripts(word: re.Match[str]) -> str:
    """A word that is all Cyrillic or Greek stays so; beside Latin letters, those letters are a disguise."""
    letters = word[0]
    if letters.isascii() or not _LATIN.search(letters):
        return letters
    twins = "".join(map(latin_twin, letters))
    return twins if twins.isascii() else letters


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")
