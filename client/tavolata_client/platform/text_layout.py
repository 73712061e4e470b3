"""A piece of text as a screen asks for it, and the lines in which it is set."""

from typing import Literal, NamedTuple

from pygame import FRect

from tavolata_client.platform import text
from tavolata_client.platform.fonts import Face

Point = tuple[float, float]
Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom", "bottomright"
]

LINE_SPACING = 1.25
_LARGE_LINE_SPACING = 1.12
_INK_HEIGHT = 0.76


class Growth(NamedTuple):
    """How a passage is set in large text."""

    size: float
    width: float | None
    rise: float = 0.0
    """How far above its usual place a paragraph begins."""


class TextBlock(NamedTuple):
    words: str
    at: Point
    size: float
    anchor: Anchor = "center"
    face: Face = "plain"
    width: float | None = None
    wraps: bool = False
    grows: bool = True

    def lines(self, growth: Growth | None = None) -> list[tuple[str, FRect]]:
        size, width, rise = growth or (self.size, self.width, 0.0)
        rows = text.wrap(self.words, self.face, round(size), round(width)) if self.wraps and width else (self.words,)
        step = size * (_LARGE_LINE_SPACING if growth else LINE_SPACING)
        lines = []
        for index, row in enumerate(rows):
            box = self._box(row, size, width)
            if growth:
                box.centery = self._box(row, self.size, None).centery
            lines.append((row, box.move(0, index * step - rise)))
        return lines

    def ink(self, growth: Growth | None = None) -> FRect:
        first, *others = [box for _, box in self.lines(growth)] or [FRect(self.at, (0, 0))]
        size = growth.size if growth else self.size
        return ink_of(first, size).unionall([ink_of(box, size) for box in others])

    def _box(self, row: str, size: float, width: float | None) -> FRect:
        box = FRect((0, 0), text.extent(row, self.face, round(size)))
        box.width = min(box.width, width or box.width)
        setattr(box, self.anchor, self.at)
        return box


def ink_of(line: FRect, size: float) -> FRect:
    """From the capitals' tops to the baseline, without the blank that a font keeps above and below."""
    return line.inflate(0, _INK_HEIGHT * size - line.height)
