# %% [markdown]
# # The word2vec lab in gensim
# This learns word vectors with the settings of the page, from the same text. gensim draws new
# negative samples for each pair, where the page shares them across a window. Its random numbers
# are different too, so its scores differ a little.
#
# It needs `pip install gensim matplotlib`.

# %% settings
MODEL = "skipgram"  # Or "cbow".
DIMENSIONS = 100
WINDOW = 5
NEGATIVES = 5
SAMPLE: float | None = None  # Words above this share of the text are often skipped.
MIN_COUNT = 5
EPOCHS = 5
RATE = 0.05
COMBINE = "mean"  # Or "sum": how CBOW makes one vector of a context.
TABLE = "input"  # Or "output": which of the two tables is kept.
SEED = 1
WORDS_TO_DRAW = ""
CORPUS_FILE: tuple[str, str | None] = ("wikipedia.bin", None)

from chalknet_corpus import DataFile, read_lines, show

# %% [markdown]
# ## Training

# %%
from collections import Counter

from gensim.models import Word2Vec

lines = read_lines(DataFile(*CORPUS_FILE))
counts = Counter(word for line in lines for word in line)
tokens = sum(count for count in counts.values() if count >= MIN_COUNT)
print(f"{len(lines)} lines and {tokens} words. The first line starts with {lines[0][:8]}.")

# gensim reads a sample of 1 or more as a count, so the share stays just below 1.
sample = min(0.999, max(0.0001, 1000 / tokens) if SAMPLE is None else SAMPLE)
model = Word2Vec(
    # gensim reads only the first 10,000 words of a line.
    [line[at : at + 10_000] for line in lines for at in range(0, len(line), 10_000)],
    sg=int(MODEL == "skipgram"),
    vector_size=DIMENSIONS,
    window=WINDOW,
    negative=NEGATIVES,
    sample=sample,
    min_count=MIN_COUNT,
    epochs=EPOCHS,
    alpha=RATE,
    cbow_mean=int(COMBINE == "mean"),
    seed=SEED,
    workers=1,  # More are faster, but then each run gives other numbers.
)
if TABLE == "output":
    model.wv.vectors = model.syn1neg
print(f"Vocabulary: {len(model.wv)}")

# %% [markdown]
# ## The result

# %%
show(model.wv, WORDS_TO_DRAW)
