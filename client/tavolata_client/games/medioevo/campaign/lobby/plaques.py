"""The lobby's pressable surfaces: parchment when chosen, dark wood when not."""

from collections.abc import Hashable

from pygame import FRect

from tavolata_client.games.medioevo.palette import GILT, PARCHMENT, SKIN
from tavolata_client.platform import theme
from tavolata_client.ui.focus import Target
from tavolata_client.ui.widgets import Callback, Widgets


def draw_plaque(
    widgets: Widgets, key: Hashable, box: FRect, press: Callback | None, *, lit: bool, refusal: str | None = None
) -> FRect:
    """Returns where it went, since it rises with the focus. With no `press` it is only shown."""
    focused = press is not None and widgets.focus.add(Target(key, box, press, refusal))
    if focused:
        box = box.move(0, -2)
        widgets.canvas.glow(box, theme.faded(theme.CYAN, 0.9), 14, 16)
    fill = PARCHMENT if lit else theme.faded(SKIN.glass, 1) if focused else SKIN.glass
    edge = theme.CYAN if focused else GILT if lit else SKIN.edge
    widgets.canvas.panel(box, fill, edge, 14, 4 if focused else 2)
    return box
