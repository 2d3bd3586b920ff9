# %% [markdown]
# # GloVe in PyTorch
# This learns word vectors with the settings of the page, from the same text. It takes a step for
# each batch of counts, where the page takes one for each count. So its scores differ a little.
#
# It needs `pip install torch gensim matplotlib`.

# %% settings
DIMENSIONS = 100
WINDOW = 5
SAMPLE: float | None = None  # Words above this share of the text are often skipped.
MIN_COUNT = 5
EPOCHS = 5
RATE = 0.15
SEED = 1
WORDS_TO_DRAW = ""
CORPUS_FILE: tuple[str, str | None] = ("wikipedia.bin", None)

from chalknet_corpus import DataFile, read_lines, show

# %% [markdown]
# ## Counting
# X(w, c) gains 1/d each time that the word c is d words away from the word w.

# %%
from collections import Counter

import torch
from gensim.models import KeyedVectors

torch.manual_seed(SEED)
lines = read_lines(DataFile(*CORPUS_FILE))
counts = Counter(word for line in lines for word in line)
vocabulary = [word for word, count in counts.most_common() if count >= MIN_COUNT]
ids, size = {word: at for at, word in enumerate(vocabulary)}, len(vocabulary)
known = [(ids[word], at) for at, line in enumerate(lines) for word in line if word in ids]
text, line_of = torch.tensor(known).T
print(f"Vocabulary: {size}")

sample = min(1, max(0.0001, 1000 / len(text))) if SAMPLE is None else SAMPLE
if sample > 0:
    ratio = sample * len(text) / text.bincount()[text]
    is_kept = torch.rand(len(text)) < ratio.sqrt() + ratio
    text, line_of = text[is_kept], line_of[is_kept]

pairs, gains = [], []
for d in range(1, WINDOW + 1):
    same_line = line_of[:-d] == line_of[d:]
    left, right = text[:-d][same_line], text[d:][same_line]
    pairs += [left * size + right, right * size + left]
    gains.append(torch.full([2 * len(left)], 1 / d))
cells, cell_of = torch.cat(pairs).unique(return_inverse=True)
x = torch.zeros(len(cells)).index_add(0, cell_of, torch.cat(gains))

# %% [markdown]
# ## Training
# The error of a pair is wrd(w)·ctx(c) + b(w) + b′(c) − ln X(w, c). The optimiser is AdaGrad:
# the steps of a word get shorter as its squared gradients add up.

# %%
X_MAX = 10
wrd, ctx = (torch.empty(size, DIMENSIONS).uniform_(-1, 1) / DIMENSIONS for _ in "12")
biases, squares = torch.zeros(2, size), torch.ones(2, size)
for epoch in range(1, EPOCHS + 1):
    loss = 0.0
    for batch in torch.randperm(len(cells)).split(min(1024, size // 10 + 1)):
        w, c = cells[batch] // size, cells[batch] % size
        word, context = wrd[w], ctx[c]
        error = (word * context).sum(dim=1) + biases[0, w] + biases[1, c] - x[batch].log()
        gradient = (x[batch] / X_MAX).clamp(max=1) ** 0.75 * error
        for side, (table, rows, other) in enumerate([(wrd, w, context), (ctx, c, word)]):
            squares[side].index_add_(0, rows, gradient**2 / 50)
            step = -RATE * gradient / squares[side, rows].sqrt()
            table.index_add_(0, rows, step[:, None] * other)
            biases[side].index_add_(0, rows, step)
        loss += 0.5 * (gradient * error).sum().item()
    print(f"Epoch {epoch}: loss {loss / len(cells):.4f}")

# %% [markdown]
# ## The result

# %%
vectors = KeyedVectors(DIMENSIONS)
vectors.add_vectors(vocabulary, (wrd + ctx).numpy())
show(vectors, WORDS_TO_DRAW)
