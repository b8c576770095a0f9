"""The encoder and its heads. The layers are written out, since this trains twice as fast on a CPU as the library's."""

from typing import NamedTuple

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn

from training.examples import PIECE_QUESTIONS, POST_QUESTIONS
from training.vocabulary import BASE, MARK_SEEDS, full_tokenizer

WINDOW = 96
WIDTH, HEADS, LAYERS = 384, 12, 12
BLOCK = 4  # layers; each block has a head, so that a plain case can leave early
EPSILON = 1e-12
_MASKED = -1e4


class Packed(NamedTuple):
    """Several posts to a row, so that little is padding. `owners` numbers each token's post, and is -1 on padding."""

    ids: Tensor
    positions: Tensor
    owners: Tensor


class Answers(NamedTuple):
    posts: Tensor  # a logit for each post and question
    tokens: Tensor  # and for each token and question
    states: Tensor  # each post's mean state


class Layer(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mix_norm = nn.LayerNorm(WIDTH, EPSILON)
        self.widen = nn.Linear(WIDTH, 4 * WIDTH)
        self.narrow = nn.Linear(4 * WIDTH, WIDTH)
        self.narrow_norm = nn.LayerNorm(WIDTH, EPSILON)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        rows, length, _ = states.shape
        parts = self.query_key_value(states).view(rows, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        query, key, value = parts.reshape(3, rows * HEADS, length, -1)
        attention = torch.baddbmm(mask, query, key.mT, alpha=(WIDTH // HEADS) ** -0.5).softmax(-1)
        attended = (attention @ value).view(rows, HEADS, length, -1).transpose(1, 2).reshape_as(states)
        states = self.mix_norm(states + self.mix(attended))
        return self.narrow_norm(states + self.narrow(nn.functional.gelu(self.widen(states))))


class Head(nn.Module):  # type: ignore[misc]
    """Each token gives a score and a weight for each question on the post, so a few words can decide a long one."""

    def __init__(self) -> None:
        super().__init__()
        self.sizes = [len(POST_QUESTIONS), len(POST_QUESTIONS), len(PIECE_QUESTIONS)]
        self.hidden = nn.Linear(WIDTH, WIDTH)
        self.out = nn.Linear(WIDTH, sum(self.sizes))

    def forward(self, states: Tensor, owned: Tensor) -> Answers:
        scores, weights, tokens = self.out(self.hidden(states).relu()).float().split(self.sizes, -1)
        weights = weights.clamp(-30, 30).exp()
        means = (owned @ states.float()) / owned.sum(-1, keepdim=True)
        return Answers((owned @ (weights * scores)) / (owned @ weights), tokens, means)


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.positions = nn.Embedding(WINDOW, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, EPSILON)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.heads = nn.ModuleList(Head() for _ in range(LAYERS // BLOCK))
        # From the first block's mean state to the vector that retrieval uses, at a third of the whole depth's cost.
        self.projection = nn.Linear(WIDTH, WIDTH)

    def forward(self, words: Tensor, batch: Packed, depth: int | None = None) -> list[Answers]:
        """The answers of the first `depth` heads. The table of `words` is kept apart, as it is updated sparsely."""
        states = self.norm(words.to(self.norm.weight.dtype) + self.positions(batch.positions))
        apart = batch.owners[:, :, None] != batch.owners[:, None, :]
        mask = (apart * _MASKED).to(states.dtype).repeat_interleave(HEADS, 0)
        owned = (batch.owners.flatten() == torch.arange(int(batch.owners.max()) + 1)[:, None]).float()
        answers = []
        for head, block in zip(self.heads, self.blocks[:depth], strict=False):
            for layer in block:
                states = layer(states, mask)
            answers.append(head(states.flatten(0, 1), owned))
        return answers

    @property
    def blocks(self) -> list[nn.ModuleList]:
        return [self.layers[start : start + BLOCK] for start in range(0, LAYERS, BLOCK)]


def pretrained() -> tuple[nn.Embedding, Network]:
    """The base model's word embeddings and layers, with new heads."""
    base = load_file(hf_hub_download(BASE, "model.safetensors"))
    tokenizer, network = full_tokenizer(), Network()
    table = base["embeddings.word_embeddings.weight"][: tokenizer.get_vocab_size() - len(MARK_SEEDS)]
    seeds = table[[tokenizer.token_to_id(seed) for seed in MARK_SEEDS.values()]]
    positions = (
        base["embeddings.position_embeddings.weight"][:WINDOW] + base["embeddings.token_type_embeddings.weight"][0]
    )
    weights = network.state_dict() | {"positions.weight": positions}
    names = {"mix": "attention.output.dense", "mix_norm": "attention.output.LayerNorm", "widen": "intermediate.dense"}
    names |= {"narrow": "output.dense", "narrow_norm": "output.LayerNorm"}
    for part in ("weight", "bias"):
        weights[f"norm.{part}"] = base[f"embeddings.LayerNorm.{part}"]
        for number in range(LAYERS):
            ours, theirs = f"layers.{number}", f"encoder.layer.{number}"
            attention = [base[f"{theirs}.attention.self.{name}.{part}"] for name in ("query", "key", "value")]
            weights[f"{ours}.query_key_value.{part}"] = torch.cat(attention)
            weights |= {f"{ours}.{name}.{part}": base[f"{theirs}.{old}.{part}"] for name, old in names.items()}
    network.load_state_dict(weights)
    return nn.Embedding.from_pretrained(torch.cat([table, seeds]), freeze=False, sparse=True), network
