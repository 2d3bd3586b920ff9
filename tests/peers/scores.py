"""Prints gensim's score and coverage for a word2vec binary file, on its own word lists."""

import json
import sys
from pathlib import Path

from gensim.models import KeyedVectors
from gensim.test.utils import datapath

vectors = KeyedVectors.load_word2vec_format(sys.argv[1], binary=True)
scores = {}
for test, name in [("wordsim", "wordsim353.tsv"), ("simlex", "simlex999.txt")]:
    _, spearman, percent_unknown = vectors.evaluate_word_pairs(datapath(name))
    scores[test] = {"value": float(spearman[0]), "coverage": 1 - percent_unknown / 100}

questions = datapath("questions-words.txt")
accuracy, sections = vectors.evaluate_word_analogies(questions, restrict_vocab=30_000)
asked = len(sections[-1]["correct"]) + len(sections[-1]["incorrect"])
with Path(questions).open(encoding="utf-8") as lines:
    listed = sum(not line.startswith(":") for line in lines)
scores["analogy"] = {"value": accuracy, "coverage": asked / listed}
print(json.dumps(scores))
