"""What a frame has drawn, in order and in stage units. Large text is planned from it, and tests read it."""

from typing import NamedTuple

from pygame import FRect, Surface

from tavolata_client.platform.text_layout import Anchor, Growth, Point, TextBlock, ink_of

TALLEST_BUTTON = 72
"""A panel any taller is a sheet."""
_SOLID = 0.88
"""From this opacity, what lies beneath cannot be read."""


class DrawnText(NamedTuple):
    """One line of a passage."""

    text: str
    size: float
    box: FRect
    passage: TextBlock
    growth: Growth | None
    alpha: float
    loose: bool
    """Loose text is no part of the layout: see `Canvas.loose`."""
    offset: Point = (0, 0)
    """How far `box` has been shifted from the passage's place."""

    @property
    def anchor(self) -> Anchor:
        return self.passage.anchor

    @property
    def ink(self) -> FRect:
        return ink_of(self.box, self.size)

    @property
    def passage_ink(self) -> FRect:
        return self.passage.ink(self.growth).move(self.offset)


class DrawnPanel(NamedTuple):
    """A panel or a fill."""

    box: FRect
    opacity: float
    loose: bool = False

    @property
    def solid(self) -> bool:
        return self.opacity >= _SOLID

    def hides(self, point: Point) -> bool:
        return self.solid and self.box.collidepoint(point)


class DrawnPicture(NamedTuple):
    box: FRect
    image: Surface
    alpha: float
    loose: bool = False

    def hides(self, point: Point) -> bool:
        if self.alpha < _SOLID or not self.box.collidepoint(point):
            return False
        across, down = (point[0] - self.box.left) / self.box.width, (point[1] - self.box.top) / self.box.height
        pixel = int(across * (self.image.width - 1)), int(down * (self.image.height - 1))
        return self.image.get_at(pixel).a / 255 * self.alpha >= _SOLID


class Veil(NamedTuple):
    """The whole screen was dimmed or covered: what came before is only a background."""


class Shift(NamedTuple):
    offset: Point


DrawnItem = DrawnText | DrawnPanel | DrawnPicture | Veil | Shift
Drawn = DrawnText | DrawnPanel | DrawnPicture


def layers(marks: list[DrawnItem]) -> list[list[Drawn]]:
    """What was drawn between one veil and the next, where it is seen."""
    found: list[list[Drawn]] = [[]]
    offset: Point = (0, 0)
    for mark in marks:
        if isinstance(mark, Veil):
            found.append([])
        elif isinstance(mark, Shift):
            offset = mark.offset
        elif offset == (0, 0):
            found[-1].append(mark)
        elif isinstance(mark, DrawnText):
            found[-1].append(mark._replace(box=mark.box.move(offset), offset=offset))
        else:
            found[-1].append(mark._replace(box=mark.box.move(offset)))
    return found


def foreground(marks: list[DrawnItem]) -> list[Drawn]:
    return layers(marks)[-1]


def hidden_share(written: DrawnText, above: list[Drawn]) -> float:
    """How much of a line lies under something solid."""
    ink = written.ink
    covers = [mark for mark in above if not isinstance(mark, DrawnText) and mark.box.colliderect(ink)]
    if not covers:
        return 0.0
    steps = max(3, round(ink.width / 16))
    points = [
        (ink.left + ink.width * (step + 0.5) / steps, ink.top + ink.height * down)
        for step in range(steps)
        for down in (0.25, 0.75)
    ]
    return sum(any(cover.hides(point) for cover in covers) for point in points) / len(points)


def plate_under(ink: FRect, anchor: Anchor, beneath: list[Drawn]) -> DrawnPanel | None:
    """The panel or button that a line stands in."""
    across = ink.left + 4 if "left" in anchor else ink.right - 4 if "right" in anchor else ink.centerx
    for mark in reversed(beneath):
        if (
            isinstance(mark, DrawnPanel)
            and mark.box.collidepoint(across, ink.centery)
            and mark.box.height >= ink.height
        ):
            return mark
    return None
