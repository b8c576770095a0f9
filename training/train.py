"""Runs the recipe's stages, and resumes after the last that finished."""

import logging
import random
from dataclasses import replace
from pathlib import Path

from training.batches import fits
from training.curriculum import Curriculum
from training.examples import Example
from training.fit import Learner
from training.recipe import STAGES

log = logging.getLogger(__name__)

_SURELY_FITS = 200  # characters
# An example is kept with this chance, plus its error times the slope. An attack also teaches its kind and its target.
_KEPT_IF_EASY, _KEPT_IF_EASY_ATTACK, _SLOPE = 0.15, 0.3, 3.0
# Those kept stand in for those dropped. In full they would leave the odds of hate as drawn; less favours hard cases.
_STANDING_IN = 0.7
_SCREENING_DEPTH = 1  # the first block errs on nearly all that the whole network does, at a third of the cost


def train(data: Path, checkpoints: Path) -> Learner:
    learner, curriculum = Learner(), Curriculum(data)
    checkpoints.mkdir(parents=True, exist_ok=True)
    for stage in STAGES:
        # Drawn for a finished stage too, so that the next one carries on through each set.
        examples = curriculum.examples(stage)
        if (checkpoint := checkpoints / f"{stage.name}.pt").exists():
            learner.load(checkpoint)
            continue
        examples = [each for each in examples if len(each.text) < _SURELY_FITS or fits(each, learner.tokenizer)]
        rng = random.Random(stage.name)
        examples = mostly_hard(learner, examples, rng)
        rng.shuffle(examples)
        log.info("stage %s: %d examples", stage.name, len(examples))
        learner.learn(examples, stage.rates)
        learner.save(checkpoint)
    return learner


def mostly_hard(learner: Learner, examples: list[Example], rng: random.Random) -> list[Example]:
    """Importance sampling: screening an example costs a tenth as much as learning from it."""
    screened = [example for example in examples if "hate" in example.labels and not example.translation]
    kept = [example for example in examples if "hate" not in example.labels or example.translation]
    for example, error in learner.errors(screened, _SCREENING_DEPTH):
        chance = min(1, (_KEPT_IF_EASY_ATTACK if example.is_hateful else _KEPT_IF_EASY) + _SLOPE * error)
        if rng.random() < chance:
            kept.append(replace(example, weight=example.weight / chance**_STANDING_IN))
    log.info("kept %d of %d examples", len(kept), len(examples))
    return kept
