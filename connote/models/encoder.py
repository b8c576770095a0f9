"""Sentence encoders, exported to ONNX so that they run without torch."""

import hashlib
import json
import os
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from connote.cores import cores, workers
from connote.errors import ConnoteError
from connote.models.windows import windows

BUNDLED = Path(__file__).parent.parent / "data" / "model"
MODEL, TOKENIZER, MANIFEST = "model.onnx", "tokenizer.json", "encoder.json"
FORMAT = 2

Floats = NDArray[np.float32]
Given = TypeVar("Given")
Result = TypeVar("Result")


class Readings(NamedTuple):
    vectors: Floats
    """One row of unit length for each text."""
    hate: Floats | None
    """Each text's probability of being hateful as written; None from an encoder that only gives vectors."""
    features: Floats
    """What a classifier can learn from: the vectors, or more where the model has more to give."""


class Manifest(NamedTuple):
    format: int
    fingerprint: str
    dimensions: int
    window: int
    """The most tokens that the model reads at once."""
    scores_hate: bool
    """Such a folder is opened as a `HateModel`."""


class Runtime:
    """A folder's tokenizer and ONNX sessions, loaded."""

    def __init__(self, folder: Path, files: Sequence[str], window: int) -> None:
        from tokenizers import Tokenizer

        try:
            self.sessions = [open_session(folder / name) for name in files]
            self.tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        except Exception as error:  # neither library raises anything narrower
            raise ConnoteError(f"the encoder in {folder} cannot be loaded ({error}); export it again") from error
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        sample = self.tokenizer.encode("a")
        words = [at for at, special in enumerate(sample.special_tokens_mask) if not special]
        self.opening, self.closing = sample.ids[: words[0]], sample.ids[words[-1] + 1 :]
        self.room = window - len(self.opening) - len(self.closing)
        self._stops = {self.tokenizer.token_to_id(mark) for mark in ".!?。।"}

    def windows(self, tokens: list[int], taken: int = 0) -> list[slice]:
        """The stretches of a text that are read in turn, when `taken` places in each are needed for something else."""
        return list(windows(tokens, self.room - taken, self._stops))


class Encoder:
    """An exported model in a folder. It loads on first use, and threads may share it.

    Each text is run on its own, so that its result never depends on the rest of the batch.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._manifest = read_manifest(folder)
        self.fingerprint = self._manifest.fingerprint
        self.dimensions = self._manifest.dimensions
        self._files: Sequence[str] = (MODEL,)
        self._loading = threading.Lock()
        self._loaded: Runtime | None = None

    def embed(self, texts: Sequence[str]) -> Floats:
        """Each text's vector, of unit length. A long text's is the mean over its windows."""
        return np.array(each_distinct(self._vector_of, texts), np.float32).reshape(len(texts), self.dimensions)

    def read(self, texts: Sequence[str]) -> Readings:
        vectors = self.embed(texts)
        return Readings(vectors, None, vectors)

    @property
    def _runtime(self) -> Runtime:
        with self._loading:
            self._loaded = self._loaded or Runtime(self.folder, self._files, self._manifest.window)
            return self._loaded

    def _vector_of(self, text: str) -> Floats:
        runtime = self._runtime
        text = text.encode(errors="ignore").decode()  # the tokenizer refuses lone surrogates
        tokens = runtime.tokenizer.encode(text, add_special_tokens=False).ids
        parts = [runtime.opening + tokens[window] + runtime.closing for window in runtime.windows(tokens)]
        run = runtime.sessions[0].run
        return unit(sum(run(None, {"input_ids": np.array([ids], np.int64)})[0][0] * len(ids) for ids in parts))


def each_distinct(work: Callable[[Given], Result], items: Sequence[Given]) -> list[Result]:
    """The work done once for each distinct item, on all cores."""
    distinct = list(dict.fromkeys(items))
    spread = workers().map if min(len(distinct), cores()) > 1 else map
    results = dict(zip(distinct, spread(work, distinct), strict=True))
    return [results[item] for item in items]


def unit(vector: Any) -> Floats:
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


def write_manifest(folder: Path, *, dimensions: int, window: int, scores_hate: bool) -> None:
    """Completes an export, once its other files are in the folder."""
    digest = hashlib.sha256(f"{FORMAT} {window}".encode())
    for path in sorted(set(folder.iterdir()) - {folder / MANIFEST}):
        digest.update(path.read_bytes())
    manifest = Manifest(FORMAT, digest.hexdigest()[:16], dimensions, window, scores_hate)
    (folder / MANIFEST).write_text(json.dumps(manifest._asdict(), indent=2) + "\n", encoding="utf-8")


def read_manifest(folder: Path) -> Manifest:
    try:
        fields = json.loads((folder / MANIFEST).read_bytes())
        if fields["format"] > FORMAT:
            raise ConnoteError(f"the encoder in {folder} was exported by a newer connote; upgrade connote")
        return Manifest(**fields)
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise ConnoteError(f"{folder} holds no readable {MANIFEST}; export the encoder again") from error


def open_session(path: Path) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # A post is too short to share between cores; whole posts on separate threads scale better.
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False
    slower = ["SkipLayerNormFusion"]  # takes five times as long as the two steps that it joins
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"], disabled_optimizers=slower)
