"""Keys on the screen, for typing with a pad."""

from functools import partial

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.platform.input.commands import KEYBOARD, CaretMove, Click, Command, Input, Press, Typed
from tavolata_client.ui.focus import TextEntry
from tavolata_client.ui.popup import Popup
from tavolata_client.ui.text_field import Field
from tavolata_client.ui.text_field_view import FieldView
from tavolata_client.ui.widgets import Callback, Widgets
from tavolata_client.ui.window import Window

LETTERS = ("1234567890.:", "qwertyuiopàè", "asdfghjkl'éì", "zxcvbnm-,?òù")
SIGNS = ("áâäãåçêëíîïñ", "óôöõøúûüßœ!@", '"#$%&()*+/;=', "<>[\\]^_`{|}~")
_COLUMNS, _PITCH, _ROW = 12, 104, 84
_BOARD = FRect(SAFE.centerx - 660, SAFE.bottom - 640, 1320, 640)
_LEFT, _TOP = _BOARD.left + 41, _BOARD.top + 134
_LINE = FRect(_LEFT, _BOARD.top + 34, (_COLUMNS - 2) * _PITCH - 10, 80)


class ScreenKeyboard(Popup):
    """A key is known by its row and column, so that the focus stays put when the letters change."""

    def __init__(self, window: Window, entry: TextEntry) -> None:
        super().__init__(window)
        self.worked_by = window.devices.source
        self._entry, self._view = entry, FieldView(entry.field)
        self._capital = self._signs = False
        self.focus.id = (1, 0)

    @property
    def typing(self) -> bool:
        return True

    @property
    def field(self) -> Field:
        return self._entry.field

    def take(self, press: Press) -> bool:
        finishes = press.button in ("start", "enter") and press.source in (self.worked_by, KEYBOARD)
        if finishes:
            self._finish()
        return finishes

    def handle(self, given: Input) -> None:
        shortcuts: dict[Input, Callback] = {
            Command.LOG: self._erase,
            Command.HELP: partial(self._type, " "),
            Command.PREVIOUS: self._shift,
            Command.NEXT: self._turn_page,
        }
        if given in shortcuts:
            self.window.audio.play("select")
            shortcuts[given]()
        elif not (self._points_at_the_text(given) or self.field.edit(given)):
            super().handle(given)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        self.draw_panel(canvas, _BOARD, 0.35)  # Lightly: a search shows its results behind the keys.
        canvas.panel(_LINE, self.skin.well, theme.GOLD, 14)
        widgets.written(_LINE, self._view, self._entry.hint, focused=True)
        for column, (way, step) in enumerate((("left", -1), ("right", 1)), _COLUMNS - 2):
            box = FRect(_LEFT + _PITCH * column, _LINE.top, _PITCH - 10, _LINE.height)
            widgets.button(f"caret_{way}", box, "", partial(self._move, step), icon=way)
        for row, letters in enumerate(SIGNS if self._signs else LETTERS):
            self.focus.join_ends((row, 0), (row, _COLUMNS - 1))
            for column, letter in enumerate(letters):
                shown = letter.upper() if self._capital and len(letter.upper()) == 1 else letter
                box = FRect(_LEFT + _PITCH * column, _TOP + _ROW * row, _PITCH - 10, _ROW - 10)
                widgets.button((row, column), box, shown, partial(self._type, shown), size=38)
        self._draw_controls(widgets)
        cap = widgets.key_cap(Command.BACK, (_LEFT, _BOARD.bottom - 44))
        canvas.text(t("common.close"), (cap.right + 12, cap.centery), 24, self.skin.soft, "midleft")

    def _draw_controls(self, widgets: Widgets) -> None:
        controls: tuple[tuple[str, str, str, Callback], ...] = (
            ("shift", "previous", "abc" if self._capital else "ABC", self._shift),
            ("page", "next", "abc 123" if self._signs else "äñ #@", self._turn_page),
            ("space", "help", t("couch.space"), partial(self._type, " ")),
            ("erase", "log", t("couch.erase"), self._erase),
            ("done", "start", t("common.done"), self._finish),
        )
        pitch = _COLUMNS * _PITCH / len(controls)
        for index, (key, button, label, action) in enumerate(controls):
            box = FRect(_LEFT + pitch * index, _TOP + _ROW * len(LETTERS) + 8, pitch - 10, _ROW - 6)
            widgets.button(key, box, "", action, primary=key == "done")
            labels = widgets.labels
            cap = labels.named("start", "buttons") if button == "start" else labels.cap(button, "buttons")
            left = widgets.cap(cap, (box.left + 14, box.centery)).right
            ink = theme.INK if key == "done" else theme.TEXT
            at = (left + box.right) / 2, box.centery
            widgets.canvas.text(label, at, 28, ink, face="bold", width=box.right - left - 12)

    def _points_at_the_text(self, given: Input) -> bool:
        return (not isinstance(given, Click) or _LINE.collidepoint(given.position)) and self._view.point(given)

    def _move(self, step: int) -> None:
        """With capitals on, the arrows select, as they do with Shift."""
        self.field.edit(CaretMove(step, selecting=self._capital))

    def _type(self, letter: str) -> None:
        self.field.edit(Typed(letter))
        self._capital = False

    def _erase(self) -> None:
        self.field.edit(Command.ERASE)

    def _shift(self) -> None:
        self._capital = not self._capital

    def _turn_page(self) -> None:
        self._signs = not self._signs

    def _finish(self) -> None:
        self.window.screens.close_top()
        self._entry.submit()
