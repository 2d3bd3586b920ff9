# %% [markdown]
# # A linear text classifier in PyTorch
# This builds naive Bayes or logistic regression with the settings of the page, on the same texts.
# Both give each term a weight. A term is a word, or a few words in a row.
#
# It needs `pip install torch matplotlib`.

# %% settings
MODEL = "logistic"  # Or "bayes".
NGRAMS = 1  # The most words in a term.
FEATURES = 10000  # How many terms are kept.
SELECTION = "frequency"  # Or "information": how those terms are chosen.
SMOOTHING = 1.0  # For naive Bayes.
WEIGHTING = "tfidf-log"  # Or "tfidf" or "count". For logistic regression, as are the next two.
PENALTY = "l2"  # Or "l1".
STRENGTH = 0.00003
SIZE: int | None = None  # How many training texts are used. None means all.
SEED = 1
LABELS = ["", ""]  # The negative and the positive label, if your file has more than two.
TEXTS_FILE: tuple[str, str | None] = ("reviews.bin", None)

from chalknet_texts import DataFile, Text, read_texts, some_of

# %% [markdown]
# ## Choosing the terms
# Only the training texts decide this.

# %%
import math
from collections import Counter

import matplotlib.pyplot as plt
import torch
from torch.nn import functional


def terms_of(words: list[str]) -> list[str]:
    lengths = range(1, NGRAMS + 1)
    return [" ".join(words[at : at + n]) for n in lengths for at in range(len(words) - n + 1)]


training, test = read_texts(DataFile(*TEXTS_FILE), LABELS)
training = some_of(training, SIZE, SEED)
n, class_sizes = len(training), Counter(label for _, label in training)
# How many texts of each class have a term, and how many of all the texts.
in_class: list[Counter[str]] = [Counter(), Counter()]
for words, label in training:
    in_class[label].update(list(dict.fromkeys(terms_of(words))))
in_all = in_class[0] + in_class[1]


def information(term: str) -> float:
    """How much the presence of the term says about the class."""
    bits = 0.0
    for label, size in class_sizes.items():
        having = in_class[label][term]
        for both, texts in [(having, in_all[term]), (size - having, n - in_all[term])]:
            bits += both / n * math.log2(both * n / (texts * size)) if both else 0
    return bits


fewest = min(5, max(2, n // 3000))
terms = [term for term, texts in in_all.items() if " " not in term or texts >= fewest]
terms.sort(key=information if SELECTION == "information" else in_all.__getitem__, reverse=True)
terms = terms[:FEATURES]
columns = {term: at for at, term in enumerate(terms)}
idf = [math.log(n / in_all[term]) for term in terms]


def table_of(texts: list[Text]) -> tuple[torch.Tensor, torch.Tensor]:
    """A row for each text and a column for each term. Then the labels."""
    places: list[tuple[int, int]] = []
    values: list[float] = []
    for row, (words, _) in enumerate(texts):
        counts = Counter(columns[term] for term in terms_of(words) if term in columns)
        x = [float(count) for count in counts.values()]
        if MODEL == "logistic" and WEIGHTING != "count":
            x = [math.log(count + 1) if WEIGHTING == "tfidf-log" else count for count in x]
            x = [value * idf[column] for value, column in zip(x, counts, strict=True)]
            length = math.hypot(*x) or 1
            x = [value / length for value in x]
        places += [(row, column) for column in counts]
        values += x
    table = torch.sparse_coo_tensor(
        torch.tensor(places).reshape(-1, 2).T, values, (len(texts), len(terms))
    )
    return table.coalesce(), torch.tensor([float(label) for _, label in texts])


x, y = table_of(training)
by_term = x.t().coalesce()

# %% [markdown]
# ## Training
# Naive Bayes only counts. Logistic regression lowers the cross-entropy plus a penalty on the
# weights. The page does that one weight at a time. This moves all the weights at once, with
# momentum, towards the same lowest point.

# %%
if MODEL == "bayes":
    negative, positive = (by_term @ texts + SMOOTHING for texts in (1 - y, y))
    weights = (positive / positive.sum()).log() - (negative / negative.sum()).log()
    bias = (y.sum() / (1 - y).sum()).log()
else:
    weights, bias = torch.zeros(len(terms)), torch.zeros(())
    optimiser = torch.optim.Adam([weights, bias], lr=0.01 if WEIGHTING == "count" else 0.1)
    for step in range(1, 301):
        errors = ((x @ weights + bias).sigmoid() - y) / n
        penalty = weights if PENALTY == "l2" else weights.sign()
        weights.grad, bias.grad = by_term @ errors + STRENGTH * penalty, errors.sum()
        optimiser.step()
        if step % 50 == 0:
            loss = functional.binary_cross_entropy_with_logits(x @ weights + bias, y)
            print(f"Step {step}: cross-entropy {loss:.4f}")

x_test, y_test = table_of(test)
print(f"Test accuracy: {((x_test @ weights + bias >= 0) == y_test).float().mean():.4f}")

# %% [markdown]
# ## The strongest terms

# %%
order = weights.argsort().tolist()
shown = list(dict.fromkeys(order[:12] + order[-12:]))
plt.figure(figsize=(7, 7))
plt.barh([terms[column] for column in shown], weights[shown])
plt.xlabel("weight")
plt.show()
