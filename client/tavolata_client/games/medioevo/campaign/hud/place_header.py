"""The top of the side panel: all there is to see in one territory or sea zone."""

from typing import NamedTuple

from tavolata.medioevo.armies import Army
from tavolata.medioevo.atlas import TERRITORIES
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import PIECES
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign.layout import PANEL, PANEL_BODY
from tavolata_client.games.medioevo.campaign.map.miniatures import miniature
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.games.medioevo.palette import livery_of
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.campaign.pieces import event_in, pieces_in
from tavolata_client.prompts.medioevo.wording import event_name, place_name, realm_name, shield_of

_LEFT, _RIGHT = PANEL_BODY.left + 6, PANEL_BODY.right - 6


class _Lines(NamedTuple):
    """The middle of each, and the size of the miniatures."""

    name: float
    owner: float
    goods: float
    miniatures: float
    size: float


_ROOMY = _Lines(PANEL.top + 34, PANEL.top + 78, PANEL.top + 124, PANEL.top + 180, 54)
_WITH_ARMY = _Lines(PANEL.top + 30, PANEL.top + 66, PANEL.top + 143, PANEL.top + 186, 46)
_ARMY_LINE = PANEL.top + 104


def draw_place_header(canvas: Canvas, table: TableContext, place: str | None) -> None:
    view = table.shown
    if place is None:
        _draw_own_realm(canvas, table)
        return
    by_piece = queries.troops_of(view).by_piece
    lines = _WITH_ARMY if by_piece else _ROOMY
    canvas.text(
        place_name(place),
        (_LEFT, lines.name),
        34,
        theme.GOLD,
        "midleft",
        face="medioevo",
        width=PANEL_BODY.width - 60,
    )
    if place in view.lands:
        _draw_land(canvas, table, view, place, lines)
    else:
        canvas.text(t("table.sea_zone"), (_LEFT, lines.owner), 24, palette.FADED, "midleft")
    if by_piece:
        aboard = sum((galley.army for galley in view.galleys.values() if galley.at == place), Army())
        _draw_army(canvas, view.lands[place].army if place in view.lands else aboard)
    pieces = pieces_in(view, place)
    room = PANEL_BODY.width - 60
    if event := event_in(view, place):
        room -= canvas.text(event_name(event), (_RIGHT, lines.miniatures), 24, theme.GOLD, "midright", width=170).width
    step = min(lines.size, room / max(1, len(pieces) - 1))
    for index, piece in enumerate(pieces):
        canvas.image(miniature(piece, canvas.px(lines.size)), (_LEFT + 26 + index * step, lines.miniatures))
    canvas.fill(PANEL_BODY.move(0, -7).move_to(height=2), palette.GILT)


def _draw_own_realm(canvas: Canvas, table: TableContext) -> None:
    """With nothing pointed at: whose screen this is, and how to look about."""
    view, devices, top = table.shown, table.window.devices, PANEL.top + 50
    if view.seat is not None:
        canvas.icon(shield_of(view, view.seat), (_LEFT + 24, PANEL.top + 42), 54)
        name, room = realm_name(view, view.seat), PANEL_BODY.width - 72
        canvas.text(name, (_LEFT + 60, PANEL.top + 42), 30, theme.GOLD, "midleft", face="medioevo", width=room)
        top = PANEL.top + 78
    how = t(f"table.pick_a_place.{devices.last}", **devices.labels.for_the_map())
    canvas.paragraph(how, (_LEFT, top), _RIGHT - _LEFT, 24, palette.FADED)
    canvas.fill(PANEL_BODY.move(0, -7).move_to(height=2), palette.GILT)


def _draw_army(canvas: Canvas, army: Army) -> None:
    for index, piece in enumerate(piece for piece in PIECES if army.count(piece)):
        x = _LEFT + 100 * index
        canvas.icon(f"medioevo/icons/{piece}", (x + 18, _ARMY_LINE), 38)
        canvas.text(f"×{army.count(piece)}", (x + 40, _ARMY_LINE), 26, anchor="midleft", face="bold")


def _draw_land(canvas: Canvas, table: TableContext, view: View, place: str, lines: _Lines) -> None:
    land, territory, y = view.lands[place], TERRITORIES[place], lines.owner
    livery = livery_of(view, land.owner)
    canvas.icon(f"medioevo/icons/{territory.terrain}", (_RIGHT - 20, lines.name), 44)
    canvas.icon(livery.arms, (_LEFT + 16, y), 36)
    owner = realm_name(view, None) if land.owner is None else table.name(land.owner)
    canvas.text(owner, (_LEFT + 40, y), 26, livery.bright, "midleft", face="bold", width=250)
    canvas.text(t("table.vf", vf=land.army.vf), (_RIGHT, y), 30, anchor="midright", face="bold")
    x, y = _LEFT, lines.goods
    for key, goods in (("sells", territory.offers), ("buys", territory.demands)):
        if goods:
            x = canvas.text(t(f"table.{key}"), (x, y), 24, palette.FADED, "midleft").right + 6
            for good in goods:
                x = canvas.icon(f"medioevo/goods/{good}", (x + 19, y), 38).right + 2
            x += 14
    if not territory.centre:
        canvas.text(
            t("table.no_centre", terrain=t(f"battle.ground.{territory.terrain}")),
            (x, y),
            24,
            palette.FADED,
            "midleft",
            width=400,
        )
