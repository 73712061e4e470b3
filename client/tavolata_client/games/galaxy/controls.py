"""A line across the table says what is asked, and the buttons beside the hand answer it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tavolata_client.games.galaxy.layout import BUTTONS, PROMPT
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.prompts.prompt import Option
from tavolata_client.ui.widgets import Widgets


def draw_prompt(canvas: Canvas, words: str, *, asking: bool, beside_hint: bool) -> None:
    canvas.asked = words
    room = PROMPT.width - (400 if beside_hint else 60)
    size = canvas.reading_line(words, 30, room, "bold")
    width = min(canvas.text_width(words, size, "bold"), room)
    if asking:
        canvas.panel(box_at(PROMPT.center, -(-width // 40) * 40 + 60, size + 16), theme.GOLD, None, 23)
    canvas.text(words, PROMPT.center, size, theme.INK if asking else theme.TEXT, face="bold", width=width)


def draw_buttons(widgets: Widgets, options: Sequence[Option], press: Callable[[str], object]) -> None:
    """A gamble's numbers make a keypad above the others."""
    digits = [option for option in options if option.label.isdigit()]
    for index, option in enumerate(digits):
        box = FRect(BUTTONS.left + 89 * (index % 4), BUTTONS.top + 76 * (index // 4), 82, 68)
        widgets.button(option.id, box, option.label, partial(press, option.id), size=36)
    worded = [option for option in options if option not in digits]
    top = BUTTONS.top + 152 * bool(digits)
    step = min(84, (BUTTONS.bottom - top) / max(1, len(worded)))
    for row, option in enumerate(worded):
        box, refusal = FRect(BUTTONS.left, top + row * step, BUTTONS.width, step - 8), option.refusal or None
        widgets.button(option.id, box, option.label, partial(press, option.id), primary=option.main, refusal=refusal)
