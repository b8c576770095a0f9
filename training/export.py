"""Writes the trained network as int8 ONNX, one file a block, straight in onnxruntime's fused operators.

Tracing and then optimising finds these fusions only for some versions of torch.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from connote.models.encoder import TOKENIZER
from training.network import HEADS, WIDTH, Head, Layer, Network
from training.vocabulary import tokenizer_of

Array = NDArray[Any]

_FUSED = "com.microsoft"
_WEIGHT_RANGE = 63  # seven bits cannot overflow the int8 instructions of older processors


def save(words: Tensor, network: Network, tokens: Sequence[int], folder: Path) -> list[str]:
    """Saves the blocks and a tokenizer that has only `tokens`, and gives the blocks' file names."""
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer_of(tokens).save(str(folder / TOKENIZER), pretty=False)
    names = []
    for number, (block, head) in enumerate(zip(network.blocks, network.heads, strict=True)):
        graph = _Graph()
        if number:
            given, states = helper.make_tensor_value_info("input", TensorProto.FLOAT, [1, "tokens", WIDTH]), "input"
        else:
            given = helper.make_tensor_value_info("input", TensorProto.INT64, [1, "tokens"])
            states = graph.embed("input", _array(words[tokens]), network)
        for layer in block:
            states = graph.layer(states, layer)
        names.append(f"block{number}.onnx")
        onnx.save(graph.model(given, [states, *graph.answers(states, head)]), folder / names[-1])
    return names


def with_bias(linear: nn.Linear) -> Array:
    """The layer as one matrix, whose last row is its bias."""
    return np.vstack([_array(linear.weight).T, _array(linear.bias)]).astype(np.float16)


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def model(self, given: onnx.ValueInfoProto, outputs: list[str]) -> onnx.ModelProto:
        described = [helper.make_tensor_value_info(output, TensorProto.FLOAT, None) for output in outputs]
        body = helper.make_graph(self.nodes, "connote", [given], described, self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
        return helper.make_model(body, opset_imports=opsets, ir_version=8)

    def node(self, operator: str, *inputs: str | Array, outputs: int = 1, **attributes: Any) -> Any:
        """Adds an operator, whose inputs are earlier outputs or constants, and returns its output's name."""
        names = [f"{operator}_{len(self.nodes)}_{index}" for index in range(outputs)]
        self.nodes.append(helper.make_node(operator, list(map(self._name, inputs)), names, **attributes))
        return names if outputs > 1 else names[0]

    def embed(self, ids: str, table: Array, network: Network) -> str:
        words, scales = _quantised(table, 127)
        rows = self.node("Cast", self.node("Gather", words, ids), to=TensorProto.FLOAT)
        rows = self.node("Mul", rows, self.node("Gather", scales[:, None], ids))
        places = self.node("Slice", _array(network.positions.weight[None]), np.array([0, 0]), self.node("Shape", ids))
        return self._add_and_normalise(rows, places, network.norm)

    def layer(self, states: str, layer: Layer) -> str:
        attended = self._linear(self._attend(states, layer.query_key_value), layer.mix)
        states = self._add_and_normalise(attended, states, layer.mix_norm)
        widened = self.node("FastGelu", self._linear(states, layer.widen), domain=_FUSED)
        return self._add_and_normalise(self._linear(widened, layer.narrow), states, layer.narrow_norm)

    def answers(self, states: str, head: Head) -> list[str]:
        hidden = self.node("Relu", self._linear(states, head.hidden))
        every = self.node("Add", self.node("MatMul", hidden, _array(head.out.weight).T), _array(head.out.bias))
        scores, weights, tokens = self.node("Split", every, np.array(head.sizes), outputs=3, axis=2)
        weighted = self.node("Mul", scores, self.node("Softmax", weights, axis=1))
        return [self.node("ReduceSum", weighted, np.array([1]), keepdims=0), tokens]

    def _attend(self, states: str, linear: nn.Linear) -> str:
        weights, scales = _quantised(_array(linear.weight), _WEIGHT_RANGE)
        levels, scale, zero = self.node("DynamicQuantizeLinear", states, outputs=3)
        inputs = levels, weights.T, _array(linear.bias), scale, scales, "", zero
        return str(self.node("QAttention", *inputs, num_heads=HEADS, domain=_FUSED))

    def _linear(self, states: str, linear: nn.Linear) -> str:
        weights, scales = _quantised(_array(linear.weight), _WEIGHT_RANGE)
        inputs = states, weights.T, scales, "", _array(linear.bias)
        return str(self.node("DynamicQuantizeMatMul", *inputs, domain=_FUSED))

    def _add_and_normalise(self, states: str, skipped: str, norm: nn.LayerNorm) -> str:
        inputs = (self.node("Add", states, skipped), _array(norm.weight), _array(norm.bias))
        return str(self.node("LayerNormalization", *inputs, epsilon=norm.eps))

    def _name(self, value: str | Array) -> str:
        if isinstance(value, str):
            return value
        self.constants.append(numpy_helper.from_array(value, f"constant_{len(self.constants)}"))
        return str(self.constants[-1].name)


def _array(tensor: Tensor) -> Array:
    return np.asarray(tensor.detach().numpy())


def _quantised(rows: Array, limit: int) -> tuple[Array, Array]:
    """Whole numbers within the limit, and the scale that restores each row."""
    scales = np.abs(rows).max(axis=1).clip(1e-9) / limit
    return np.round(rows / scales[:, None]).astype(np.int8), scales
