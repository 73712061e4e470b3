"""Large text on fixed layouts: each passage grows into the room that the frame before left around it."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from pygame import FRect

from tavolata_client.platform import text
from tavolata_client.platform.draw_log import (
    TALLEST_BUTTON,
    Drawn,
    DrawnItem,
    DrawnPanel,
    DrawnPicture,
    DrawnText,
    layers,
    plate_under,
)
from tavolata_client.platform.stage import SAFE
from tavolata_client.platform.text_layout import Growth, Point, TextBlock

LARGE_ENOUGH = 38
_STEPS = (1.1, 1.2, 1.3, 1.4)
_NARROWED = 1.08
"""A line may be this much too wide, which hardly shows."""
_SPECK = 14
_DIGIT = re.compile(r"\d")
_SETTLING_FRAMES = 30
"""Pictures may still be moving when the words have stopped, so the plan is made once more."""


class LargeText:
    def __init__(self) -> None:
        self._plan: dict[TextBlock, Growth | None] = {}
        self._alike: dict[TextBlock, Growth | None] = {}
        self._layers: dict[Hashable, dict[TextBlock, Growth | None]] = {}
        self._steady = 0

    def growth_of(self, passage: TextBlock) -> Growth | None:
        """A line that has only moved, or a figure that has only changed, keeps its size with no new plan."""
        if passage in self._plan:
            return self._plan[passage]
        known = self._alike.get(_counting(passage)) or self._alike.get(_moving(passage))
        if known is None:
            return None
        # Figures differ in width, and may need narrowing anew.
        ways = list(_growths(passage, known.size))
        return known if known in ways else ways[-1] if ways else None

    def is_behind(self, marks: list[DrawnItem]) -> bool:
        """These marks were drawn to an earlier plan."""
        return any(mark.growth != self.growth_of(mark.passage) for mark in marks if isinstance(mark, DrawnText))

    def study(self, marks: list[DrawnItem]) -> None:
        """Plan the next frame from this one."""
        self._steady += 1
        known = {} if self._steady == _SETTLING_FRAMES else self._layers
        plans: dict[Hashable, dict[TextBlock, Growth | None]] = {}
        for layer in layers(marks):
            lines = (mark for mark in layer if isinstance(mark, DrawnText))
            passages = tuple(_moving(line.passage) if line.loose else _counting(line.passage) for line in lines)
            plans[passages] = known[passages] if passages in known else _plan(layer)
        if plans.keys() != self._layers.keys():
            self._steady = 0
        if plans != self._layers:
            self._layers = plans
            self._plan = {passage: growth for plan in plans.values() for passage, growth in plan.items()}
            self._alike = {like(each): growth for like in (_counting, _moving) for each, growth in self._plan.items()}


@dataclass(eq=False)
class _Plot:
    """A passage and the ground around it."""

    passage: TextBlock
    offset: Point
    ink: FRect
    bounds: FRect = field(default_factory=SAFE.copy)
    obstacles: list[FRect] = field(default_factory=list)
    neighbours: list["_Plot"] = field(default_factory=list)
    growth: Growth | None = None

    def grow(self, step: float) -> bool:
        size = min(LARGE_ENOUGH, round(self.passage.size * step))
        taken = self.obstacles + [other.ink for other in self.neighbours]
        # What touches it already may go on touching it, but come no nearer.
        close = _with_margin(self.ink, self.passage.size).collidelistall(taken)
        apart = [box for index, box in enumerate(taken) if index not in close]
        for growth in _growths(self.passage, size):
            ink = self.passage.ink(growth).move(self.offset)
            if (
                self.bounds.contains(ink)
                and _with_margin(ink, size).collidelist(apart) < 0
                and ink.inflate(6, 6).collidelist(taken) < 0
            ):
                self.growth, self.ink = growth, ink
                return True
        return False


def _plan(layer: list[Drawn]) -> dict[TextBlock, Growth | None]:
    firsts: dict[TextBlock, int] = {}
    plots: dict[TextBlock, _Plot] = {}
    for index, mark in enumerate(layer):
        if isinstance(mark, DrawnText) and mark.text.strip() and mark.passage not in plots:
            firsts[mark.passage] = index
            plots[mark.passage] = _Plot(mark.passage, mark.offset, mark.passage.ink().move(mark.offset))
    reaches = [_reach(plots.get(mark.passage), mark) if isinstance(mark, DrawnText) else mark.box for mark in layer]
    growing = [plot for plot in plots.values() if plot.passage.grows and plot.passage.size < LARGE_ENOUGH]
    for plot in growing:
        _survey(plot, firsts[plot.passage], layer, reaches, plots)
    # A step at a time, so that neighbours share the room between them.
    blocks = _blocks(growing)
    for step in _STEPS:
        blocks = [block for block in blocks if _grow_together(block, step)]
    return {passage: plot.growth for passage, plot in plots.items()}


def _survey(plot: _Plot, index: int, layer: list[Drawn], reaches: list[FRect], plots: dict[TextBlock, _Plot]) -> None:
    line, ink = layer[index], plot.ink
    assert isinstance(line, DrawnText)
    near = reaches[index].collidelistall(reaches)
    plate = plate_under(ink, line.anchor, [layer[other] for other in near if other < index])
    floor = next((other for other in near if layer[other] is plate), -1)
    plot.bounds = SAFE.union(ink)
    if plate:
        plot.bounds = plot.bounds.clip(
            plate.box.inflate(-min(24, plate.box.height / 3), -min(14, plate.box.height / 3)).union(ink)
        )
    sheets: list[FRect] = []
    for other in near:
        mark, box = layer[other], layer[other].box
        if (mark.loose and not line.loose) or any(sheet.collidepoint(box.center) for sheet in sheets):
            continue
        if other < floor and plate and (plate.solid or not isinstance(mark, DrawnText)):
            continue
        if isinstance(mark, DrawnText):
            if mark.passage in plots and mark.passage != plot.passage:
                plot.neighbours.append(plots[mark.passage])
        elif other > index and plate and _opens_over(mark, plate):
            sheets.append(box)
        elif isinstance(mark, DrawnPicture) and box.contains(ink):
            plot.bounds = plot.bounds.clip(box.inflate(-min(20, box.width / 4), -min(12, box.height / 4)).union(ink))
        elif not box.colliderect(ink) and (isinstance(mark, DrawnPanel) or max(box.size) > _SPECK):
            plot.obstacles.append(box)


def _reach(plot: _Plot | None, line: DrawnText) -> FRect:
    """All the ground that a passage could come to take, with its margin."""
    if plot is None:
        return line.box
    passage, ink = plot.passage, plot.ink
    if passage.wraps and passage.width:
        return ink.inflate(2 * (passage.width - ink.width) + 30, 2 * ink.height + 6 * passage.size)
    return ink.inflate(ink.width + 30, ink.height + 20)


def _opens_over(mark: DrawnPanel | DrawnPicture, plate: DrawnPanel) -> bool:
    """What lies under a sheet does not shrink from it."""
    return (
        isinstance(mark, DrawnPanel)
        and mark.solid
        and mark.box.height > TALLEST_BUTTON
        and not plate.box.contains(mark.box)
    )


def _blocks(plots: list[_Plot]) -> list[list[_Plot]]:
    """Lines that a screen has stacked like a paragraph's stay of one size."""
    blocks: list[list[_Plot]] = []
    for plot in plots:
        below, above = plot.passage, blocks[-1][-1].passage if blocks else None
        if (
            above
            and (above.size, above.face, above.at[0]) == (below.size, below.face, below.at[0])
            and 0 < below.at[1] - above.at[1] < 1.4 * below.size
        ):
            blocks[-1].append(plot)
        else:
            blocks.append([plot])
    return blocks


def _grow_together(block: list[_Plot], step: float) -> bool:
    before = [(plot.growth, plot.ink) for plot in block]
    if all(plot.grow(step) for plot in block):
        return True
    for plot, (growth, ink) in zip(block, before, strict=True):
        plot.growth, plot.ink = growth, ink
    return False


def _growths(passage: TextBlock, size: float) -> Iterator[Growth]:
    """The ways to set it at this size within its width, the best first."""
    pieces = passage.words.split() if passage.wraps else [passage.words]
    needed = max((text.extent(piece, passage.face, round(size))[0] for piece in pieces), default=0)
    widest = passage.width or needed
    if not passage.wraps:
        if needed <= widest:
            yield Growth(size, passage.width)
        if needed <= widest * _NARROWED:
            yield Growth(size, needed / _NARROWED)
    elif needed <= widest:
        yield Growth(size, widest)
        yield Growth(size, widest, (passage.ink(Growth(size, widest)).bottom - passage.ink().bottom) / 2)


def _with_margin(ink: FRect, size: float) -> FRect:
    return ink.inflate(0.5 * size, 0.5 * size)


@lru_cache(maxsize=2048)
def _counting(passage: TextBlock) -> TextBlock:
    """The same, whatever its figures."""
    return passage._replace(words=_DIGIT.sub("0", passage.words))


def _moving(passage: TextBlock) -> TextBlock:
    """The same, wherever it is."""
    return _counting(passage)._replace(at=(-1, -1))
