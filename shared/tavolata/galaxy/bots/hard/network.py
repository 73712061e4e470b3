"""The value network: two hidden layers that say how a seat will finish, beyond its present lead."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from tavolata.galaxy.bots.hard.features import HAND
from tavolata.galaxy.bots.hard.tables import Floats

WEIGHTS_FILE = "weights.npz"


@dataclass
class Network:
    own: Floats
    around: Floats
    """Both lead to the first layer, whose bias is learnt through the inputs that tell the stage."""
    second: Floats
    second_bias: Floats
    last: Floats

    def value(self, first: Floats) -> Floats:
        """From the sums that reach the first layer."""
        value: Floats = np.maximum(np.maximum(first, 0) @ self.second + self.second_bias, 0) @ self.last
        return value

    def hand_slopes(self, first: Floats) -> Floats:
        """What each card in hand adds to the value, near this position."""
        lit = np.maximum(first, 0) @ self.second + self.second_bias > 0
        slopes: Floats = (((lit * self.last) @ self.second.T) * (first > 0)) @ self.own[HAND].T
        return slopes


@cache
def trained() -> Network:
    with files(__package__).joinpath(WEIGHTS_FILE).open("rb") as file, np.load(file) as weights:
        return Network(**{name: weights[name].astype(np.float32) for name in weights.files})
