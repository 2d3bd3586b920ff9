# %% [markdown]
# # The XOR lab in PyTorch
# This trains the network of the page, on the same points and from the same starting weights.
# The batches come in another order, so the numbers can differ a little. Changes that you made
# while it trained are not repeated.
#
# It needs `pip install torch matplotlib`.

# %% settings
FEATURES = ["x1", "x2"]
ACTIVATIONS = ["tanh"]  # One for each hidden layer.
OUTPUT = "sigmoid"  # Two classes. Or "softmax" for more, or "linear" to predict a number.
LOSS = "cross-entropy"  # Or "squared".
OPTIMISER = "sgd"  # Or "momentum" or "adam".
RATE = 0.5
BATCH = 4
EPOCHS = 1000
STOP = "never"  # Or "solved", "loss" (at GOAL) or "test" (when the test loss stops falling).
GOAL = 0.01
L1 = 0.0
L2 = 0.0
DROPOUT = 0.0
SEED = 1

# %% [markdown]
# ## The data
# Each point is x₁, x₂ and its target. If the page rescales the points, these are rescaled too.

# %% settings
TRAINING: list[list[float]] = []
TEST: list[list[float]] = []
WEIGHTS: list[list[list[float]]] = []  # For each layer and input, the weight to each unit.
BIASES: list[list[float]] = []

from chalknet_network import network, optimiser_for

# %% [markdown]
# ## The model and its loss

# %%
import matplotlib.pyplot as plt
import torch
from torch import nn
from torch.nn import functional


def features_of(points: torch.Tensor) -> torch.Tensor:
    x1, x2 = points[:, 0], points[:, 1]
    known = {"x1": x1, "x2": x2, "x1x1": x1 * x1, "x2x2": x2 * x2, "x1x2": x1 * x2}
    known |= {"sin1": torch.sin(4 * x1), "sin2": torch.sin(4 * x2)}
    return torch.stack([known[name] for name in FEATURES], dim=1)


torch.manual_seed(SEED)
model = network([len(FEATURES), *map(len, BIASES)], ACTIVATIONS, DROPOUT)
layers = [part for part in model if isinstance(part, nn.Linear)]
# Delete this loop to start from new random weights.
for layer, weights, biases in zip(layers, WEIGHTS, BIASES, strict=True):
    layer.weight.data[:], layer.bias.data[:] = torch.tensor(weights).T, torch.tensor(biases)


def loss_of(points: torch.Tensor) -> torch.Tensor:
    scores, targets = model(features_of(points)), points[:, 2:]
    if OUTPUT == "softmax":
        targets = functional.one_hot(targets[:, 0].long(), scores.shape[1]).float()
        if LOSS == "cross-entropy":
            return functional.cross_entropy(scores, targets)
        scores = scores.softmax(dim=1)
    elif OUTPUT == "sigmoid":
        if LOSS == "cross-entropy":
            return functional.binary_cross_entropy_with_logits(scores, targets)
        scores = scores.sigmoid()
    return 0.5 * ((scores - targets) ** 2).sum(dim=1).mean()


@torch.no_grad()
def predict(points: torch.Tensor) -> torch.Tensor:
    """A class for each point, or a number."""
    scores = model(features_of(points))
    if OUTPUT == "linear":
        return scores[:, 0]
    return scores.argmax(dim=1) if OUTPUT == "softmax" else (scores[:, 0] >= 0).long()


def accuracy(points: torch.Tensor) -> float:
    return (predict(points) == points[:, 2]).float().mean().item()


# %% [markdown]
# ## Training

# %%
training, test = torch.tensor(TRAINING).float(), torch.tensor(TEST).float()
optimiser = optimiser_for(model, OPTIMISER, RATE)
losses: list[float] = []
test_losses: list[float] = []
for epoch in range(EPOCHS):
    model.train()
    for batch in training[torch.randperm(len(training))].split(BATCH):
        penalty = 0.5 * L2 * sum((layer.weight**2).sum() for layer in layers)
        optimiser.zero_grad()
        (loss_of(batch) + penalty).backward()
        optimiser.step()
        for layer in layers:
            # The L1 penalty moves each weight towards 0, and never past it.
            layer.weight.data = functional.softshrink(layer.weight.data, RATE * L1)

    model.eval()
    losses.append(loss_of(training).item())
    if len(test):
        test_losses.append(loss_of(test).item())
    if (
        (STOP == "solved" and accuracy(training) == 1)
        or (STOP == "loss" and losses[-1] <= GOAL)
        or (STOP == "test" and len(test) and epoch - test_losses.index(min(test_losses)) >= 50)
    ):
        break

print(f"Epochs: {len(losses)}")
print(f"Training loss: {losses[-1]:.5f}")
if OUTPUT != "linear":
    print(f"Training accuracy: {accuracy(training):.4f}")
    if len(test):
        print(f"Test accuracy: {accuracy(test):.4f}")

# %% [markdown]
# ## The result

# %%
_, (curve, plane) = plt.subplots(1, 2, figsize=(11, 4.5))
curve.plot(losses, label="training")
if len(test):
    curve.plot(test_losses, label="test")
curve.set(xlabel="epoch", ylabel="loss")
curve.legend()

x1, x2, targets = training.T
sides = [torch.linspace(x.min().item() - 0.2, x.max().item() + 0.2, 100) for x in (x1, x2)]
predicted = predict(torch.cartesian_prod(*sides)).reshape(100, 100).T
colours = {"vmin": targets.min().item(), "vmax": targets.max().item(), "cmap": "viridis"}
plane.pcolormesh(*sides, predicted, alpha=0.3, **colours)
plane.scatter(x1, x2, c=targets, edgecolors="black", **colours)
plane.set(xlabel="x₁", ylabel="x₂")
plt.show()
