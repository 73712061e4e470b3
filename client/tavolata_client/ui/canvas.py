"""Drawing in stage units: every screen is laid out on 1920 x 1080, whatever the window's size."""

from typing import Literal, NamedTuple, Self

from pygame import FRect, Rect, Surface

from tavolata_client.ui import images, text
from tavolata_client.ui.text import Face
from tavolata_client.ui.theme import EDGE, GLASS, TEXT, Color

Point = tuple[float, float]
Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom", "bottomright"
]

STAGE = FRect(0, 0, 1920, 1080)
SAFE = FRect(77, 43, 1766, 994)
"""What a television that crops its edges still shows."""
LINE_SPACING = 1.25


class Written(NamedTuple):
    text: str
    size: float
    box: FRect


def box_at(center: Point, width: float, height: float) -> FRect:
    return FRect(center[0] - width / 2, center[1] - height / 2, width, height)


class Canvas:
    def __init__(self, surface: Surface, scale: float, origin: Point = (0, 0)) -> None:
        self.surface = surface
        self.scale = scale
        self.origin = self._home = origin
        self.written: list[Written] = []
        """The text of this frame, so that tests can read the screen."""

    @classmethod
    def staged(cls, size: tuple[int, int]) -> Self:
        """A canvas of this many pixels with the stage fitted in its middle."""
        scale = min(size[0] / STAGE.width, size[1] / STAGE.height)
        origin = (size[0] - STAGE.width * scale) // 2, (size[1] - STAGE.height * scale) // 2
        return cls(Surface(size, 0, 32), scale, origin)

    def begin_frame(self) -> None:
        self.written.clear()
        self.shift((0, 0))

    def shift(self, offset: Point) -> None:
        """Move all that is drawn from now on, as for a shake."""
        self.origin = self._home[0] + self.px(offset[0]), self._home[1] + self.px(offset[1])

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def size_of(self, box: FRect) -> tuple[int, int]:
        return max(1, self.px(box.width)), max(1, self.px(box.height))

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return round(self.origin[0] + point[0] * self.scale), round(self.origin[1] + point[1] * self.scale)

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._home[0]) / self.scale, (pixel[1] - self._home[1]) / self.scale

    def image(self, image: Surface, at: Point, anchor: Anchor = "center", alpha: float = 1.0) -> FRect:
        """Blit an image made at this canvas's scale, and return where it went on the stage."""
        box = FRect(0, 0, image.width / self.scale, image.height / self.scale)
        setattr(box, anchor, at)
        if alpha >= 1:
            self.surface.blit(image, self.to_pixels(box.topleft))
        elif alpha > 0:
            image.set_alpha(round(255 * alpha))
            self.surface.blit(image, self.to_pixels(box.topleft))
            image.set_alpha(255)
        return box

    def backdrop(self, path: str) -> None:
        """Cover the whole window, margins included."""
        self.surface.blit(images.picture(path, self.surface.size))

    def dim(self, strength: float) -> None:
        veil = images.veil(self.surface.size)
        veil.set_alpha(round(255 * strength))
        self.surface.blit(veil)

    def fill(self, box: FRect, color: Color) -> None:
        self.surface.fill(color, Rect(self.to_pixels(box.topleft), self.size_of(box)))

    def panel(
        self,
        box: FRect,
        fill: Color | None = GLASS,
        edge: Color | None = EDGE,
        radius: float = 18,
        thickness: float = 2,
        alpha: float = 1.0,
    ) -> None:
        image = images.rounded(self.size_of(box), self.px(radius), fill, edge, round(thickness * self.scale, 1))
        self.image(image, box.topleft, "topleft", alpha)

    def glow(self, box: FRect, color: Color, radius: float = 18, spread: float = 20, alpha: float = 1.0) -> None:
        self.image(images.halo(self.size_of(box), self.px(radius), color, self.px(spread)), box.center, alpha=alpha)

    def icon(self, name: str, at: Point, size: float, tint: Color | None = None, alpha: float = 1.0) -> FRect:
        return self.image(images.icon(name, self.px(size), tint), at, alpha=alpha)

    def text(
        self,
        words: str,
        at: Point,
        size: float = 26,
        color: Color = TEXT,
        anchor: Anchor = "center",
        *,
        face: Face = "plain",
        width: float | None = None,
        alpha: float = 1.0,
        shadow: bool = False,
    ) -> FRect:
        widest = self.px(width) if width else None
        if shadow:
            drop = max(1.5, size / 18)
            dark = text.line(words, face, self.px(size), (4, 2, 16), widest)
            self.image(dark, (at[0] + drop / 2, at[1] + drop), anchor, alpha)
        box = self.image(text.line(words, face, self.px(size), color, widest), at, anchor, alpha)
        self.written.append(Written(words, size, box))
        return box

    def text_width(self, words: str, size: float, face: Face = "plain") -> float:
        return text.line(words, face, self.px(size), TEXT).width / self.scale

    def wrap(self, words: str, size: float, width: float, face: Face = "plain") -> tuple[str, ...]:
        return text.wrap(words, face, self.px(size), self.px(width))

    def paragraph(
        self,
        words: str,
        at: Point,
        width: float,
        size: float = 26,
        color: Color = TEXT,
        anchor: Anchor = "topleft",
        *,
        face: Face = "plain",
        alpha: float = 1.0,
    ) -> float:
        """Wrapped text, downwards from `at`. Returns the y just below it."""
        y = at[1]
        for line in self.wrap(words, size, width, face):
            self.text(line, (at[0], y), size, color, anchor, face=face, width=width, alpha=alpha)
            y += size * LINE_SPACING
        return y
