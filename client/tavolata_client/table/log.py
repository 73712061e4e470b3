"""The log is drawn as lines on the table, and as a screen of its own."""

from collections.abc import Iterator
from itertools import islice

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas, box_at
from tavolata_client.platform.fonts import Face
from tavolata_client.platform.input.commands import Command, Input, Scroll
from tavolata_client.prompts.log import Log
from tavolata_client.prompts.log_line import LogLine
from tavolata_client.ui.popup import Popup
from tavolata_client.ui.widgets import Widgets, draw_emblem
from tavolata_client.ui.window import Window


def draw_lines(canvas: Canvas, box: FRect, lines: list[LogLine], size: float) -> bool:
    """As many whole lines as fit, the last at the bottom. True if the first is among them."""
    size = canvas.reading(size)
    spacing, indent = size * 1.25, size * 1.4

    def newest_first() -> Iterator[tuple[LogLine, tuple[str, ...]]]:
        return ((line, canvas.wrap(line.text, size, box.width - indent)) for line in reversed(lines))

    bottom = box.bottom
    for line, rows in islice(newest_first(), int(box.height // spacing) + 1):
        top = bottom - spacing * len(rows)
        if top < box.top:
            return False
        if line.icon:
            canvas.icon(line.icon, (box.left + size / 2, top + spacing / 2), size * 1.15)
        elif line.seat is not None:
            draw_emblem(canvas, line.seat, (box.left + size / 2, top + spacing / 2), size * 1.1)
        color = theme.GOLD if line.heading else theme.CYAN if line.seat is None else theme.TEXT
        for index, row in enumerate(rows):
            at = box.left + (0 if line.heading else indent), top + spacing * (index + 0.5)
            face: Face = "bold" if line.heading else "plain"
            canvas.text(row, at, size, color, "midleft", face=face, width=box.width - indent, grows=False)
        bottom = top
    return True


class LogScreen(Popup):
    is_menu = True

    def __init__(self, window: Window, log: Log) -> None:
        super().__init__(window)
        self._log = log
        self._hidden = 0
        """How many of the newest lines are scrolled out of sight."""
        self._at_the_top = False

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        box = box_at(SAFE.center, 1300, SAFE.height)
        self.draw_panel(canvas, box)
        canvas.text(t("log.title"), (box.left + 50, box.top + 56), 48, anchor="midleft", face=self.skin.face)
        lines = self._log.lines
        page = FRect(box.left + 50, box.top + 104, box.width - 100, box.height - 214)
        self._at_the_top = draw_lines(canvas, page, lines[: len(lines) - self._hidden], 26)
        if self._at_the_top:
            self._log.read_older()
        close, older, newer = (FRect(box.right - 260 * n - 30, box.bottom - 90, 240, 60) for n in (1, 3, 2))
        widgets.button("close", close, t("common.close"), self.back, primary=True)
        widgets.button("older", older, t("log.older"), lambda: self._scroll(-10))
        widgets.button("newer", newer, t("log.newer"), lambda: self._scroll(10))

    def handle(self, given: Input) -> None:
        if isinstance(given, Scroll):
            self._scroll(given.lines)
        elif given in (Command.UP, Command.DOWN):
            self._scroll(-1 if given is Command.UP else 1)
        else:
            super().handle(Command.BACK if given is Command.LOG else given)

    def _scroll(self, lines: int) -> None:
        if lines > 0 or not self._at_the_top:
            self._hidden = max(0, min(len(self._log.lines) - 1, self._hidden - lines))
