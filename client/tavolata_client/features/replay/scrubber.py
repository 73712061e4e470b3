"""The replay's timeline: dragged by the pointer, or nudged by left and right."""

from pygame import FRect

from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.platform.input.commands import Click, Command, Hover, Input, Release
from tavolata_client.ui.focus import Focus, Target
from tavolata_client.ui.motion import clamp

_NUDGES = 40
"""From end to end."""


class Scrubber:
    def __init__(self, box: FRect, last: int) -> None:
        self.box = box
        self.marks: list[int] = []
        self.wanted: int | None = None
        self.held = False
        self._track = box_at(box.center, box.width - 32, 10)
        self._last = last
        self._shown = 0

    def drag(self, given: Input) -> bool:
        """Once it is held, the pointer is the scrubber's wherever it goes."""
        if not (self.held and isinstance(given, Hover | Release)):
            return False
        self.held = isinstance(given, Hover)
        self._point(given.position[0])
        return True

    def draw(self, canvas: Canvas, focus: Focus, step: int) -> None:
        focused = focus.add(Target("scrub", self.box, handle=self._handle))
        self._shown = step if self.wanted is None else self.wanted
        track, x = self._track, self._x(self._shown)
        canvas.fill(track, theme.RAISED)
        canvas.fill(FRect(track.left, track.top, x - track.left, track.height), theme.GOLD)
        for mark in self.marks:
            canvas.fill(box_at((self._x(mark), track.centery), 3, 22), theme.SOFT)
        knob = box_at((x, track.centery), 30, 30)
        if focused:
            canvas.glow(knob, theme.CYAN, 15, 16)
        canvas.panel(knob, theme.TEXT if focused else theme.GOLD, theme.INK, 15)

    def _handle(self, given: Input) -> bool:
        if isinstance(given, Click):
            self.held = True
            self._point(given.position[0])
        elif given in (Command.LEFT, Command.RIGHT):
            nudge = max(1, self._last // _NUDGES) * (1 if given is Command.RIGHT else -1)
            self._go(self._shown + nudge)
        else:
            return False
        return True

    def _point(self, x: float) -> None:
        self._go(round(clamp((x - self._track.left) / self._track.width) * self._last))

    def _go(self, step: int) -> None:
        step = max(0, min(self._last, step))
        if step != self._shown:
            self.wanted = self._shown = step

    def _x(self, step: int) -> float:
        return self._track.left + self._track.width * step / max(1, self._last)
