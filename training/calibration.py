"""Shifts each language's hate logit, so that one threshold means the same in all of them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import logit

from connote import Post, Workspace
from connote.classifiers.default.classifier import DefaultClassifier
from connote.classifiers.default.scorer import ModelScorer
from connote.models.hate_model import HateModel
from connote.storage.settings import Settings
from training.curriculum import Curriculum
from training.examples import Example
from training.validation import composed_posts, real_posts

ORDINARY_FLAGGED = 0.008
_MOST_REAL_OF_A_LABEL = 60  # from each set
_FALSE_ALARM_COST = 2  # against a miss, since harmless posts are the commoner
# A language has few held-out frames, so its shift is drawn towards none.
_SHRINKAGE = 0.03


def shifts(model: HateModel, held_out: Curriculum) -> dict[str, float]:
    """Fitted to whole verdicts from the exported model, so that they allow for early exits and for the graph.

    English is held to a budget of false alarms on ordinary comments. The others, which have no such set, get the
    shift that best fits their held-out posts with a false alarm costing twice a miss.
    """
    ordinary = _logits(model, held_out.sets["en/everyday"])
    fitted = {"en": logit(Settings().review_threshold) - np.quantile(ordinary, 1 - ORDINARY_FLAGGED)}
    for language in held_out.composers.keys() - fitted.keys():
        sets = [name for name in held_out.sets if name.startswith(f"{language}/") and "templates" not in name]
        posts = [post for name in sets for post in real_posts(held_out, name, _MOST_REAL_OF_A_LABEL)]
        posts += [post for post in composed_posts(held_out, language) if not any(part.mark for part in post.parts)]
        posts += held_out.composers[language].written()
        fitted[language] = _balanced_shift(_logits(model, posts), np.array([post.is_hateful for post in posts]))
    return {language: round(float(shift), 2) for language, shift in sorted(fitted.items())}


def _logits(model: HateModel, examples: Sequence[Example]) -> NDArray[np.float64]:
    classifier = DefaultClassifier(Workspace().retriever, ModelScorer(model))
    verdicts = classifier.classify([Post(each.text, language=each.language) for each in examples], Settings())
    return np.asarray(logit(np.clip([verdict.score for verdict in verdicts], 1e-4, 1 - 1e-4)))


def _balanced_shift(logits: NDArray[np.float64], hateful: NDArray[np.bool_]) -> float:
    def loss(shift: float) -> float:
        missed, raised = np.logaddexp(0, -logits[hateful] - shift), np.logaddexp(0, logits[~hateful] + shift)
        return float(missed.mean() + _FALSE_ALARM_COST * raised.mean() + _SHRINKAGE * shift**2)

    return float(minimize_scalar(loss).x)
