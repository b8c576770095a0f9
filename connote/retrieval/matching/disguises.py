"""Deciding whether text that sounds like a name is that name. A real word is never a disguise of another."""

import html
import re
from functools import lru_cache
from itertools import product

from connote.retrieval.matching.alphabet import GAPS, HIDING_SIGNS, as_latin
from connote.retrieval.matching.real_words import QUANTITY, is_far_rarer, is_own_word, is_real
from connote.retrieval.matching.spellings import Spelling, is_disguisable, misspellings
from connote.retrieval.mention import How
from connote.text.fold import HAN, fold
from connote.text.leet import LEET
from connote.text.words import (
    everyday_zipf,
    is_word,
    zipf,
)

_SENTENCE_BREAK = re.compile(r"[.,;:?\"]\s|\s[-\"/]|[,;:?、。]|\n\s*\n|\.\.|--")
# Russian, Arabic and Hindi are written with or without ё, hamza, vowel signs and nukta.
_OPTIONAL_MARKS = re.compile("[а-яё]+|[\u0621-\u063f\u0641-\u0652]+|[\u0900-\u097f]+")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_REPEATS = re.compile(r"(.)(?=\1)")
_RUNS = re.compile(r"(.)\1*")
_STARS = re.compile(r"\*+")
_LONGEST_CHANCE_SPLIT = 5
_COMMON_SYLLABLE_ZIPF = 4.0
_COMMON_CHARACTER_ZIPF = 4.6
_ACCENT_ZIPF_GAP = 0.5
_MOST_STRETCHED_RUNS = 5
_BY_DIRECTNESS = ("exact", "inflected", "disguised")


def most_direct(text: str, spellings: list[Spelling]) -> list[tuple[How, Spelling]]:
    """Of the spellings that `text` sounds like, those that it writes most directly, by falling prior."""
    lower = text.lower()
    if listed := [spelling for spelling in spellings if spelling.how == "exact" and spelling.form.lower() == lower]:
        named: list[tuple[How, Spelling]] = [("exact", spelling) for spelling in listed]
    else:
        if lower.isascii() and lower.isalpha() and is_word(lower):  # the common case, settled quickly
            spellings = [spelling for spelling in spellings if spelling.form == lower]
        named = [(how, spelling) for spelling in spellings if (how := _how_written(text, spelling))]
    if len(named) < 2:
        return named
    best = min((how for how, _ in named), key=_BY_DIRECTNESS.index)
    named = [pair for pair in named if pair[0] == best]
    named.sort(key=lambda pair: (-pair[1].entry.prior, pair[1].entry.id))
    if best == "disguised":  # it can be only one of them
        from rapidfuzz.distance import OSA

        return [min(named, key=lambda pair: OSA.distance(_looks(lower), _looks(pair[1].form)))]
    return named


def _how_written(text: str, spelling: Spelling) -> How | None:
    """How `text` writes the spelling; None if it only sounds like it."""
    if text.isalpha() and text.lower() == spelling.form:
        return _as_listed([spelling.form], spelling)
    folded, form = fold(text), fold(spelling.form)
    words, expected = words_of(folded), words_of(form)
    if not is_spelled_out(words) and _SENTENCE_BREAK.search(folded) and not _SENTENCE_BREAK.search(form):
        return None
    if not any(map(str.isalpha, form)):
        return _number_or_emoji(text, spelling, words, expected)
    if words == expected:
        return _same_words(text, spelling, words)
    if HAN.search(folded + form):
        return "disguised" if _is_chinese_disguise("".join(words), "".join(expected), spelling) else None
    if spelling.how == "inflected" and len(folded.split()) > len(expected) and not is_spelled_out(words):
        return None  # the next word happens to spell an ending
    if _has_sign_for_vowel(folded, form, spelling):
        return "disguised"
    if _is_ordinary(text, folded, words, expected, spelling):
        return None
    letters, wanted = "".join(words), "".join(expected)
    if letters == wanted:
        if letters == text.lower() or not is_disguisable(spelling.entry):  # a phrase may be written as one word
            return spelling.how
        return None if spelling.language != "en" and is_word(letters) else "disguised"
    if not is_disguisable(spelling.entry):
        return None
    if spelling.rules.free_length and _squeezed(letters) == _squeezed(wanted):
        # Short words differ from each other by length alone, all the more with a suffix.
        is_distinct = len(letters) > 3 and (spelling.how == "exact" or len(spelling.name) > 5)
        return "inflected" if is_distinct and len(words) == len(expected) and not zipf(letters) else None
    if spelling.how == "disguised":  # pinyin is one disguise already
        return None
    if "*" in letters:
        return "disguised" if len(words) <= len(expected) and _is_starred(letters, wanted, spelling) else None
    if not letters.isascii():
        letters = "".join(words_of(fold(as_latin(text))))
    letters, wanted = as_latin(letters), as_latin(wanted)
    if sum(map(str.isalpha, letters)) * 4 < len(letters) or _reads_as_other_word(letters.translate(LEET), wanted):
        return None
    return (
        "disguised" if _is_restyled(letters, wanted) or (len(words) == 1 and _is_misspelt(letters, spelling)) else None
    )


def words_of(folded: str) -> list[str]:
    return GAPS.sub(" ", folded).split()


def is_spelled_out(words: list[str]) -> bool:
    return len(words) >= 3 and all(len(word) == 1 for word in words)


def _number_or_emoji(text: str, spelling: Spelling, words: list[str], expected: list[str]) -> How | None:
    if "".join(words) != "".join(expected):
        return None
    if not any(map(str.isdigit, "".join(words))):
        if not set(_SKIN_TONE.findall(spelling.form)) <= set(html.unescape(text)):
            return None
        return "exact" if text == spelling.form else "disguised" if "&" in text else "inflected"
    if text == spelling.form:
        return "exact"
    # With other separators "13/52" is a time, a price or a score, and only spaces spell a number out.
    as_listed = fold(text).replace(" ", "") == fold(spelling.form).replace(" ", "") and words == expected
    return "disguised" if as_listed or (is_spelled_out(words) and " " in text and "," not in text) else None


def _same_words(text: str, spelling: Spelling, words: list[str]) -> How | None:
    typed = words_of(text.replace("İ", "i").lower().replace("’", "'"))
    listed = words_of(spelling.form.replace("İ", "i").lower().replace("’", "'"))
    if typed == listed or _OPTIONAL_MARKS.fullmatch("".join(typed)):
        return _as_listed(listed, spelling)
    if typed == words and not HAN.search(text):  # typed without its accents, which may make it another word
        bare, accented = (everyday_zipf(each[0], spelling.language) for each in (typed, listed))
        is_other_word = len(typed) == 1 and (is_word(typed[0]) or (bare and bare > accented - _ACCENT_ZIPF_GAP))
        return None if is_other_word else _as_listed(listed, spelling)
    is_other_word = len(typed) == 1 and not HAN.search(text) and is_real(typed[0], spelling)
    return None if is_other_word else "disguised"


def _as_listed(words: list[str], spelling: Spelling) -> How | None:
    """A form that was made by rule may happen to be another word."""
    if spelling.how == "disguised":  # pinyin
        return None if all(zipf(word) >= _COMMON_SYLLABLE_ZIPF for word in words) else "disguised"
    if spelling.how == "inflected":
        word = words[-1]
        if spelling.unless_word and is_real(word, spelling):
            return None
        if len(words) == 1 and is_own_word(word, spelling):
            return None
    return spelling.how


def _is_chinese_disguise(letters: str, wanted: str, spelling: Spelling) -> bool:
    """The same characters set apart, or homophones that are too rare to have met by chance."""
    if letters == wanted:
        return True
    entry = spelling.entry
    if len(letters) != len(wanted) or len(letters) < 2 or spelling.how != "exact" or zipf(letters, "zh"):
        return False
    swapped = [char for char, listed in zip(letters, wanted, strict=True) if char != listed]
    if not entry.is_term or entry.ambiguity == "high" or not all(map(HAN.match, swapped)):
        return False
    kept = len(letters) - len(swapped)
    return kept >= 3 or all(zipf(char, "zh") < _COMMON_CHARACTER_ZIPF + kept / 2 - 0.5 for char in swapped)


def _is_ordinary(text: str, folded: str, words: list[str], expected: list[str], spelling: Spelling) -> bool:
    """Whether the text is other words, a number, or the name with a neighbour that happens to add no sound."""
    if QUANTITY.fullmatch(folded):
        return True
    if is_spelled_out(words):
        joined = "".join(words)
        return "'" in folded or (joined != "".join(expected) and is_real(joined, spelling))
    if text.isascii() and text.isalpha() and spelling.entry.kind == "slur" and spelling.language == "en":
        return is_real(folded, spelling, abroad=False)  # the post's language settles whether it is a foreign word
    if is_real(text.casefold(), spelling):
        return True
    if folded.endswith("'s") and "'" not in spelling.form:
        return True
    if "".join(words) == "".join(expected) and _is_split_as_disguise(folded, words):
        return False
    strange = (word.lstrip("@") for word in words if word not in expected)
    if all(not word or is_real(word, spelling) for word in strange):
        return True
    whole = _looks("".join(words))
    trimmed = [words[1:], words[:-1], [folded[1:]] * (folded[0] in "@!")]
    return any(part and _looks("".join(part)) == whole for part in trimmed)


def _is_split_as_disguise(folded: str, words: list[str]) -> bool:
    """Two words may spell a name by chance, as "go ok" does, but seldom with no space between them."""
    if len(words) < 2 or len(folded.split()) > 1 or "'" in folded:
        return False
    return "-" in folded or "_" in folded or len(folded) > _LONGEST_CHANCE_SPLIT or min(map(len, words)) == 1


def _has_sign_for_vowel(folded: str, form: str, spelling: Spelling) -> bool:
    """Any sign may hide a vowel, as in "z_rblin" and "z@rblin"."""
    if len(folded) != len(form) or len(form) < 4 or not (form.isalpha() and spelling.entry.is_term):
        return False
    changed = [place for place in range(len(form)) if folded[place] != form[place]]
    if len(changed) != 1 or changed[0] in (0, len(form) - 1) or form[changed[0]] not in "aeiou":
        return False
    if is_word(read := folded.translate(LEET)) and read != form:
        return False
    starred = f"{folded[: changed[0]]}*{folded[changed[0] + 1 :]}"
    return folded[changed[0]] in f"{HIDING_SIGNS}@!013" and _is_starred(starred, form, spelling)


def _is_starred(letters: str, wanted: str, spelling: Spelling) -> bool:
    if letters == "*".join(wanted):
        return True
    letters = letters.translate(LEET)
    shown = _STARS.sub("", letters)
    if letters[0] == "*" or (letters[-1] == "*" and len(letters) != len(wanted)):
        return False
    if len(shown) < 2 or (len(letters) != len(wanted) and (len(shown) < 3 or abs(len(letters) - len(wanted)) > 2)):
        return False
    rivals = spelling.rules.starred_words
    if wanted not in rivals and any(_fits(letters, rival) for rival in rivals):
        return False
    if len(shown) > 2 and shown == letters.rstrip("*") and (is_word(shown) or shown == spelling.name.lower()):
        return False  # a word with a footnote mark, or the end of *emphasis*
    if len(letters) == len(wanted):
        return _fits(letters, wanted)
    return bool(re.fullmatch(".+".join(map(re.escape, _STARS.split(_strokes(letters)))), _strokes(wanted)))


def _fits(starred: str, word: str) -> bool:
    return len(starred) == len(word) and all(
        shown == "*" or _looks(shown) == _looks(letter) for shown, letter in zip(starred, word, strict=True)
    )


def _is_restyled(letters: str, wanted: str) -> bool:
    """Whether the letters are all there, in leetspeak, look-alikes or stretched."""
    read, listed = letters.translate(LEET), wanted.translate(LEET)
    if len(_squeezed(listed)) < 3:
        return read == listed
    if len(read) == len(listed) and _strokes(read) == _strokes(listed):
        return letters == wanted or not letters.isalpha() or (len(letters) > 3 and is_far_rarer(letters, wanted))
    if letters[-2:].isdigit():  # a name with a number after it, and no leetspeak
        return False
    runs, listed_runs = ([run[0] for run in _RUNS.finditer(each)] for each in (read, listed))
    if len(runs) != len(listed_runs) or not all(map(str.startswith, map(_strokes, runs), map(_strokes, listed_runs))):
        return False
    return max(map(len, runs)) > 2 or is_far_rarer(letters, wanted)


def _is_misspelt(letters: str, spelling: Spelling) -> bool:
    if len(letters) < 3 + (not letters.isalpha()) or not is_far_rarer(letters, spelling.form.lower()):
        return False
    read = letters.translate(LEET)
    return any(
        read == each or (len(each) > 5 and _squeezed(read) == _squeezed(each)) for each in misspellings(spelling)
    )


def _reads_as_other_word(read: str, wanted: str) -> bool:
    """Undone, "5p1ce" is "spice", and "goood" is nearer to "good" than to "god"."""
    if read == wanted:
        return False
    runs = [run[0] for run in _RUNS.finditer(read)]
    if sum(len(run) > 1 for run in runs) > _MOST_STRETCHED_RUNS:
        return False
    shortened = {"".join(parts) for parts in product(*({run[:1], run[:2]} for run in runs))}
    rivals = [word for word in shortened - {wanted} if len(word) > len(wanted) or wanted not in shortened]
    is_plural_word = read.endswith("s") and len(read) > 4 and read[:-1] not in wanted and is_word(read[:-1])
    return (
        is_word(read) or is_plural_word or any(zipf(word) > max(zipf(wanted), _COMMON_SYLLABLE_ZIPF) for word in rivals)
    )


@lru_cache(maxsize=4096)
def _looks(letters: str) -> str:
    """The letters as the eye takes them: leetspeak undone, upright strokes alike, and each run as one."""
    return _squeezed(_strokes(letters.translate(LEET)))


def _strokes(letters: str) -> str:
    return letters.replace("l", "i")


def _squeezed(letters: str) -> str:
    return _REPEATS.sub("", letters)
