"""A secret choice that can be made by buttons alone, with nothing shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pygame import FRect

from tavolata import Answer
from tavolata_client.input.bindings import Bindings
from tavolata_client.ui.canvas import Canvas

PAD_BUTTONS = ("up", "right", "down", "left", "x", "y", "lb")
"""By slot. On the keyboard the slots are the digits from 1."""
KEYS = {"look": "p", "clear": "backspace", "seal": "enter"}


def pad_controls(buttons: Bindings) -> dict[str, str]:
    """A ballot needs nearly every button, so it has its own layout. Only an exchange of A and B carries over."""
    clear, seal = ("a", "b") if "b" in buttons.inputs("select") else ("b", "a")
    return {"look": "rb", "clear": clear, "seal": seal}


@dataclass(frozen=True)
class Option:
    paint: Callable[[Canvas, FRect], None]


@dataclass(frozen=True)
class Ballot:
    """Only `read` may depend on a secret."""

    prompt: str
    hint: str
    options: Mapping[int, Option]
    """By slot."""
    read: Callable[[Sequence[int]], Answer | None]
    """The answer that these presses make, if they make one."""
    battle: str | None = None
    """The one that the table must show meanwhile."""
