"""A question over the screen, with a button for each answer."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.platform.canvas import STAGE, Canvas, box_at
from tavolata_client.ui.popup import Popup
from tavolata_client.ui.widgets import Callback, Widgets
from tavolata_client.ui.window import Window

_MOST_IN_A_COLUMN = 7


class Choice(NamedTuple):
    key: str
    label: str
    action: Callback | None = None


class Dialog(Popup):
    is_menu = True

    def __init__(
        self, window: Window, heading: str, text: str, choices: list[Choice], likely: str | None = None
    ) -> None:
        """The `likely` choice is the lit one. It is the first, unless another is named."""
        super().__init__(window)
        self.focus.id = likely
        self._lit = likely or choices[0].key
        self._heading, self._text, self._choices = heading, text, choices

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        size = canvas.reading(28)
        text_height = canvas.paragraph_height(self._text, size, 700)
        columns = 1 if len(self._choices) <= _MOST_IN_A_COLUMN else 2
        rows = -(-len(self._choices) // columns)
        box = box_at(STAGE.center, 200 + 600 * columns, 170 + text_height + 86 * rows)
        self.draw_panel(canvas, box)
        canvas.text(self._heading, (box.centerx, box.top + 62), 48, face=self.skin.face, width=720)
        top = canvas.paragraph(self._text, (box.centerx, box.top + 112), 700, size, self.skin.soft, "midtop") + 28
        for index, choice in enumerate(self._choices):
            place = FRect(box.left + 110 + 600 * (index // rows), top + 86 * (index % rows), 580, 70)
            widgets.button(
                choice.key, place, choice.label, partial(self._choose, choice), primary=choice.key == self._lit
            )

    def back(self) -> None:
        self.close()

    def close(self) -> None:
        self.window.screens.close_top()

    def _choose(self, choice: Choice) -> None:
        self.close()
        if choice.action:
            choice.action()


def ask_first(window: Window, heading: str, text: str, confirm: Choice) -> None:
    """For what cannot be undone: one press too many cancels."""
    window.screens.push(Dialog(window, heading, text, [Choice("cancel", t("common.cancel")), confirm]))
