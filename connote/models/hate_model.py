"""The bundled model: a multilingual encoder that also answers questions about a post, and about each piece of it."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from connote.errors import ConnoteError
from connote.models.encoder import BUNDLED, Encoder, Floats, Readings, each_distinct, read_manifest, unit
from connote.models.ngrams import evidence
from connote.models.passages import Mark, Passage, Piece, Tokens, tokens_of
from connote.text.identify import UNDETERMINED, language_of

HEADS, PROJECTION, NGRAMS = "heads.json", "projection.npy", "ngrams.npy"
SPAN, ATTACKED, CODED = range(3)  # the questions on each token; `Reading.pieces` has the first two

# Each further window is another chance of a false alarm, so the most hateful one needs better odds.
_DOUBT_PER_WINDOW = 0.5
_MOST_FROM_NGRAMS = 1.0  # logits, so that a word alone never outweighs its sentence
_NARROWED_BY = 34  # tokens
_MOST_REMEMBERED = 10_000
_NO_STATES = np.empty(0, np.float32)
_NOT_IN_LATIN_LETTERS = ("ar", "hi", "ko", "ru", "zh")


class Block(msgspec.Struct):
    """Four layers and a head. Reading stops at the first block whose logits lie beyond its bounds."""

    file: str
    harmless_below: float
    hateful_above: float
    sense_beyond: float


class Heads(msgspec.Struct):
    blocks: list[Block]
    kinds: list[str]
    groups: list[str]
    shifts: dict[str, float]  # for each language that it reads, what calibration adds to the hate logit


class Reading(NamedTuple):
    """Probabilities. Kinds and groups say how the post would attack, and whom, if it is hateful."""

    hate: float
    about_hate: float  # whether it talks about hate, as testimony and rebuttal do
    kinds: dict[str, float]
    groups: dict[str, float]
    pieces: Floats  # logits, a row for each piece; NaN for one with no words


class Answers(NamedTuple):
    """One block's logits for one window."""

    block: Block
    post: Floats
    tokens: Floats
    states: Floats

    @property
    def hate(self) -> float:
        return float(self.post[0])


class HateModel(Encoder):
    def __init__(self, folder: Path = BUNDLED) -> None:
        super().__init__(folder)
        try:
            self.heads = msgspec.json.decode((folder / HEADS).read_bytes(), type=Heads)
        except (OSError, msgspec.DecodeError) as error:
            raise ConnoteError(f"{folder} holds no readable {HEADS}; train the classifier again") from error
        self._files = [block.file for block in self.heads.blocks]
        # A post that was read for its vector is not run again for its verdict.
        self._remembered: dict[tuple[int, ...], list[Answers]] = {}

    def reads(self, language: str) -> bool:
        return self._shift(language) is not None

    def read(self, texts: Sequence[str]) -> Readings:
        """Each text as written, through the whole depth of the model. Its features are each block's mean state."""
        found = each_distinct(lambda text: self._encoded(text, len(self.heads.blocks)), texts)
        states = np.array([means for means, _ in found], np.float32).reshape(-1, len(self._files), self.dimensions)
        vectors = np.array([self._projected(means[0]) for means in states], np.float32).reshape(-1, self.dimensions)
        features = states.reshape(len(texts), len(self._files) * self.dimensions)
        return Readings(vectors, np.array([hate for _, hate in found], np.float32), features)

    def judge(self, passages: Sequence[Passage]) -> list[Reading]:
        """Reads each passage until it is plain whether it is hateful."""
        return each_distinct(self._reading, passages)

    def senses(self, passages: Sequence[Passage]) -> list[float]:
        """The log-odds that each passage's marked term has its hateful sense, read until that is plain."""
        return each_distinct(self._sense, passages)

    def _vector_of(self, text: str) -> Floats:
        """From the first block alone, which serves retrieval at a third of the cost."""
        means, _ = self._encoded(text, depth=1)
        return self._projected(means[0])

    def _projected(self, state: Floats) -> Floats:
        return unit(state @ self._projection[:-1] + self._projection[-1])

    @cached_property
    def _projection(self) -> Floats:
        return np.asarray(np.load(self.folder / PROJECTION), np.float32)

    def _encoded(self, text: str, depth: int) -> tuple[Floats, float]:
        """The mean state after each of the first blocks, and the last one's chance of hate."""
        if len(self._remembered) > _MOST_REMEMBERED:
            self._remembered = {}
        passage = Passage((Piece(text),), language_of(text))
        last, sums, length = [], np.zeros((depth, self.dimensions), np.float32), 0
        tokens = tokens_of(passage, self._runtime.tokenizer)
        for ids, window in self._windows(tokens):
            answers = list(islice(self._run(ids, tokens.text_in(window)), depth))
            sums += [each.states.sum(axis=0) for each in answers]
            length += len(ids)
            self._remembered[ids] = [each._replace(states=_NO_STATES) for each in answers]
            last.append(answers[-1])
        return sums / np.float32(length), self._chance_of_hate(last, passage.language)

    def _sense(self, passage: Passage) -> float:
        runtime = self._runtime
        tokens = tokens_of(passage, runtime.tokenizer)
        term = [at for at, piece in enumerate(tokens.pieces) if passage.pieces[piece].mark is Mark.TERM]
        start = max(0, min(term[0] - runtime.room // 3, len(tokens.ids) - runtime.room))
        ids = (*runtime.opening, *tokens.ids[start : start + runtime.room], *runtime.closing)
        first = len(runtime.opening) + term[0] - start
        for answers in self._run(ids):
            logit = float(answers.tokens[first : first + len(term), CODED].mean())
            if abs(logit) > answers.block.sense_beyond:
                break
        return logit

    def _reading(self, passage: Passage) -> Reading:
        tokens = tokens_of(passage, self._runtime.tokenizer)
        first = len(self._runtime.opening) + len(tokens.parent_ids)
        logits, read = np.zeros((len(tokens.ids), CODED), np.float32), []
        for ids, window in self._windows(tokens):
            known = self._remembered.get(ids, ())
            for answers in chain(known, islice(self._run(ids, tokens.text_in(window)), len(known), None)):
                if not answers.block.harmless_below <= answers.hate <= answers.block.hateful_above:
                    break
            read.append((answers, window))
        read.sort(key=lambda each: each[0].hate)
        worst = read[-1][0]
        for answers, window in read:
            logits[window] = answers.tokens[first : first + window.stop - window.start, :CODED]
            if answers is not worst and answers.hate < 0:
                logits[window] = np.minimum(logits[window], answers.hate)
        attacks = [answers.post for answers, _ in read if answers is worst or answers.hate > 0]
        _, about_hate, *chances = _sigmoid(np.max(attacks, axis=0)).tolist()
        return Reading(
            self._chance_of_hate([answers for answers, _ in read], passage.language),
            about_hate,
            dict(zip(self.heads.kinds, chances, strict=False)),
            dict(zip(self.heads.groups, chances[len(self.heads.kinds) :], strict=True)),
            _mean_by_piece(logits, tokens.pieces, len(passage.pieces)),
        )

    def _windows(self, tokens: Tokens) -> Iterator[tuple[tuple[int, ...], slice]]:
        runtime = self._runtime
        windows = runtime.windows(tokens.ids, len(tokens.parent_ids))
        if len(windows) > 1:  # among many sentences, one attack stands out better in a narrower window
            windows = runtime.windows(tokens.ids, max(len(tokens.parent_ids), _NARROWED_BY))
        for window in windows:
            yield (*runtime.opening, *tokens.parent_ids, *tokens.ids[window], *runtime.closing), window

    def _run(self, ids: tuple[int, ...], text: str = "") -> Iterator[Answers]:
        """Each block's answers. Those on the post are the mean over its heads so far, which errs less than any one."""
        states, posts = np.array([ids], np.int64), []
        from_ngrams = min(evidence(text, self._ngram_weights), _MOST_FROM_NGRAMS) if text else 0.0
        for depth, (block, session) in enumerate(zip(self.heads.blocks, self._runtime.sessions, strict=True), 1):
            states, post, tokens = session.run(None, {"input": states})
            posts.append(post[0])
            mean = sum(posts[1:], posts[0]) / depth
            # N-grams cannot tell a word's use from its mention, so they count less in talk about hate.
            mean[0] += from_ngrams * _sigmoid(-mean[1])
            yield Answers(block, mean, tokens[0], states[0])

    @cached_property
    def _ngram_weights(self) -> NDArray[np.float16]:
        return np.asarray(np.load(self.folder / NGRAMS), np.float16)

    def _chance_of_hate(self, windows: Sequence[Answers], language: str) -> float:
        logit = max(answers.hate for answers in windows) - _DOUBT_PER_WINDOW * math.log(len(windows))
        return float(_sigmoid(logit + (self._shift(language) or 0)))

    def _shift(self, language: str) -> float | None:
        """A region makes no difference to the model, and being written in Latin letters does."""
        base, *subtags = ("en" if language == UNDETERMINED else language.lower()).split("-")
        is_romanised = "latn" in subtags and base in _NOT_IN_LATIN_LETTERS
        return self.heads.shifts.get(f"{base}-Latn" if is_romanised else base)


def open_encoder(folder: Path) -> Encoder:
    return HateModel(folder) if read_manifest(folder).scores_hate else Encoder(folder)


def _mean_by_piece(logits: Floats, pieces: list[int], count: int) -> Floats:
    sums = np.zeros((count, logits.shape[1]), np.float32)
    np.add.at(sums, pieces, logits)
    sizes = np.bincount(pieces, minlength=count)[:, None]
    return np.divide(sums, sizes, out=np.full_like(sums, np.nan), where=sizes > 0)


def _sigmoid(logits: Floats | float) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)
