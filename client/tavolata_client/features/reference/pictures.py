"""The pictures that any game's articles can use. Each draws itself as large as fits a box."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from tavolata_client.platform import images, theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.platform.theme import Color

Illustration = Callable[[Canvas, FRect], object]


@dataclass(frozen=True)
class Icon:
    name: str
    tint: Color | None = None

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        canvas.icon(self.name, box.center, min(box.size), self.tint)


@dataclass(frozen=True)
class Painting:
    """A picture under `sprites/`, cropped to fill the box."""

    path: str

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        canvas.image(
            canvas.afford(images.framed, self.path, canvas.size_of(box), canvas.px(min(box.size) / 12)), box.center
        )


@dataclass(frozen=True)
class Tag:
    """A few characters on a coloured plate."""

    letters: str
    color: Color = theme.TEXT

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        side = min(box.size)
        canvas.panel(box_at(box.center, side, side * 0.82), self.color, None, side / 5)
        canvas.text(self.letters, box.center, side * 0.62, theme.INK, face="bold")
