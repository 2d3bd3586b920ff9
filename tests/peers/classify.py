"""Loads a text classifier with safetensors, and prints its probabilities by NumPy as JSON.

classify.py FILE TEXT...
"""

import json
import re
import sys

import numpy as np
from forward import FUNCTIONS, Rows
from safetensors import safe_open
from safetensors.numpy import load_file


def by_embedding(rows: list[int], tensors: dict[str, Rows], about: dict[str, str]) -> Rows:
    values = tensors["embedding.weight"][rows].sum(axis=0) / max(len(rows), 1)
    for layer, activation in enumerate(about["activations"].split(",")):
        weight, bias = (tensors[f"layers.{2 * layer}.{name}"] for name in ("weight", "bias"))
        values = FUNCTIONS[activation](weight @ values + bias)
    return values


def by_weights(rows: list[int], tensors: dict[str, Rows], about: dict[str, str]) -> Rows:
    x = np.bincount(rows, minlength=len(tensors["idf"])).astype(np.float64)
    if about["weighting"] != "count":
        x = (np.log1p(x) if about["weighting"] == "tfidf-log" else x) * tensors["idf"]
        x /= np.linalg.norm(x) or 1
    return tensors["linear.weight"] @ x + tensors["linear.bias"]


def main(path: str, *texts: str) -> None:
    with safe_open(path, framework="numpy") as file:
        about = file.metadata()
    tensors = load_file(path)
    place = {term: row for row, term in enumerate(json.loads(about["terms"]))}
    log_odds = by_embedding if "embedding.weight" in tensors else by_weights
    probabilities = []
    for text in texts:
        words = re.findall(r"\w+(?:['.]\w+)*", text.lower())
        lengths = range(1, int(about.get("longest", 1)) + 1)
        terms = [" ".join(words[i : i + n]) for n in lengths for i in range(len(words) - n + 1)]
        rows = [place[term] for term in terms if term in place]
        probabilities.append(FUNCTIONS["sigmoid"](log_odds(rows, tensors, about)).item())
    json.dump({"probabilities": probabilities, "classes": json.loads(about["classes"])}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
