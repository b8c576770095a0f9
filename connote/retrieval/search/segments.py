"""A segment: the vectors and word counts of some texts, in memory or in one file. It never changes.

Rows are keyed by the hash of their text, so a row is never out of date: it is only missing, or no longer wanted.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from connote.files.replacing import replacing
from connote.models.encoder import Encoder
from connote.retrieval.search.ann import Sketches
from connote.retrieval.search.bm25 import WordCounts
from connote.retrieval.search.vectors import Grid, Rows, on_grid
from connote.text.tokens import tokenise

Keys = NDArray[np.int64]

FORMAT = 3  # rises with any change to the layout, or to what `tokenise` gives


@dataclass(frozen=True)
class Segment:
    encoder: str  # the fingerprint of the one that made the vectors
    keys: Keys
    vectors: Grid
    counts: WordCounts
    sketches: Sketches | None = None

    def __len__(self) -> int:
        return len(self.keys)

    @classmethod
    def of(cls, texts: dict[int, str], encoder: Encoder) -> "Segment":
        vectors = encoder.embed(list(texts.values()))
        counts = WordCounts.of(map(tokenise, texts.values()))
        return cls(encoder.fingerprint, np.array(list(texts), np.int64), on_grid(vectors).astype(np.int16), counts)

    def joined(self, other: "Segment") -> "Segment":
        if not (self and other):
            return self or other
        keys, vectors = np.concatenate([self.keys, other.keys]), np.concatenate([self.vectors, other.vectors])
        return Segment(self.encoder, keys, vectors, WordCounts.joined([self.counts, other.counts]))

    def sketched(self) -> "Segment":
        return replace(self, sketches=Sketches.of(self.vectors))

    def take(self, rows: Rows) -> "Segment":
        """These rows, given in order."""
        if len(rows) == len(self):
            return self
        sketches = self.sketches.take(rows) if self.sketches and len(rows) else None
        return Segment(self.encoder, self.keys[rows], self.vectors[rows], self.counts.take(rows), sketches)

    @classmethod
    def load(cls, path: Path) -> "Segment | None":
        """None if the file is missing, of another format, or fails the zip's checksums."""
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
                if stored["format"] != FORMAT:
                    return None
                keys, words = stored["keys"], stored["words"]
                matrix = csc_array((stored["counts"], stored["rows"], stored["ends"]), shape=(len(keys), len(words)))
                sketches = Sketches(stored["points"], stored["codes"]) if stored["is_sketched"] else None
                return cls(str(stored["encoder"]), keys, stored["vectors"], WordCounts(words, matrix), sketches)
        except MemoryError:  # a sound file, which took long to make, must not be replaced for this
            raise
        except Exception:  # zipfile and numpy raise a dozen kinds of error for damage, and the cure is the same
            return None

    def save(self, path: Path) -> None:
        sketches: dict[str, Any] = (
            {"points": self.sketches.points, "codes": self.sketches.codes} if self.sketches else {}
        )
        with replacing(path) as draft, draft.open("wb") as file:
            np.savez(
                file,
                format=FORMAT,
                encoder=self.encoder,
                keys=self.keys,
                vectors=self.vectors,
                words=self.counts.words,
                counts=self.counts.matrix.data,
                rows=self.counts.matrix.indices,
                ends=self.counts.matrix.indptr,
                is_sketched=bool(sketches),
                **sketches,
            )


def places(keys: Keys, among: Keys) -> Rows:
    """Where each key is among the others, or -1. For a million keys, this is four times as quick as `np.isin`."""
    found = np.full(len(keys), -1)
    if len(among):
        asked, held = np.argsort(keys), np.argsort(among)
        found[asked] = held[np.searchsorted(among[held], keys[asked]).clip(max=len(among) - 1)]
        found[among[found] != keys] = -1
    return found


def locate(wanted: Keys, segments: Sequence[Segment]) -> tuple[list[Rows], Rows]:
    """The rows of each segment that hold wanted keys, each key once; and where in `wanted` those rows' keys are."""
    ends = np.cumsum([len(segment) for segment in segments])
    found = places(wanted, np.concatenate([segment.keys for segment in segments]))
    wanted_as = np.full(ends[-1], -1)
    wanted_as[found[found >= 0]] = np.flatnonzero(found >= 0)
    return [np.flatnonzero(share >= 0) for share in np.split(wanted_as, ends[:-1])], wanted_as[wanted_as >= 0]
