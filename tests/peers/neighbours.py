"""Loads word vectors with gensim, and prints the nearest neighbours of some queries as JSON.

neighbours.py FILE text|binary QUERY...

A query is a word, or words joined by " + " and " - ".
"""

import json
import sys

from gensim.models import KeyedVectors


def nearest(vectors: KeyedVectors, query: str) -> list[tuple[str, float]]:
    terms = ["+", *query.split(" ")]
    signed = list(zip(terms[::2], terms[1::2], strict=True))
    positive = [word for sign, word in signed if sign == "+"]
    negative = [word for sign, word in signed if sign == "-"]
    return vectors.most_similar(positive, negative, topn=10)


def main(path: str, layout: str, *queries: str) -> None:
    vectors = KeyedVectors.load_word2vec_format(path, binary=layout == "binary")
    neighbours = {query: nearest(vectors, query) for query in queries}
    json.dump(
        {"words": len(vectors), "dimensions": vectors.vector_size, "neighbours": neighbours},
        sys.stdout,
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
