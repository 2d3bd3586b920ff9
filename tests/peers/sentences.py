"""Compares Chalknet's tokens and sentence vectors with Hugging Face's tokeniser and ONNX Runtime.

Arguments: the folder of the reference model, and the CSV file that the `context` lab saved.
"""

import csv
import json
import sys
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

MOST_TOKENS = 256

folder = Path(sys.argv[1])
tokeniser = Tokenizer.from_file(str(folder / "tokenizer.json"))
tokeniser.no_padding()
tokeniser.enable_truncation(MOST_TOKENS)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
model = onnxruntime.InferenceSession(folder / "model.onnx", options)


def sentence_vector(ids):
    ids = np.array([ids], dtype=np.int64)
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    return model.run(None, inputs)[0][0].mean(axis=0)


def compare(row):
    _name, text, tokens, *numbers = row
    encoding = tokeniser.encode(text)
    ours, theirs = np.array(numbers, dtype=float), sentence_vector(encoding.ids)
    cosine = ours @ theirs / (np.linalg.norm(ours) * np.linalg.norm(theirs))
    return {"text": text, "ours": tokens, "theirs": " ".join(encoding.tokens), "cosine": cosine}


with Path(sys.argv[2]).open(encoding="utf-8-sig", newline="") as file:
    _headings, *rows = csv.reader(file)
print(json.dumps([compare(row) for row in rows]))
