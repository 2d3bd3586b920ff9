from chalknet_file import DataFile

# %% [markdown]
# ## Reading a corpus, and looking at vectors

# %%
import matplotlib.pyplot as plt
import numpy as np
from gensim.models import KeyedVectors
from gensim.test.utils import datapath


def read_lines(file: DataFile) -> list[list[str]]:
    """The words of each line, as the page cut them."""
    vocabulary = file.list_of(file.text)
    file.list_of(file.number)  # How often each word occurs. We count that ourselves.
    tokens = [vocabulary[word] for word in file.list_of(file.number)]
    ends = file.list_of(file.number)
    return [tokens[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def show(vectors: KeyedVectors, wanted: str) -> None:
    """Prints a score and some neighbours, and draws words on their two main directions (PCA)."""
    try:
        score = vectors.evaluate_word_pairs(datapath("wordsim353.tsv"))[1].statistic
        print(f"WordSim-353: {score:.3f}")
    except ValueError:
        print("The text has too few of the words in WordSim-353 to give a score.")
    words = [word for word in wanted.lower().replace(",", " ").split() if word in vectors]
    if len(words) < 3:
        words = vectors.index_to_key[:300][-60:]
    for word in words[:5]:
        print(word, "is near", ", ".join(near for near, _ in vectors.most_similar(word, topn=5)))
    points = np.array([vectors.get_vector(word, norm=True) for word in words])
    points -= points.mean(axis=0)
    points = points @ np.linalg.svd(points, full_matrices=False).Vh[:2].T
    plt.figure(figsize=(9, 7))
    plt.scatter(points[:, 0], points[:, 1], s=8)
    for word, (x, y) in zip(words, points, strict=True):
        plt.annotate(word, (x, y), parse_math=False)
    plt.xlabel("first direction")
    plt.ylabel("second direction")
    plt.show()
