"""What the bundled model reads in place of a raw post, in training and in use alike."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from connote.text.fold import ENTITY, unescape
from connote.text.links import without_addresses
from connote.text.unmask import unmask

PARENT_TOKENS = 40


class Mark(StrEnum):
    """Tokens that tell the model what the graph knows. They are private-use characters, which posts lose."""

    NONE = ""
    SLUR = "\ue000"  # before the name of the group that a slur insults
    SLOGAN = "\ue001"  # before the plain wording of a slogan, trope or symbol
    GROUP = "\ue002"  # before the name of a protected group that the model may not know
    TERM = "\ue003"  # before a term whose sense is in doubt, which its two meanings follow
    CODED = "\ue004"
    INNOCENT = "\ue005"
    END = "\ue006"
    PARENT = "\ue007"
    REPLY = "\ue008"


class Piece(NamedTuple):
    """A stretch of a post about which the model answers separately."""

    text: str
    mark: Mark = Mark.NONE


class Passage(NamedTuple):
    pieces: tuple[Piece, ...]
    language: str
    parent: tuple[Piece, ...] = ()


class Tokens(NamedTuple):
    ids: list[int]
    pieces: list[int]  # the index of each token's piece
    parent_ids: list[int]  # to stand before each window of `ids`
    text: str
    offsets: list[tuple[int, int]]

    def text_in(self, window: slice) -> str:
        offsets = self.offsets[window]
        return self.text[offsets[0][0] : offsets[-1][1]].strip() if offsets else ""


_NOISE = re.compile(r"#(?=\w)|[\ue000-\uf8ff\ud800-\udfff]")
_REPEATED_MARK = re.compile(r"([^\w\s()])(?: ?\1)+")
_REPEATED_EMOJI = re.compile(r"([^\w\x00-\x7f]{1,2}?)\1+")
_SPACE_BEFORE_STOP = re.compile(r" (?=[,.!?:;])")
_SKIN_TONE = re.compile(r"_(?:medium-)?(?:light|dark|medium)_skin_tone")
_GLOSS = re.compile(r"(?:an? |the )?((?:[^\s;]+ ?){1,6})", re.IGNORECASE)
_LONGEST_GLOSS = 60


def with_meanings(term: str, coded: str, innocent: str) -> list[Piece]:
    """A term followed by its two meanings. The model gives its sense on the first piece."""
    meanings = [Piece(_gloss(coded), Mark.CODED), Piece(_gloss(innocent), Mark.INNOCENT)]
    return [Piece(term, Mark.TERM), *meanings, Piece("", Mark.END)]


def tokens_of(passage: Passage, tokenizer: Any) -> Tokens:
    text, ends = _joined(passage.pieces, passage.language)
    encoding = tokenizer.encode(text, add_special_tokens=False)
    offsets, parent_ids = encoding.offsets, []
    if passage.parent:
        parent, _ = _joined(passage.parent, passage.language)
        *opening, closing = tokenizer.encode(f"{Mark.PARENT} {parent} {Mark.REPLY}", add_special_tokens=False).ids
        parent_ids = [*opening[:PARENT_TOKENS], closing]
    return Tokens(encoding.ids, [bisect_right(ends, end - 1) for _, end in offsets], parent_ids, text, offsets)


def text_of(passage: Passage) -> str:
    return _joined(passage.pieces, passage.language)[0].strip()


def simplified(text: str, language: str) -> str:
    """In lower case, with disguises undone, emoji named, and no links or handles."""
    text = without_addresses(_NOISE.sub(" ", ENTITY.sub(lambda entity: unescape(entity[0]), text)))
    if not text.isascii():
        text = _name_emoji(_REPEATED_EMOJI.sub(r"\1", text))
    text = unmask(text, language)
    return _SPACE_BEFORE_STOP.sub("", " ".join(_REPEATED_MARK.sub(r"\1", text).split()))


def _joined(pieces: Sequence[Piece], language: str) -> tuple[str, list[int]]:
    """The pieces as one simplified text, and where each ends in it."""
    text, ends, spaced = "", [], False
    for written, mark in pieces:
        words = simplified(written, language)
        if mark:
            text += f" {mark} {words}"
        elif words:
            text += " " * ((spaced or _parts_words(written[0])) and words[0] not in ",.!?:;") + words
        spaced = bool(mark) or (_parts_words(written[-1]) if written else spaced)
        ends.append(len(text))
    return text, ends


def _parts_words(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) == "So"  # an emoji becomes a word of its own


def _gloss(meaning: str) -> str:
    opening = _GLOSS.match(meaning.strip())
    return opening[1][:_LONGEST_GLOSS].rstrip(" ,.") if opening else ""


def _name_emoji(text: str) -> str:
    from emoji import replace_emoji

    return replace_emoji(text, lambda _, about: f" {_SKIN_TONE.sub('', about['en']).strip(':').replace('_', ' ')} ")
