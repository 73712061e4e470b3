"""A module's switch: its picture, its name, and a line about it."""

from functools import partial

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.features.lobby.open_table import OpenTable
from tavolata_client.games.medioevo.campaign.lobby.plaques import draw_plaque
from tavolata_client.games.medioevo.palette import CREAM, FADED, GILT, SEPIA, WOOD
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, Point, box_at
from tavolata_client.prompts.medioevo.campaign.lobby import remark_on
from tavolata_client.ui.widgets import Widgets

_ON = (38, 112, 58)
_BLOCKING = (150, 28, 24)
_ADVISING = (28, 62, 120)


def draw_module(table: OpenTable, widgets: Widgets, module: int, box: FRect) -> None:
    canvas, modules = widgets.canvas, set(table.options.modules)
    on = module in modules
    flip = partial(table.set_options, modules=sorted(modules ^ {module}))
    box = draw_plaque(widgets, ("module", module), box, flip, lit=on)
    canvas.icon(f"medioevo/icons/module-{module}", (box.left + 38, box.top + 33), 56, alpha=1 if on else 0.7)
    name, room = t(f"medioevo.module.{module}.name"), box.width - 118
    size = canvas.fitted(name, 26, 24, room, "bold")
    canvas.text(name, (box.left + 72, box.top + 33), size, SEPIA if on else CREAM, "midleft", face="bold", width=room)
    _draw_seal(canvas, (box.right - 25, box.top + 33), on)
    words, ink = t(f"medioevo.module.{module}.note"), SEPIA if on else FADED
    below = FRect(box.left + 5, box.top + 62, box.width - 10, box.height - 67)
    if remark := remark_on(module, table):
        canvas.panel(below, _BLOCKING if remark.blocks else _ADVISING, None, 10)
        words, ink = remark.words, CREAM
    lines = canvas.wrap(words, 24, below.width - 16)
    for row, line in enumerate(lines):
        middle = below.centery + 27 * (row - (len(lines) - 1) / 2)
        canvas.text(line, (below.left + 10, middle), 24, ink, "midleft")


def _draw_seal(canvas: Canvas, at: Point, on: bool) -> None:
    canvas.panel(box_at(at, 34, 34), _ON if on else WOOD, SEPIA if on else theme.faded(GILT, 0.7), 17)
    if on:
        canvas.icon("check", at, 22, CREAM)
