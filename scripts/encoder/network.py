"""Writes the trained model as an ONNX graph of few, fused steps, for batches of texts of one length.

The file holds the graph's size in four bytes, the graph, and then its large arrays as ONNX's external data. Left inside
the graph, they would stand in the runtime's memory three times over.
"""

from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from onnx.external_data_helper import set_external_data

from stock import HEADS, LAYERS, MATRICES, MOST_TOKENS, WIDTH, StockNetwork

Array = NDArray[Any]
FUSED = "com.microsoft"
EPSILON = 1e-12
STEP = np.float32(1 / 127)
ZERO = np.uint8(128)
LARGE_BYTES = 100_000


class Graph:
    def __init__(self, weights: dict[str, Array], stock: StockNetwork) -> None:
        self.weights = weights
        self.stock = stock
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.large = bytearray()
        # Each large array of ours, beside the hub's that it hardly differs from.
        self.derived: list[tuple[Array, Array]] = []

    def step(self, kind: str, *inputs: str | Array | np.generic, **settings: Any) -> str:
        names = [given if isinstance(given, str) else self.constant(given) for given in inputs]
        output = f"step{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **settings))
        return output

    def constant(self, value: Array | np.generic) -> str:
        name = f"constant{len(self.constants)}"
        tensor = numpy_helper.from_array(np.asarray(value), name)
        if value.nbytes >= LARGE_BYTES:
            set_external_data(tensor, "weights", len(self.large), value.nbytes)
            self.large += tensor.raw_data
            tensor.ClearField("raw_data")
        self.constants.append(tensor)
        return name

    def weight_and_bias(self, name: str) -> tuple[Array, Array]:
        return self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]

    def rounded(self, states: str) -> tuple[str, str]:
        """The states in 8 bits, and each token's own scale, which keeps a text apart from the rest of its batch."""
        largest = self.step("ReduceMax", self.step("Abs", states), axes=[-1])
        return self.step("QuantizeLinear", self.step("Div", states, largest), STEP, ZERO), largest

    def linear(self, rounded: tuple[str, str], name: str) -> str:
        weight, bias = self.weight_and_bias(name)
        original, scales = self.stock.matrices[name]
        # On the hub's scales, most weights stay as they are or move by one.
        matrix = np.clip(np.round(weight.T / scales), -127, 127).astype(np.int8)
        self.derived.append((matrix, original))
        product = self.step("MatMulIntegerToFloat", rounded[0], matrix, STEP, scales, ZERO, domain=FUSED)
        return self.step("Add", self.step("Mul", product, rounded[1]), bias)

    def added(self, change: str, states: str, name: str) -> str:
        settings = {"epsilon": EPSILON, "domain": FUSED}
        return self.step("SkipLayerNormalization", change, states, *self.weight_and_bias(name), **settings)

    def embedded(self, ids: str) -> str:
        table, scale, zero = self.stock.words
        self.derived.append((table, table))
        words = self.step("DequantizeLinear", self.step("Gather", table, ids), scale, zero)
        places = self.weights["embeddings.position_embeddings.weight"][:MOST_TOKENS]
        places = places + self.weights["embeddings.token_type_embeddings.weight"][0]
        used = self.step("Slice", places, np.array([0], np.int64), self.step("Shape", ids, start=1))
        norm = self.weight_and_bias("embeddings.LayerNorm")
        return self.step("LayerNormalization", self.step("Add", words, used), *norm, epsilon=EPSILON)

    def layer(self, states: str, name: str) -> str:
        query, key, value, mix, widen, narrow = (f"{name}.{matrix}" for matrix in MATRICES)
        rounded = self.rounded(states)
        parts = [self.linear(rounded, part) for part in (query, key, value)]
        attended = self.step("MultiHeadAttention", *parts, num_heads=HEADS, domain=FUSED)
        states = self.added(self.linear(self.rounded(attended), mix), states, f"{name}.attention.output.LayerNorm")
        wide = self.step("Gelu", self.linear(self.rounded(states), widen), domain=FUSED)
        return self.added(self.linear(self.rounded(wide), narrow), states, f"{name}.output.LayerNorm")


def write_network(weights: dict[str, Array], stock: StockNetwork) -> tuple[bytes, list[tuple[Array, Array]]]:
    """The file of a network from `ids` to `vectors` of unit length, and its arrays that come from the hub's."""
    graph = Graph(weights, stock)
    states = graph.embedded("ids")
    for layer in range(LAYERS):
        states = graph.layer(states, f"encoder.layer.{layer}")
    pooled = graph.step("ReduceMean", states, axes=[1], keepdims=0)
    graph.nodes.append(helper.make_node("Div", [pooled, graph.step("ReduceL2", pooled, axes=[1])], ["vectors"]))

    ids = helper.make_tensor_value_info("ids", TensorProto.INT32, ["texts", "tokens"])
    vectors = helper.make_tensor_value_info("vectors", TensorProto.FLOAT, ["texts", WIDTH])
    model = helper.make_model(
        helper.make_graph(graph.nodes, "reteach", [ids], [vectors], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)],
        ir_version=8,
        doc_string="all-MiniLM-L6-v2 (Apache License 2.0), changed: trained further by Reteach.",
    )
    head = model.SerializeToString()
    return len(head).to_bytes(4, "little") + head + graph.large, graph.derived
