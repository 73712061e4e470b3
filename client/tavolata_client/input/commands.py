"""What a player can do, whatever they hold."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

Device = Literal["mouse", "keyboard"]


class Command(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    SELECT = auto()
    BACK = auto()
    LOG = auto()
    HELP = auto()
    FULLSCREEN = auto()
    ERASE = auto()
    OTHER = auto()
    """A key or button that means nothing in particular."""


@dataclass(frozen=True)
class Hover:
    position: tuple[float, float]


@dataclass(frozen=True)
class Click:
    position: tuple[float, float]
    repeated: bool = False
    """The second of a double click."""


@dataclass(frozen=True)
class Scroll:
    lines: int
    """Positive is down."""


@dataclass(frozen=True)
class Typed:
    text: str


Input = Command | Hover | Click | Scroll | Typed
