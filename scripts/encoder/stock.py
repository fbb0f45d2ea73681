"""The hub's model: in full precision to train from, and in 8 bits as a build fetches it."""

import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import onnx
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from onnx import numpy_helper

ROOT = Path(__file__).resolve().parents[2]
PINS = ROOT / "src/core/vectors/encoder/model.json"

REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
COMMIT = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
LAYERS, HEADS, WIDTH, MOST_TOKENS = 6, 12, 384, 128
# A layer's matrices, in the order of the 8-bit file, which has lost their names.
MATRICES = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)


@dataclass
class StockNetwork:
    file: bytes
    # The table of word vectors, its scale, and its zero.
    words: list[NDArray[Any]]
    # By PyTorch's name: the matrix, and each column's scale.
    matrices: dict[str, tuple[NDArray[Any], NDArray[Any]]]


def fetch_stock_network() -> StockNetwork:
    pins = json.loads(PINS.read_text())
    name = str(PurePosixPath(pins["stock"]["folder"], pins["stock"]["name"]))
    file = Path(hf_hub_download(pins["repository"], name, revision=pins["commit"])).read_bytes()
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in onnx.load_from_string(file).graph.initializer}
    theirs = [name.removesuffix("_scale") for name in arrays if "MatMul" in name and name.endswith("_scale")]
    ours = [f"encoder.layer.{layer}.{matrix}" for layer in range(LAYERS) for matrix in MATRICES]
    return StockNetwork(
        file,
        [arrays[f"embeddings.word_embeddings.weight_{part}"] for part in ("quantized", "scale", "zero_point")],
        {
            our: (arrays[f"{their}_quantized"], arrays[f"{their}_scale"])
            for our, their in zip(ours, theirs, strict=True)
        },
    )
