"""The player's territories as a list in the side panel: a short way to each, and their armies at a glance."""

from collections.abc import Iterable
from functools import partial

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign.layout import Rows
from tavolata_client.games.medioevo.campaign.map.map_view import ListedPlace
from tavolata_client.games.medioevo.campaign.map.miniatures import miniature
from tavolata_client.games.medioevo.campaign.modes.mode import Mode
from tavolata_client.platform import theme
from tavolata_client.prompts.medioevo.campaign.pieces import pieces_in
from tavolata_client.prompts.medioevo.wording import place_name
from tavolata_client.ui.widgets import Widgets

_ROW = 46


def foremost(view: View, places: Iterable[str]) -> list[str]:
    """Where a captain stands, then the Capital, then the rest by name."""
    capital = view.players[view.mine].capital
    return sorted(places, key=lambda place: (not queries.captains_at(view, place), place != capital, place_name(place)))


def draw_roster(widgets: Widgets, rows: Rows, mode: Mode, places: Iterable[str]) -> None:
    """As many as there is room for."""
    canvas, shown = widgets.canvas, mode.table.shown
    for place in places:
        if rows.rest.height < _ROW:
            return
        box = rows.take(_ROW)
        widgets.button(ListedPlace(place), box, "", partial(mode.go_to, place))
        for piece in pieces_in(shown, place)[:1]:
            canvas.image(miniature(piece, canvas.px(38)), (box.left + 28, box.centery))
        canvas.text(place_name(place), (box.left + 56, box.centery), 24, anchor="midleft", face="bold", width=205)
        vf, added = shown.lands[place].army.vf, mode.marks[place].tag
        canvas.text(t("table.vf", vf=vf), (box.right - 12, box.centery), 24, palette.CREAM, "midright", face="bold")
        if added:
            canvas.text(added, (box.right - 104, box.centery), 24, theme.GOLD, "midright", face="bold")
