"""Training a classifier into the workspace, and opening it again."""

import hashlib
import json
import logging
import os
import tempfile
from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from connote.classifiers.labelled import Labelled
from connote.classifiers.method import make_method, options_of
from connote.classifiers.training.context import TrainingContext
from connote.classifiers.training.saved import FORMAT, ROWS, WEIGHTS, Card, SavedClassifiers, intact, stored_posts
from connote.classifiers.training.trained import TrainedClassifier
from connote.errors import ConnoteError
from connote.models.encoder import MANIFEST, Encoder
from connote.retrieval.encoders import shared_encoder
from connote.retrieval.retriever import Retriever

log = logging.getLogger(__name__)


def train(
    retriever: Retriever,
    rows: Labelled,
    name: str,
    method: str,
    options: Mapping[str, Any] | None = None,
    *,
    seed: int = 0,
    replace: bool = False,
    encoders: Mapping[str, Encoder] | None = None,
) -> Card:
    """Train and save a classifier. If anything fails, the workspace is as it was."""
    if retriever.store.read_only:
        raise ConnoteError("Training needs a workspace to save in; make one with `connote init DIR`.")
    saved, how = SavedClassifiers(retriever.store.folder), make_method(method, options)
    saved.require_free(name, replace=replace)
    graph = retriever.graph().version
    with saved.draft() as draft:
        fitted = TrainedClassifier.fit(retriever, rows, how, draft, seed, encoders=encoders)
        rows, encoders = fitted.rows, fitted.training.encoders
        labels = [np.flatnonzero(marks).tolist() for marks in rows.truth]
        digests = [post.picture and post.picture.digest for post in rows.posts]
        stored = json.dumps({"texts": rows.texts, "pictures": digests, "labels": labels, "domains": rows.domains})
        (draft / ROWS).write_text(stored, encoding="utf-8")
        np.savez(draft / WEIGHTS, allow_pickle=False, **fitted.weights)
        card = Card(
            format=FORMAT,
            name=name,
            id=os.urandom(4).hex(),
            method=method,
            options=options_of(how),
            labels=rows.counts,
            multi_label=rows.multi_label,
            source=PurePath(rows.source).name,
            rows=len(rows),
            data_digest=hashlib.sha256(f"{rows.labels} {stored}".encode(errors="replace")).hexdigest()[:16],
            encoders={role: encoder.fingerprint for role, encoder in encoders.items()},
            graph=graph,
            seed=seed,
            trained=datetime.now(UTC).isoformat(timespec="seconds"),
            connote=version("connote"),
            notes=rows.notes + fitted.training.notes,
            languages=fitted.languages,
        )
        saved.publish(draft, card, [(each.fingerprint, each.folder) for each in encoders.values()], replace=replace)
    return card


def open_classifier(retriever: Retriever, name: str) -> TrainedClassifier:
    saved = SavedClassifiers(retriever.store.folder)
    while True:
        card = saved.card(name)
        try:
            return _refitted(retriever, saved, card) if _is_outdated(saved, card) else _opened(retriever, saved, card)
        except ConnoteError:
            if saved.card(name) == card:  # else it was retrained just now
                raise


def kept_rows(saved: SavedClassifiers, card: Card) -> Labelled:
    """The rows that a classifier was trained on."""
    stored = saved.rows(card)
    with intact(card.name):
        truth = np.zeros((card.rows, len(card.labels)), bool)
        for marks, labels in zip(truth, stored["labels"], strict=True):
            marks[labels] = True
        posts = stored_posts(stored)
        return Labelled(posts, list(card.labels), truth, card.multi_label, card.source, domains=stored["domains"])


def _opened(retriever: Retriever, saved: SavedClassifiers, card: Card) -> TrainedClassifier:
    rows = kept_rows(saved, card)
    with intact(card.name), np.load(saved.files(card) / WEIGHTS, allow_pickle=False) as arrays:
        weights = dict(arrays)
        encoders = {role: shared_encoder(saved.encoder(pinned)) for role, pinned in card.encoders.items()}
    training = TrainingContext(rows, retriever, saved.files(card), card.seed, encoders)
    return TrainedClassifier(make_method(card.method, card.options), training, weights, card)


def _is_outdated(saved: SavedClassifiers, card: Card) -> bool:
    """Earlier formats had another `stack`, and a bundled model that can no longer be run; format 1, other n-grams."""
    has_old_ngrams = card.format == 1 and card.options.get("model") == "logistic"
    has_old_features = has_old_ngrams or card.method in ("stack", "cascade")
    return card.format < FORMAT and (has_old_features or _usable_encoders(saved, card).keys() != card.encoders.keys())


def _usable_encoders(saved: SavedClassifiers, card: Card) -> dict[str, Encoder]:
    """Those of an earlier format's classifier that are not the bundled model of its day."""
    folders = {role: saved.encoder(pinned) for role, pinned in card.encoders.items()}
    with intact(card.name):
        return {
            role: shared_encoder(folder)
            for role, folder in folders.items()
            if not json.loads((folder / MANIFEST).read_bytes())["scores_hate"]
        }


def _refitted(retriever: Retriever, saved: SavedClassifiers, card: Card) -> TrainedClassifier:
    """Train it again on its kept rows, in its place. Where nothing can be written, it lasts as long as the process."""
    log.warning("'%s' was saved by an earlier connote, so it is refitted once on its %s rows.", card.name, card.rows)
    rows, encoders = kept_rows(saved, card), _usable_encoders(saved, card)
    try:
        with saved.lock("refit"):
            if saved.card(card.name) == card:  # else another process has done it
                train(
                    retriever,
                    rows,
                    card.name,
                    card.method,
                    card.options,
                    seed=card.seed,
                    replace=True,
                    encoders=encoders,
                )
    except OSError:
        scratch, method = tempfile.TemporaryDirectory(), make_method(card.method, card.options)
        fitted = TrainedClassifier.fit(retriever, rows, method, Path(scratch.name), card.seed, encoders=encoders)
        fitted.card, fitted.scratch = card, scratch
        return fitted
    return _opened(retriever, saved, saved.card(card.name))
