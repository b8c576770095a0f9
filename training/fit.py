"""The optimiser's loop. Weights are kept in full precision, and a copy in the fastest precision does the work."""

import copy
import logging
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from connote.classifiers.verdict import KINDS
from training.batches import Batch, batches
from training.examples import GROUPS, POST_QUESTIONS, Example
from training.network import LAYERS, Answers, pretrained
from training.vocabulary import full_tokenizer

log = logging.getLogger(__name__)

# A processor without instructions for bfloat16 is ten times slower with it than without.
_FASTEST = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
# Lower layers learn more slowly, since they hold what the languages share.
_LAYER_DECAY = 0.92
_HEAD_RATE, _WORD_RATE = 4.0, 10.0
_WARM_UP_STEPS = 120
_QUESTION_WEIGHTS = {"hate": 1.0, "about": 0.15} | dict.fromkeys(KINDS, 0.35) | dict.fromkeys(GROUPS, 0.2)
_POST_WEIGHTS = torch.tensor([_QUESTION_WEIGHTS[question] for question in POST_QUESTIONS])
_PIECE_WEIGHTS = torch.tensor([0.15, 0.3, 1.0])
_EARLY_WEIGHT = 0.25
_VECTOR_WEIGHT = 1.0


class Learner:
    def __init__(self) -> None:
        torch.manual_seed(0)
        self.tokenizer = full_tokenizer()
        self.words, self.network = pretrained()
        self._base_words = self.words.weight.detach().to(_FASTEST, copy=True)
        self._base, self._working = (copy.deepcopy(self.network).to(_FASTEST) for _ in range(2))
        network = self.network
        shares = [(layer, _LAYER_DECAY ** (LAYERS - 1 - number)) for number, layer in enumerate(network.layers)]
        shares += [(network.positions, shares[0][1]), (network.norm, shares[0][1])]
        shares += [(head, _HEAD_RATE) for head in (*reversed(network.heads), network.projection)]
        groups = [{"params": part.parameters(), "share": share} for part, share in shares]
        self._optimisers = (
            torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
            torch.optim.SparseAdam([{"params": [self.words.weight], "share": _WORD_RATE}]),
        )
        self._steps = 0
        self._base_vectors: dict[str, Tensor] = {}

    def learn(self, examples: Sequence[Example], rates: tuple[float, float]) -> None:
        """One pass, with the learning rate moving evenly from the first to the second."""
        done, losses, began = 0, [], time.monotonic()
        self.base_vectors([example.translation for example in examples])  # far faster in full batches
        for batch in batches(examples, self.tokenizer):
            self._steps += 1
            rate = (rates[0] + (rates[1] - rates[0]) * done / len(examples)) * min(1, self._steps / _WARM_UP_STEPS)
            losses.append(self._step(batch, rate))
            done += len(batch.examples)
            if len(losses) == 100:
                log.info(
                    "%d of %d, loss %.3f, %.0f s", done, len(examples), sum(losses) / 100, time.monotonic() - began
                )
                losses = []

    def errors(self, examples: Sequence[Example], depth: int | None = None) -> Iterator[tuple[Example, float]]:
        """How far each example's chance of hate is from its label, after `depth` blocks."""
        for batch in batches(examples, self.tokenizer):
            with torch.no_grad():
                logits = self._answer(batch, depth)[-1].posts[:, 0]
            yield from zip(batch.examples, (logits.sigmoid() - batch.post_labels[:, 0]).abs().tolist(), strict=True)

    def save(self, path: Path) -> None:
        state = [part.state_dict() for part in (self.words, self.network, *self._optimisers)]
        torch.save([self._steps, *state], draft := path.with_suffix(".draft"))
        draft.replace(path)

    def load(self, path: Path) -> None:
        self._steps, *states = torch.load(path)
        for part, state in zip((self.words, self.network, *self._optimisers), states, strict=True):
            part.load_state_dict(state)
        self._working.load_state_dict(self.network.state_dict())

    def _answer(self, batch: Batch, depth: int | None = None) -> list[Answers]:
        return list(self._working(self.words(batch.packed.ids), batch.packed, depth))

    def _step(self, batch: Batch, rate: float) -> float:
        loss = self._loss(batch, self._answer(batch))
        loss.backward()
        pairs = list(zip(self.network.parameters(), self._working.parameters(), strict=True))
        for weight, working in pairs:
            weight.grad, working.grad = None if working.grad is None else working.grad.float(), None
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        for optimiser in self._optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate * group["share"]
            optimiser.step()
            optimiser.zero_grad()
        for weight, working in pairs:
            working.data.copy_(weight.data)
        return float(loss.item())

    def _loss(self, batch: Batch, answers: list[Answers]) -> Tensor:
        *early, last = answers
        labels = batch.post_labels, batch.token_labels
        weights = torch.tensor([example.weight for example in batch.examples])[:, None] * _POST_WEIGHTS
        both_weights = weights, batch.token_weights[:, None] * _PIECE_WEIGHTS
        # An early head stands in for the last one, so it learns from that head's answers too.
        taught = [(label + logits.detach().sigmoid()) / 2 for label, logits in zip(labels, last, strict=False)]
        loss = sum(map(_where_known, last, labels, both_weights))
        loss += _EARLY_WEIGHT * sum(sum(map(_where_known, each, taught, both_weights)) for each in early)
        return (loss + _VECTOR_WEIGHT * self._drift(batch, answers)) / len(batch.examples)

    def _drift(self, batch: Batch, answers: list[Answers]) -> Tensor | float:
        """How far vectors lie from the base model's, which keeps them fit for retrieval and the languages aligned."""
        anchored = [at for at, example in enumerate(batch.examples) if example.translation]
        if not anchored:
            return 0.0
        wanted = self.base_vectors([batch.examples[at].translation for at in anchored])
        ours = self._working.projection(answers[0].states[anchored].to(_FASTEST)).float(), answers[-1].states[anchored]
        return sum((1 - torch.cosine_similarity(vectors, wanted)).sum() for vectors in ours)

    def base_vectors(self, english: Sequence[str]) -> Tensor:
        """The base model's vector for each text. Many languages share one English sentence, so they are kept."""
        new = [Example.of(text, "en", {}) for text in dict.fromkeys(english) if text not in self._base_vectors]
        with torch.no_grad():
            for batch in batches(new, self.tokenizer):
                states = self._base(self._base_words[batch.packed.ids], batch.packed)[-1].states
                self._base_vectors |= {each.text: state for each, state in zip(batch.examples, states, strict=True)}
        return torch.stack([self._base_vectors[text] for text in english])


def _where_known(logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    return cross_entropy(logits, labels.nan_to_num(), weights * ~labels.isnan(), reduction="sum")
