"""The line across the table that says what is asked, and the buttons that answer it."""

from collections.abc import Sequence

from pygame import FRect

from tavolata_client.games.galaxy.layout import BUTTONS, PROMPT
from tavolata_client.games.galaxy.pickers.picker import Button
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.ui.widgets import Widgets


def draw_prompt(canvas: Canvas, words: str, *, asking: bool, beside_hint: bool) -> None:
    canvas.asked = words
    room = PROMPT.width - (400 if beside_hint else 60)
    size = canvas.reading_line(words, 30, room, "bold")
    width = min(canvas.text_width(words, size, "bold"), room)
    if asking:
        canvas.panel(box_at(PROMPT.center, -(-width // 40) * 40 + 60, size + 16), theme.GOLD, None, 23)
    canvas.text(words, PROMPT.center, size, theme.INK if asking else theme.TEXT, face="bold", width=width)


def draw_buttons(widgets: Widgets, buttons: Sequence[Button]) -> None:
    """A gamble's numbers make a keypad above the others."""
    digits = [button for button in buttons if button.label.isdigit()]
    for index, button in enumerate(digits):
        box = FRect(BUTTONS.left + 89 * (index % 4), BUTTONS.top + 76 * (index // 4), 82, 68)
        widgets.button(button.key, box, button.label, button.press, size=36)
    worded = [button for button in buttons if button not in digits]
    top = BUTTONS.top + 152 * bool(digits)
    step = min(84, (BUTTONS.bottom - top) / max(1, len(worded)))
    for row, button in enumerate(worded):
        box = FRect(BUTTONS.left, top + row * step, BUTTONS.width, step - 8)
        widgets.button(button.key, box, button.label, button.press, primary=button.primary, refusal=button.refusal)
