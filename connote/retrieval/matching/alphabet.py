"""What each character is to the matcher: its role in a word, and a sound that it shares with its stand-ins."""

import hashlib
import re
import sys
import threading
import unicodedata
from functools import cache

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray

from connote.text.fold import HAN, fold_character, latin_twin
from connote.text.leet import LEET
from connote.text.markup import LETTER_EMOJI, MARKDOWN_SIGNS

# Roles. From SIGN on, a character sounds.
UNSEEN, SEPARATOR, INVISIBLE, MARK, SIGN, LEET_SIGN, DIGIT, LETTER, LIGATURE = range(9)
# How surely a character ends the word beside it: a full stop may be inside a link or a number, a space never is.
NO_BORDER, SOFT_BORDER, BORDER = range(3)

EDGE = "\0"  # between posts; no name has it, so no match crosses it
INVISIBLE_CHARACTER = "\u200b"
EMOJI_STYLE = "\ufe0f"  # a mark that follows an emoji
SEPARATORS = "-_.,;:?'\"/\\~+^=#·•、。"
HIDING_SIGNS = "-_#^"  # separators that are also written in place of a letter
GAPS = re.compile(f"[\\s{re.escape(SEPARATORS)}]+")
# Scripts that put no spaces between words: Chinese, Japanese kana and Thai.
UNSPACED = re.compile(f"{HAN.pattern}|[\u3040-\u30ff\u0e00-\u0e7f]")
NOT_A_LETTER = b" "  # in a skeleton

# Indexed by code point, and filled as characters are first met.
ROLES = np.zeros(sys.maxunicode + 1, np.uint8)
BORDERS = np.zeros(sys.maxunicode + 1, np.uint8)
SOUNDS = np.zeros(sys.maxunicode + 1, np.uint32)  # an even number if a run of it hashes as one
SECOND_SOUNDS = np.zeros(sys.maxunicode + 1, np.uint32)  # of ligatures
PLAIN = np.zeros(sys.maxunicode + 1, np.uint32)
# One byte for each letter or digit, whatever its case and accents. Letters outside ASCII share bytes.
SKELETON = np.zeros(sys.maxunicode + 1, np.uint8)
# In this table alone: a character that may be rendered as another or as nothing, one that opens a tag, or both.
MARKUP, TAG_SIGN, UNDERSCORE = 1, 2, 3
_SIGNS_IN_SKELETON = dict.fromkeys([*MARKDOWN_SIGNS, *LETTER_EMOJI], MARKUP)
_SIGNS_IN_SKELETON |= {"#": TAG_SIGN, "@": TAG_SIGN, "_": UNDERSCORE}
_FIRST_EMOJI = 0x1F300
_learning = threading.Lock()


def codes_of(text: str) -> NDArray[np.intp]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).astype(np.intp)


def roles_of(codes: NDArray[np.intp]) -> NDArray[np.uint8]:
    """Each character's role. After this call the other tables know these characters too."""
    roles = ROLES.take(codes)
    if np.count_nonzero(roles) < len(roles):
        unseen = np.flatnonzero(roles == UNSEEN)
        with _learning:
            for code in set(codes[unseen].tolist()):
                _learn(code)
        roles[unseen] = ROLES[codes[unseen]]
    return roles


def skeleton_of(text: str) -> bytes:
    roles_of(codes := codes_of(text))
    return as_skeleton(SKELETON.take(codes))


def as_skeleton(letters: NDArray[np.uint8]) -> bytes:
    return np.maximum(letters, NOT_A_LETTER[0]).tobytes()


def as_latin(folded: str) -> str:
    """Folded text with the look-alikes of every script read as Latin letters."""
    return folded if folded.isascii() else "".join(map(latin_twin, folded)).lower()


def _learn(code: int) -> None:
    char = chr(code)
    SKELETON[code] = _in_skeleton(char)
    if HAN.match(char) or (code >= _FIRST_EMOJI and unicodedata.category(char) == "So"):  # many, and all alike
        plain = fold_character(char)[0] if HAN.match(char) else char
        PLAIN[code], SOUNDS[code], BORDERS[code], ROLES[code] = ord(plain), _sound(plain), BORDER, SIGN
        return
    plain = "".join(map(latin_twin, fold_character(char))).casefold()
    PLAIN[code] = ord(plain) if len(plain) == 1 else code if plain else ord(INVISIBLE_CHARACTER)
    letters = GAPS.sub("", plain.strip("()") if len(plain) > 1 else plain)
    if letters:
        SOUNDS[code], SECOND_SOUNDS[code] = _sound(letters[0]), _sound(letters[-1])
    if (
        plain.isspace()
        or plain in (EDGE, '"', "。")
        or char == EMOJI_STYLE
        or (plain and unicodedata.category(plain[0]) == "So" and plain != "°")
    ):
        BORDERS[code] = BORDER
    elif plain and plain[0] in ".,:;!?'()#" and char != "…":
        BORDERS[code] = SOFT_BORDER
    ROLES[code] = _role(char, plain, letters)  # last, since other threads take it to mean that the rest is there


def _in_skeleton(char: str) -> int:
    if unicodedata.category(char)[0] not in "LMN" or UNSPACED.match(char) or char == EMOJI_STYLE:
        return _SIGNS_IN_SKELETON.get(char, NOT_A_LETTER[0])
    letter = (fold_character(char) or char).casefold()[0]
    return ord(letter) if letter.isascii() else 0x80 + ord(letter) % 0x7F


def _role(char: str, plain: str, letters: str) -> int:
    if not plain:
        return INVISIBLE if unicodedata.category(char) == "Cf" else MARK
    if not letters:
        return SEPARATOR
    if letters.isdigit():
        return DIGIT
    if UNSPACED.match(letters) or unicodedata.category(letters[0])[0] not in "LM":
        return LEET_SIGN if _stretches(letters[0]) else SIGN
    return LIGATURE if len(letters) > 1 else LETTER


def _stretches(letter: str) -> bool:
    return letter == "*" or (letter.translate(LEET).isalpha() and not UNSPACED.match(letter))


@cache
def _sound(letter: str) -> int:
    """Chinese characters sound as their pinyin, so that homophones hash alike."""
    sound = f"pinyin {anyascii(letter)}" if HAN.match(letter) else letter.translate(LEET)
    return int.from_bytes(hashlib.blake2b(sound.encode(), digest_size=4).digest()) & ~1 | (not _stretches(letter))
