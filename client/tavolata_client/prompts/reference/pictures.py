"""These pictures suit any game's articles. The window draws each in its own way, and a phone shows its sprite."""

from dataclasses import dataclass
from typing import Protocol

from tavolata_client.prompts.tone import Tint


class Illustration(Protocol):
    @property
    def sprite(self) -> str:
        """The sprite is the nearest picture under `sprites/`, and is empty if there is none."""


@dataclass(frozen=True)
class Icon:
    name: str
    tint: Tint | None = None

    @property
    def sprite(self) -> str:
        return f"{self.name}.svg" if "/" in self.name else self.name


@dataclass(frozen=True)
class Painting:
    """A painting is cropped to fill its box."""

    sprite: str


@dataclass(frozen=True)
class Tag:
    """A tag is a few characters on a coloured plate."""

    letters: str
    color: Tint = "plain"
    sprite = ""


@dataclass(frozen=True)
class SeatEmblems:
    sprite = "star"


@dataclass(frozen=True)
class ThinkingDots:
    sprite = "chat"
