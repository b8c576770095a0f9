"""Examples as tensors, packed several to a row."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor

from connote.models.passages import tokens_of
from training.examples import PIECE_QUESTIONS, POST_QUESTIONS, Example, Labels
from training.network import WINDOW, Packed
from training.vocabulary import CLOSING, OPENING, PADDING

ROWS = 20
_OUTSIDE = -1  # the piece of a token that is in none
_LONGEST_CUT = 1.4 * WINDOW


class Encoded(NamedTuple):
    example: Example
    ids: list[int]
    pieces: list[int]


class Batch(NamedTuple):
    """A label that is not known is NaN."""

    examples: list[Example]
    packed: Packed
    post_labels: Tensor
    token_labels: Tensor
    token_weights: Tensor  # each piece counts once, however long it is


def encode(example: Example, tokenizer: Tokenizer) -> Encoded:
    ids, pieces, parent, *_ = tokens_of(example.passage, tokenizer)
    room = WINDOW - len(parent) - 2
    outside = [_OUTSIDE] * (len(parent) + 1)
    return Encoded(example, [OPENING, *parent, *ids[:room], CLOSING], [*outside, *pieces[:room], _OUTSIDE])


def fits(example: Example, tokenizer: Tokenizer) -> bool:
    """A hateful post that is cut much shorter may lose the words that earned its label."""
    return not example.is_hateful or len(tokens_of(example.passage, tokenizer).ids) <= _LONGEST_CUT


def batches(examples: Iterable[Example], tokenizer: Tokenizer) -> Iterator[Batch]:
    """Each example goes in the first row with room, and a batch ends when several in turn find none."""
    rows: list[list[Encoded]] = [[] for _ in range(ROWS)]
    waiting: list[Encoded] = []

    def place(post: Encoded) -> None:
        fitting = (row for row in rows if sum(len(other.ids) for other in row) + len(post.ids) <= WINDOW)
        next(fitting, waiting).append(post)

    for example in examples:
        place(encode(example, tokenizer))
        if len(waiting) >= ROWS // 2:
            yield batch_of(rows)
            rows, left, waiting = [[] for _ in range(ROWS)], waiting, []
            for post in left:
                place(post)
    if rows := [row for row in rows if row] + [[post] for post in waiting]:
        yield batch_of(rows)


def batch_of(rows: Sequence[Sequence[Encoded]]) -> Batch:
    examples: list[Example] = []
    cells, token_labels, token_weights = [], [], []
    unknown = _listed({}, PIECE_QUESTIONS)
    for row in rows:
        for example, ids, pieces in row:
            labels = [*(_listed(part.labels, PIECE_QUESTIONS) for part in example.parts), unknown]
            cells += [(token, position, len(examples)) for position, token in enumerate(ids)]
            token_labels += [labels[piece] for piece in pieces]
            token_weights += [1 / pieces.count(piece) for piece in pieces]
            examples.append(example)
        padding = -len(cells) % WINDOW
        cells += [(PADDING, 0, -1)] * padding
        token_labels += [unknown] * padding
        token_weights += [0.0] * padding
    packed = Packed(*torch.tensor(cells).view(-1, WINDOW, 3).unbind(-1))
    post_labels = torch.tensor([_listed(example.labels, POST_QUESTIONS) for example in examples])
    return Batch(examples, packed, post_labels, torch.tensor(token_labels), torch.tensor(token_weights))


def _listed(labels: Labels, questions: Sequence[str]) -> list[float]:
    return [labels.get(question, math.nan) for question in questions]
