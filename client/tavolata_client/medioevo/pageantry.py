"""What the ceremonies of the campaign and the duel share."""

from collections.abc import Callable

from tavolata_client.medioevo import palette
from tavolata_client.medioevo.battle import art
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.still import Scenery

_ICONS = {
    "lands": art.icon("whole-map"),
    "conquests": art.icon("attack"),
    "battles_won": art.icon("swords"),
    "bouts_won": art.icon("crown"),
    "defences": art.icon("wall"),
    "felled": art.icon("strength"),
    "saved": art.icon("in-hand"),
    "rolls_won": art.icon("luck"),
    "best_roll": art.icon("knight"),
    "shots_hit": art.icon("archer"),
    "taxes": art.icon("florin"),
    "goods_sold": art.icon("trade"),
    "buildings": art.icon("build"),
    "technologies": art.icon("technology"),
    "pacts": art.icon("diplomacy"),
    "betrayals": art.icon("bribe"),
}


def with_icons(*figures: str) -> dict[str, str]:
    return {figure: _ICONS[figure] for figure in figures}


def dim_hall() -> Callable[[Canvas], None]:
    scenery = Scenery()

    def paint(canvas: Canvas) -> None:
        canvas.backdrop(palette.HALL)
        canvas.dim(0.45)

    return lambda canvas: scenery.draw(canvas, None, paint)
