"""From a trained network to the folder that ships: a smaller vocabulary, int8 weights and calibrated scores."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np
import wordfreq

from connote.classifiers.training.pretraining_overlap import HASHES, hashes_of
from connote.classifiers.verdict import KINDS
from connote.models.encoder import write_manifest
from connote.models.hate_model import HEADS, NGRAMS, PROJECTION, Block, HateModel, Heads
from training import export
from training.calibration import shifts
from training.curriculum import Curriculum
from training.examples import GROUPS
from training.fit import Learner
from training.frames import FOLDER, languages
from training.network import WIDTH, WINDOW
from training.ngrams import fitted_weights
from training.public_sets import read_sets, read_translations
from training.vocabulary import tokens_needed

# For each block: the hate logits below and above which reading stops, and the same for a term's sense.
EXITS = ((-2.2, 99.0, 1.5), (-1.5, 1.5, 1.0), (0.0, 0.0, 0.0))
_COMMON_WORDS = 30_000


def release(learner: Learner, data: Path, folder: Path) -> None:
    files = export.save(learner.words.weight, learner.network, tokens_needed(all_text(data)), folder)
    curriculum = Curriculum(data)
    np.save(folder / NGRAMS, fitted_weights(curriculum))
    np.save(folder / PROJECTION, export.with_bias(learner.network.projection))
    describe(folder, files, dict.fromkeys(languages(), 0.0))
    describe(folder, files, shifts(HateModel(folder), Curriculum(data, validation=True)))
    record_training_posts(curriculum)


def record_training_posts(curriculum: Curriculum) -> None:
    sets = (*curriculum.sets.values(), curriculum.graded)
    np.save(HASHES, np.unique(hashes_of(example.text for examples in sets for example in examples)))


def describe(folder: Path, files: Sequence[str], calibration: Mapping[str, float]) -> None:
    blocks = [Block(file, *bounds) for file, bounds in zip(files, EXITS, strict=True)]
    heads = Heads(blocks, list(KINDS), list(GROUPS), dict(calibration))
    (folder / HEADS).write_bytes(msgspec.json.format(msgspec.json.encode(heads), indent=0) + b"\n")
    write_manifest(folder, dimensions=WIDTH, window=WINDOW, scores_hate=True)


def all_text(data: Path) -> Iterator[str]:
    """What the vocabulary must cover: the training text, and each language's common words."""
    for examples in (*read_sets(data).values(), read_translations(data, set(languages()))):
        yield from (example.text.lower() for example in examples)
    yield from (path.read_text("utf-8").lower() for path in FOLDER.glob("*/*.txt"))
    for language in set(languages()) & set(wordfreq.available_languages()):
        yield " ".join(wordfreq.top_n_list(language, _COMMON_WORDS))
