"""Brook and Markov: a perceptron on sentence embeddings, with each kind of context and each way of joining it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from connote.classifiers.method import Answer, Predict, Weights
from connote.classifiers.methods.shared.context_text import (
    GENERATED,
    Kind,
    backgrounds,
    described,
    is_described,
    noting_gaps,
    noting_undescribed,
    training_backgrounds,
)
from connote.classifiers.methods.shared.linear import Array, answers_of, near_enough, targets_of
from connote.classifiers.methods.shared.networks import Network, export, loading, saved_tokenizer, token_ids
from connote.classifiers.training.context import TrainingContext
from connote.errors import ConnoteError
from connote.retrieval.concepts import concept_vectors
from connote.retrieval.context import Context
from connote.storage.settings import read_settings

_LAYERS = (512, 512, 512)
_RATE = 0.001
_FEWEST_ROWS_TO_HOLD_OUT = 300
_PATIENCE = 3


@dataclass(frozen=True)
class Fusion:
    context: Literal[Kind, "numberbatch"] = "none"
    join: Literal["concat", "append", "context-embed", "enhance"] = "concat"
    encoder: str = ""  # a sentence-transformers model, such as the paper's all-mpnet-base-v2; else the workspace's
    epochs: Annotated[int, Field(ge=1)] = 500
    stop_early: bool = True

    def __post_init__(self) -> None:
        if self.context in ("none", "numberbatch") and self.join != "concat":
            raise ConnoteError(f"The context '{self.context}' has no text to join by {self.join}; leave out the join.")
        if self.join == "enhance" and self.context not in GENERATED:
            raise ConnoteError(f"The join 'enhance' needs an LLM's context: {' or '.join(GENERATED)}.")

    def fit(self, training: TrainingContext) -> Weights:
        kind = "none" if self.context == "numberbatch" else self.context
        found = training_backgrounds(training, kind, rewritten=self.join == "enhance")
        if self.join == "context-embed":
            _export_context_reader(self.encoder or read_settings(training.retriever.store).encoder, training.folder)
        if descriptions := sum(map(is_described, training.posts)):
            training.notes.append(f"Posts whose picture an LLM described: {descriptions:,} of {len(training.rows):,}.")
        texts = _texts(training.posts, bool(descriptions))
        network = self._perceptron(self._features(training, texts, found, self._reader(training)), training)
        layers = enumerate(zip(*network, strict=True))
        weights = {f"layer_{at}": np.vstack([slopes, bias]).astype(np.float32) for at, (slopes, bias) in layers}
        return weights | {"described": np.array(bool(descriptions))}

    def load(self, training: TrainingContext, weights: Weights) -> Predict:
        layers = [weights[f"layer_{at}"].astype(np.float64) for at in range(len(_LAYERS) + 1)]
        reader, rewritten = self._reader(training), self.join == "enhance"

        def predict(posts: Sequence[Context]) -> list[Answer]:
            found = backgrounds(training, posts, self.context, rewritten=rewritten)
            values = self._features(training, _texts(posts, bool(weights["described"])), found, reader)
            if values.shape[1] != len(layers[0]) - 1:
                raise ConnoteError("The workspace's concept vectors are not those of the training; train it again.")
            for layer in layers[:-1]:
                values = np.maximum(values @ layer[:-1] + layer[-1], 0)
            answers = answers_of(values @ layers[-1][:-1] + layers[-1][-1], training.rows.multi_label)
            answers = noting_undescribed(answers, posts) if weights["described"] else answers
            return noting_gaps(answers, found, self.context, rewritten=rewritten)

        return predict

    def _reader(self, training: TrainingContext) -> Network | None:
        return Network(training.folder) if self.join == "context-embed" else None

    def _features(self, training: TrainingContext, texts: list[str], found: list[str], reader: Network | None) -> Array:
        def embedded(texts: Sequence[str]) -> Array:
            """Zeros stand for no context."""
            return np.where([[bool(text)] for text in texts], training.embed(texts, self.encoder), 0)

        pairs = zip(texts, found, strict=True)
        if self.context == "none":
            return embedded(texts)
        if self.context == "numberbatch":
            concepts = concept_vectors(training.retriever.store, texts)
            return np.hstack([embedded(texts), concepts])
        if self.join == "append":
            return embedded([f"{text} [SEP] {context}" if context else text for text, context in pairs])
        if self.join == "enhance":
            return embedded([rewrite or text for text, rewrite in pairs])
        return reader.run(texts, embedded(found)) if reader else np.hstack([embedded(texts), embedded(found)])

    def _perceptron(self, features: Array, training: TrainingContext) -> tuple[list[Array], list[Array]]:
        """The layers of the epoch with the least loss on a tenth of the rows, or else those of the last."""
        from sklearn.metrics import log_loss
        from sklearn.neural_network import MLPClassifier

        rows, targets = training.rows, targets_of(training.rows)
        truth = targets.astype(int) if rows.multi_label else rows.truth.argmax(axis=1)
        network = MLPClassifier(_LAYERS, learning_rate_init=_RATE, max_iter=self.epochs, random_state=training.seed)
        if not self.stop_early or len(rows) < _FEWEST_ROWS_TO_HOLD_OUT:
            network.set_params(n_iter_no_change=_PATIENCE if self.stop_early else self.epochs)
            with near_enough():
                network.fit(features, truth)
            return network.coefs_, network.intercepts_
        held, classes = rows.folds(10, training.seed) == 0, np.arange(len(rows.labels))
        losses: list[float] = []
        while len(losses) < self.epochs and (not losses or len(losses) - np.argmin(losses) <= _PATIENCE):
            network.partial_fit(features[~held], truth[~held], classes=classes)
            losses.append(log_loss(rows.truth[held].ravel(), network.predict_proba(features[held]).ravel()))
            if losses[-1] <= min(losses):
                best = [layer.copy() for layer in network.coefs_], [bias.copy() for bias in network.intercepts_]
        return best


def _texts(posts: Sequence[Context], with_descriptions: bool) -> list[str]:
    return [described(post) if with_descriptions else post.text for post in posts]


def _export_context_reader(name: str, folder: Path) -> None:
    """Context-Embed: the context's vector goes through the encoder as a token before the post's own."""
    if not name:
        raise ConnoteError(
            "The join 'context-embed' cannot open up the bundled encoder; name one, as in -O encoder=all-mpnet-base-v2."
        )
    with loading(name):
        import torch
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(name, device="cpu").float()
    network, size = model[0].auto_model, len(model.encode("a"))
    words = network.get_input_embeddings()
    # The paper's projection is not trained with the perceptron; this one keeps the vector and gives it a word's length.
    projection = torch.eye(size, words.embedding_dim) * words.weight.detach().norm(dim=1).mean()

    class WithContext(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.network = network

        def forward(self, ids: Any, context: Any) -> Any:
            tokens = torch.cat([(context @ projection)[:, None], words(ids)], dim=1)
            mask = torch.cat([torch.ones_like(ids[:, :1]), torch.ones_like(ids)], dim=1)
            states = self.network(inputs_embeds=tokens, attention_mask=mask).last_hidden_state
            return torch.nn.functional.normalize(states.mean(dim=1))

    tokenizer = saved_tokenizer(model.tokenizer, folder, model.max_seq_length - 1)
    sample = {"input_ids": torch.tensor([token_ids(tokenizer, "A sample sentence.")]), "context": torch.ones(1, size)}
    export(WithContext(), sample, folder)
