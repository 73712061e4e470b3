"""A secret choice that can be made by buttons alone, with nothing shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pygame import FRect

from tavolata import Answer
from tavolata_client.base.settings.bindings import Bindings
from tavolata_client.platform.canvas import Canvas

PAD_BUTTONS = ("up", "right", "down", "left", "x", "y", "lb")
"""By slot. On the keyboard the slots are the digits from 1."""
KEYS = {"look": "p", "clear": "backspace", "seal": "enter"}


def pad_controls(buttons: Bindings) -> dict[str, str]:
    """A blind choice needs nearly every button, so it has its own layout. Only an exchange of A and B carries over."""
    clear, seal = ("a", "b") if "b" in buttons.inputs("select") else ("b", "a")
    return {"look": "rb", "clear": clear, "seal": seal}


@dataclass(frozen=True)
class BlindOption:
    paint: Callable[[Canvas, FRect], None]


@dataclass(frozen=True)
class BlindChoice:
    """Only `read` may depend on a secret."""

    prompt: str
    hint: str
    options: Mapping[int, BlindOption]
    """By slot."""
    read: Callable[[Sequence[int]], Answer | None]
    """The answer that these presses make, if they make one."""
    battle: str | None = None
    """The one that the table must show meanwhile."""
