"""A stepper moves along a few rising values."""

from collections.abc import Sequence
from typing import TypeVar

Number = TypeVar("Number", int, float)


def step_along(choices: Sequence[Number], value: Number, step: int) -> Number:
    """Return the next of the rising choices that way. The value need not be one, and stays at either end."""
    return next((other for other in choices[::step] if (other - value) * step > 0), value)
