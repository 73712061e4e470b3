"""The coach's card: a heading, a few lines, and what to do next."""

from pygame import FRect

from tavolata_client.input.commands import Command
from tavolata_client.learning.lesson import Step
from tavolata_client.learning.spotlight import COLOR
from tavolata_client.locale import t
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import LINE_SPACING, Canvas, Point
from tavolata_client.ui.focus import Focus, Target
from tavolata_client.ui.motion import between, ease_out
from tavolata_client.ui.widgets import Action, Widgets

WIDTH = 640
_MARGIN, _HEAD, _FOOT, _LEGEND_ROW = 24, 68, 68, 42
_INNER = WIDTH - 2 * _MARGIN
_SIZE = 26
_PITCH = _SIZE * LINE_SPACING
_GLIDE_SECONDS = 0.25


class CoachCard:
    def __init__(self) -> None:
        self.focus = Focus()
        """For the pointer alone: the keys stay with the table."""
        self.goal: FRect | None = None
        self._box = FRect()
        self._from: Point = 0, 0
        self._moved_at = 0.0

    def measure(self, widgets: Widgets, step: Step) -> Point:
        text = len(widgets.canvas.wrap(step.text, _SIZE, _INNER)) * _PITCH
        order = len(lines) * _PITCH + 26 if (lines := _order(widgets, step)) else 0
        return WIDTH, round(_HEAD + text + len(step.legend) * _LEGEND_ROW + order + _FOOT + 8)

    def move(self, goal: FRect, time: float, *, snap: bool) -> None:
        if goal != self.goal:
            self._from, self._moved_at = self._box.topleft if self.goal else goal.topleft, time
            self.goal = goal
        share = 1.0 if snap else ease_out((time - self._moved_at) / _GLIDE_SECONDS)
        self._box = goal.move_to(topleft=between(self._from, goal.topleft, share))

    def draw(self, widgets: Widgets, step: Step, progress: tuple[int, int], dismiss: Action, stop: Action) -> None:
        canvas, box = widgets.canvas, self._box
        left = box.left + _MARGIN
        self.focus.targets = {}
        self.focus.add(Target("card", box, backing=True))
        canvas.glow(box, (0, 0, 8, 200), 22, 26)
        canvas.panel(box, theme.faded(widgets.skin.glass, 1), COLOR, 22, 4)
        canvas.text(step.title, (left, box.top + 38), 32, COLOR, "midleft", face="bold", width=_INNER)
        top = canvas.paragraph(step.text, (left, box.top + _HEAD), _INNER, _SIZE)
        for icon, meaning in step.legend:
            middle = top + _LEGEND_ROW / 2 + 4
            canvas.icon(icon, (left + 18, middle), 34)
            canvas.text(meaning, (left + 48, middle), _SIZE, anchor="midleft", width=_INNER - 48)
            top += _LEGEND_ROW
        if lines := _order(widgets, step):
            band = FRect(left, top + 10, _INNER, len(lines) * _PITCH + 16)
            canvas.panel(band, COLOR, None, 12)
            for row, line in enumerate(lines):
                at = band.centerx, band.top + 8 + (row + 0.5) * _PITCH
                canvas.text(line, at, _SIZE, theme.INK, face="bold", width=_INNER - 24)
        foot = FRect(left, box.bottom - _FOOT + 4, _INNER, 48)
        widgets.shortcut(Command.BACK, foot.move_to(width=140), t("learn.skip"), stop)
        _draw_progress(canvas, FRect(foot.left + 158, foot.centery - 6, 150, 12), *progress, widgets.skin)
        if step.is_read:
            self._draw_next(widgets, foot.move_to(width=190, right=foot.right), dismiss)

    def _draw_next(self, widgets: Widgets, box: FRect, dismiss: Action) -> None:
        widgets.button("next", box, "", dismiss, primary=True)
        left = (
            box.left
            if widgets.device == "mouse"
            else widgets.key_cap(Command.SELECT, (box.left + 12, box.centery)).right
        )
        at = (left + box.right) / 2, box.centery
        widgets.canvas.text(t("learn.next"), at, 28, theme.INK, face="bold", width=box.right - left - 12)


def _order(widgets: Widgets, step: Step) -> tuple[str, ...]:
    """What to press, in the words of the device in hand."""
    if not step.press:
        return ()
    key = t("buttons.select" if widgets.device == "gamepad" else "keys.select")
    words = t(f"learn.press.{widgets.device}", control=step.press, key=key)
    return widgets.canvas.wrap(words, _SIZE, _INNER - 24, "bold")


def _draw_progress(canvas: Canvas, bar: FRect, done: int, steps: int, skin: theme.Skin) -> None:
    canvas.panel(bar, skin.raised, None, 6)
    if done:
        canvas.panel(bar.move_to(width=max(bar.height, bar.width * done / steps)), COLOR, None, 6)
    canvas.text(f"{done}/{steps}", (bar.right + 10, bar.centery), 24, skin.soft, "midleft")
