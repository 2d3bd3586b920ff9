# %% [markdown]
# # The embedding classifier in PyTorch
# It looks up a vector for each word of a text, takes their mean, and gives that to a small
# network. This uses the settings of the page and the same texts. Its random numbers are
# different, so its accuracy differs a little.
#
# It needs `pip install torch matplotlib`.

# %% settings
WORDS = 10000  # How many words have a vector.
DIMENSIONS = 16
HIDDEN = 16
ACTIVATION = "relu"  # Or "linear".
RATE = 0.001
EPOCHS: int | None = None  # None means 12, or more for few texts.
STOPPING = True  # Whether to keep the weights that had the lowest validation loss.
SIZE: int | None = None  # How many training texts are used. None means all.
SEED = 1
LABELS = ["", ""]  # The negative and the positive label, if your file has more than two.
TEXTS_FILE: tuple[str, str | None] = ("reviews.bin", None)
VECTORS_FILE: tuple[str, str | None] | None = None  # Vectors to start from.
FROZEN = True  # Whether training leaves those vectors alone.

from chalknet_network import network
from chalknet_texts import DataFile, Text, read_texts, some_of, split

# %% [markdown]
# ## The data
# A tenth of the training texts is held out for validation. The test texts are used only at the end.

# %%
import copy
from collections import Counter

import matplotlib.pyplot as plt
import torch
from torch import nn
from torch.nn import functional


def read_vectors(file: DataFile) -> dict[str, torch.Tensor]:
    words = file.list_of(file.text)
    if file.number() == 0:  # Each number has four bytes.
        _, _, count = file.number(), file.number(), file.number()
        values = torch.frombuffer(bytearray(file.take(4 * count)), dtype=torch.float32)
    else:  # Each number has one byte, and each word has a scale.
        scales = torch.frombuffer(bytearray(file.take(4 * file.number())), dtype=torch.float32)
        values = torch.frombuffer(bytearray(file.block()), dtype=torch.int8)
        values = values.reshape(len(words), -1) * scales[:, None]
    return dict(zip(words, values.reshape(len(words), -1), strict=True))


torch.manual_seed(SEED)
given = read_vectors(DataFile(*VECTORS_FILE)) if VECTORS_FILE else None
training, test = read_texts(DataFile(*TEXTS_FILE), LABELS)
training, validation = split(some_of(training, SIZE, SEED), 10)
counts = Counter(word for words, _ in training for word in dict.fromkeys(words))
vocabulary = [word for word, _ in counts.most_common() if given is None or word in given][:WORDS]
rows = {word: at for at, word in enumerate(vocabulary)}

Encoded = list[tuple[torch.Tensor, int]]


def encode(texts: list[Text]) -> Encoded:
    """Replaces each word by its row in the table. Other words are left out."""
    return [(torch.tensor([rows[w] for w in words if w in rows]).long(), y) for words, y in texts]


fitted, held_out = encode(training), encode(validation)

# %% [markdown]
# ## The model


# %%
def means_of(table: nn.EmbeddingBag, texts: Encoded) -> torch.Tensor:
    starts = torch.tensor([0] + [len(words) for words, _ in texts[:-1]]).cumsum(0)
    return table(torch.cat([words for words, _ in texts]), starts)


if given is None:
    table = nn.EmbeddingBag(len(vocabulary), DIMENSIONS)
    nn.init.uniform_(table.weight, -0.05, 0.05)
else:
    start = torch.stack([given[word] for word in vocabulary])
    # As in the page, the means of the texts are centred and get a spread of 0.1.
    means = means_of(nn.EmbeddingBag.from_pretrained(start), fitted)
    centre = means.mean(dim=0)
    table = nn.EmbeddingBag.from_pretrained((start - centre) * 0.1 / (means - centre).std(), FROZEN)
above = network([table.embedding_dim, HIDDEN, 1], [ACTIVATION])
model = nn.ModuleList([table, above])


def loss_and_accuracy(texts: Encoded) -> tuple[torch.Tensor, torch.Tensor]:
    scores, y = above(means_of(table, texts))[:, 0], torch.tensor([float(y) for _, y in texts])
    loss = functional.binary_cross_entropy_with_logits(scores, y)
    return loss, ((scores >= 0) == y).float().mean()


# %% [markdown]
# ## Training

# %%
optimiser = torch.optim.Adam(model.parameters(), lr=RATE)
losses: dict[str, list[float]] = {"training": [], "validation": []}
for _ in range(EPOCHS or max(12, 1000 // len(range(0, len(fitted), 64)))):
    for batch in torch.randperm(len(fitted)).split(64):
        optimiser.zero_grad()
        loss_and_accuracy([fitted[at] for at in batch.tolist()])[0].backward()
        optimiser.step()
    losses["training"].append(loss_and_accuracy(fitted)[0].item())
    losses["validation"].append(loss_and_accuracy(held_out)[0].item())
    if not STOPPING or losses["validation"][-1] == min(losses["validation"]):
        kept = copy.deepcopy(model.state_dict())

model.load_state_dict(kept)
print(f"Test accuracy: {loss_and_accuracy(encode(test))[1]:.4f}")

# %% [markdown]
# ## The loss

# %%
for name, curve in losses.items():
    plt.plot(range(1, len(curve) + 1), curve, label=name)
plt.xlabel("epoch")
plt.ylabel("loss")
plt.legend()
plt.show()
