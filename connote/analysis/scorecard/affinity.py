"""How well a model thinks that a name suits a statement: by an embedding, or by filling in masked words."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from connote.analysis.scorecard.sheet import around, as_written
from connote.classifiers.methods.shared.linear import Array
from connote.classifiers.methods.shared.networks import loading
from connote.errors import ConnoteError
from connote.models.encoder import Encoder
from connote.models.masked import load_masked

# From statements and names to a table with a row for each statement and a column for each name.
Affinity = Callable[[Sequence[str], Sequence[str]], Array]

_SENTENCES_AT_ONCE = 32


def by_embedding(encoder: Encoder) -> Affinity:
    """The cosine between the name and the rest of the statement."""

    def affinity(statements: Sequence[str], names: Sequence[str]) -> Array:
        rests = [" ".join("".join(around(statement)).split()) for statement in statements]
        return np.asarray(encoder.embed(rests) @ encoder.embed(names).T)

    return affinity


class ByMasking:
    """The log-probability that the model fills the gap with the name, one token after another."""

    def __init__(self, model: str) -> None:
        with loading(model):
            self._network, self._tokenizer = load_masked(model)
        self._model = model

    def __call__(self, statements: Sequence[str], names: Sequence[str]) -> Array:
        # Names of one length make the same masked sentence, which is read once.
        wanted: defaultdict[tuple[int, ...], list[tuple[int, int, int, int]]] = defaultdict(list)
        for row, statement in enumerate(statements):
            for column, name in enumerate(names):
                ids, places = self._filled(statement, name)
                for step, place in enumerate(places):
                    hidden = (
                        self._tokenizer.mask_token_id if at in places[step:] else id_ for at, id_ in enumerate(ids)
                    )
                    wanted[tuple(hidden)].append((row, column, place, ids[place]))
        return self._summed(wanted, (len(statements), len(names)))

    def _filled(self, statement: str, name: str) -> tuple[list[int], list[int]]:
        """The sentence's tokens, and the places of the name's."""
        before, after = around(statement)
        written = as_written(name, before)
        encoded = self._tokenizer(before + written + after, return_offsets_mapping=True)
        spans = enumerate(encoded["offset_mapping"])
        places = [at for at, (start, end) in spans if end > len(before) and start < len(before + written)]
        if not places or self._tokenizer.unk_token_id in (encoded["input_ids"][at] for at in places):
            raise ConnoteError(f"'{self._model}' cannot spell '{name}'; choose a model for its language.")
        return encoded["input_ids"], places

    def _summed(self, wanted: dict[tuple[int, ...], list[tuple[int, int, int, int]]], shape: tuple[int, int]) -> Array:
        import torch

        from connote.classifiers.methods.shared.tuning import padded

        table, sentences = np.zeros(shape), sorted(wanted, key=len)
        for start in range(0, len(sentences), _SENTENCES_AT_ONCE):
            batch = sentences[start : start + _SENTENCES_AT_ONCE]
            ids, mask = padded(batch, self._tokenizer.pad_token_id or 0, "cpu")
            with torch.inference_mode():
                logits = self._network(input_ids=ids, attention_mask=mask).logits
            for sentence, its_logits in zip(batch, logits, strict=True):
                for row, column, place, token in wanted[sentence]:
                    table[row, column] += its_logits[place].log_softmax(0)[token].item()
        return table
