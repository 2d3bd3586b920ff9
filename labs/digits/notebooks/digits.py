# %% [markdown]
# # The digits lab in PyTorch
# This trains a network with the settings of the page, on the same images. Its random numbers are
# different, so its accuracy differs a little.
#
# It needs `pip install torch matplotlib`.

# %% settings
LAYERS = [128, 128]  # The units of each hidden layer.
ACTIVATION = "relu"
OPTIMISER = "adam"  # Or "sgd" or "momentum".
RATE = 0.003
DECAY = True  # Whether the learning rate falls to 0 during the run.
BATCH = 64
EPOCHS = 2
SEED = 1
MOST_IMAGES: int | None = None
DISTORT = False  # Whether each image is bent a little, each time that it is used.
GENERATED_DIGITS = False  # Only the page can generate handwriting.
TRAINING_FILE: tuple[str, str | None] = ("mnist.bin", None)
TEST_FILE: tuple[str, str | None] = ("mnist-test.bin", None)

from chalknet_file import DataFile
from chalknet_network import network, optimiser_for

# %% [markdown]
# ## The data
# An image is 784 numbers, from 0 (paper) to 1 (ink).

# %%
import matplotlib.pyplot as plt
import torch
from torch.nn import functional


def read_images(file: DataFile) -> tuple[torch.Tensor, torch.Tensor]:
    pixels, labels = (torch.frombuffer(bytearray(file.block()), dtype=torch.uint8) for _ in "12")
    return pixels.reshape(-1, 784) / 255, labels.long()


torch.manual_seed(SEED)
images, labels = read_images(DataFile(*TRAINING_FILE))
test_images, test_labels = read_images(DataFile(*TEST_FILE))
if TEST_FILE == TRAINING_FILE:
    is_test = torch.arange(len(labels)) % 6 == 5
    test_images, test_labels = images[is_test], labels[is_test]
    images, labels = images[~is_test], labels[~is_test]
chosen = torch.randperm(len(labels))[:MOST_IMAGES]
images, labels = images[chosen], labels[chosen]
print(f"{len(labels)} training images and {len(test_labels)} test images")
if GENERATED_DIGITS:
    print("The page also trains on generated handwriting. This notebook does not.")


def distorted(images: torch.Tensor) -> torch.Tensor:
    """Moves the points of a 4×4 grid at random. The pixels between them follow."""
    count = len(images)
    strength = torch.empty(count, 1, 1).uniform_(0.2, 1)
    limits = torch.tensor([[0.2, 0.35, 0.1], [0.25, 0.12, 0.1]])
    turn = torch.eye(2, 3) + strength * limits * torch.empty(count, 2, 3).uniform_(-1, 1)
    grid = functional.affine_grid(turn, [count, 1, 4, 4], align_corners=True).permute(0, 3, 1, 2)
    grid = grid + strength[..., None] * torch.empty_like(grid).uniform_(-0.15, 0.15)
    grid = functional.interpolate(grid, 28, mode="bilinear", align_corners=True).permute(0, 2, 3, 1)
    moved = functional.grid_sample(images.reshape(count, 1, 28, 28), grid, align_corners=True)
    return moved.reshape(count, 784)


# %% [markdown]
# ## Training
# `cross_entropy` takes the scores, and applies the softmax itself.

# %%
classes = max(2, int(labels.max()) + 1)
model = network([784, *LAYERS, classes], [ACTIVATION] * len(LAYERS))
optimiser = optimiser_for(model, OPTIMISER, RATE)
steps = EPOCHS * len(range(0, len(labels), BATCH))
schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: 1 - at / steps if DECAY else 1)
losses = []
for _ in range(EPOCHS):
    for batch in torch.randperm(len(labels)).split(BATCH):
        inputs = distorted(images[batch]) if DISTORT else images[batch]
        loss = functional.cross_entropy(model(inputs), labels[batch])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())

with torch.no_grad():
    guesses = model(test_images).argmax(dim=1)
print(f"Test accuracy: {(guesses == test_labels).float().mean():.4f}")

# %% [markdown]
# ## The loss, and some mistakes

# %%
plt.plot(losses)
plt.xlabel("step")
plt.ylabel("loss of the batch")
plt.show()

plt.figure(figsize=(11, 2))
for place, index in enumerate((guesses != test_labels).nonzero()[:8, 0], start=1):
    plt.subplot(1, 8, place, title=f"{test_labels[index]} read as {guesses[index]}")
    plt.imshow(test_images[index].reshape(28, 28), cmap="gray_r")
    plt.axis("off")
plt.show()
