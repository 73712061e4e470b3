"""The strip under the grid: how to leaf through, and how far along the reader is."""

from functools import partial

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.features.reference.layout import FOOT, ground_of
from tavolata_client.features.reference.reader import Reader
from tavolata_client.platform import theme
from tavolata_client.platform.input.commands import Command
from tavolata_client.ui.widgets import Widgets

_PAD = {"shelves": (Command.PREVIOUS, Command.NEXT), "game": (Command.LOG,), "search": (Command.HELP,)}


def draw_foot(widgets: Widgets, reader: Reader, *, awaited: bool) -> None:
    """`awaited`: a match is waiting for someone at this screen."""
    canvas, right = widgets.canvas, FOOT.right - 6
    canvas.panel(FOOT, ground_of(widgets.skin), widgets.skin.edge, 14)
    if reader.all_rows > reader.rows:
        for key, icon, rows in (("later", "right", reader.rows), ("earlier", "left", -reader.rows)):
            box = FRect(right - 60, FOOT.top + 6, 60, FOOT.height - 12)
            widgets.button(key, box, "", partial(reader.scroll, rows), icon=icon)
            right = box.left - 6
    if reader.listed:
        place = f"{reader.chosen + 1} / {len(reader.listed)}"
        right = canvas.text(place, (right - 12, FOOT.centery), 24, anchor="midright", face="bold").left
    box = FRect(FOOT.left + 16, FOOT.top, right - FOOT.left - 28, FOOT.height)
    if awaited:
        canvas.text(t("reference.awaited"), box.midleft, 24, theme.GOLD, "midleft", face="bold", width=box.width)
    elif widgets.device == "gamepad":
        _draw_buttons(widgets, box)
    else:
        words = t(f"reference.help.{widgets.device}")
        canvas.text(words, box.midleft, 24, widgets.skin.soft, "midleft", width=box.width)


def _draw_buttons(widgets: Widgets, box: FRect) -> None:
    left = box.left
    for meaning, commands in _PAD.items():
        for command in commands:
            left = widgets.key_cap(command, (left, box.centery)).right + 6
        words = t(f"reference.pad.{meaning}")
        left = widgets.canvas.text(words, (left + 2, box.centery), 24, widgets.skin.soft, "midleft").right + 22
