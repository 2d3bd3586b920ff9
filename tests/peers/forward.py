"""Loads a network with safetensors, runs it with NumPy, and prints its outputs as JSON.

forward.py FILE INPUTS

INPUTS is a JSON file with a list of rows.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Rows = NDArray[np.float64]


def softmax(scores: Rows) -> Rows:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


FUNCTIONS: dict[str, Callable[[Rows], Rows]] = {
    "sigmoid": lambda a: 0.5 + 0.5 * np.tanh(a / 2),
    "tanh": np.tanh,
    "relu": lambda a: np.maximum(a, 0),
    "elu": lambda a: np.where(a < 0, np.expm1(np.minimum(a, 0)), a),
    "linear": lambda a: a,
    "step": lambda a: (a >= 0).astype(np.float64),
    "softmax": softmax,
}


def main(path: str, inputs: str) -> None:
    rows = np.array(json.loads(Path(inputs).read_text()), dtype=np.float64)
    parameters = 0
    with safe_open(path, framework="numpy") as tensors:
        metadata = tensors.metadata()
        for layer, activation in enumerate(metadata["activations"].split(",")):
            weight = tensors.get_tensor(f"{2 * layer}.weight")
            bias = tensors.get_tensor(f"{2 * layer}.bias")
            rows = FUNCTIONS[activation](rows @ weight.T + bias)
            parameters += weight.size + bias.size
    outputs = FUNCTIONS[metadata["output"]](rows)
    json.dump({"outputs": outputs.tolist(), "parameters": parameters}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
