# %% [markdown]
# ## The parts of a network
# The network ends with scores. It has no softmax or sigmoid at its end, because the loss
# function applies that itself.

# %%
from collections.abc import Callable

import torch
from torch import nn


class Step(nn.Module):
    """1 from 0 upwards, and 0 below. Its slope is 0, so no gradient passes through it."""

    def forward(self, a: torch.Tensor) -> torch.Tensor:
        return (a >= 0).float()


ACTIVATION_CLASSES: dict[str, Callable[[], nn.Module]] = {
    "sigmoid": nn.Sigmoid,
    "tanh": nn.Tanh,
    "relu": nn.ReLU,
    "elu": nn.ELU,
    "linear": nn.Identity,
    "step": Step,
}


def random_layer(inputs: int, units: int, activation: str) -> nn.Linear:
    """Biases of 0. He's random weights before a ReLU or an ELU, and Xavier's otherwise."""
    layer = nn.Linear(inputs, units)
    nn.init.zeros_(layer.bias)
    if activation in ("relu", "elu"):
        nn.init.kaiming_normal_(layer.weight)
    else:
        nn.init.xavier_normal_(layer.weight)
    return layer


def network(widths: list[int], activations: list[str], dropout: float = 0) -> nn.Sequential:
    """`widths` counts the inputs, the units of each hidden layer, and the scores."""
    parts: list[nn.Module] = []
    for inputs, units, activation in zip(widths, widths[1:-1], activations, strict=False):
        parts += [random_layer(inputs, units, activation), ACTIVATION_CLASSES[activation]()]
        if dropout > 0:
            parts.append(nn.Dropout(dropout))
    return nn.Sequential(*parts, random_layer(widths[-2], widths[-1], "linear"))


def optimiser_for(model: nn.Module, method: str, rate: float) -> torch.optim.Optimizer:
    if method == "adam":
        return torch.optim.Adam(model.parameters(), lr=rate)
    return torch.optim.SGD(model.parameters(), lr=rate, momentum=0.9 if method == "momentum" else 0)
