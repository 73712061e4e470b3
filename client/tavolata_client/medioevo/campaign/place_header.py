"""The top of the side panel: all there is to see in one territory or sea zone."""

from tavolata.medioevo.atlas import TERRITORIES
from tavolata.medioevo.campaign.view import View
from tavolata_client.locale import t
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.campaign.desk import Desk
from tavolata_client.medioevo.campaign.layout import PANEL, PANEL_BODY
from tavolata_client.medioevo.campaign.miniatures import event_in, miniature, pieces_in
from tavolata_client.medioevo.campaign.wording import colors_of, event_name, place_name, realm_name
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import Canvas

_LEFT, _RIGHT = PANEL_BODY.left + 6, PANEL_BODY.right - 6


def draw_place_header(canvas: Canvas, desk: Desk, place: str | None) -> None:
    view = desk.shown
    if place is None:
        canvas.paragraph(
            t(f"table.pick_a_place.{desk.app.devices.last}"),
            (PANEL.centerx, PANEL.top + 50),
            PANEL_BODY.width - 20,
            26,
            palette.FADED,
            "midtop",
        )
        return
    canvas.text(
        place_name(place),
        (_LEFT, PANEL.top + 34),
        34,
        theme.GOLD,
        "midleft",
        face="medioevo",
        width=PANEL_BODY.width - 60,
    )
    if place in view.lands:
        _draw_land(canvas, desk, view, place)
    else:
        canvas.text(t("table.sea_zone"), (_LEFT, PANEL.top + 78), 24, palette.FADED, "midleft")
    pieces = pieces_in(view, place)
    room = PANEL_BODY.width - 60
    if event := event_in(view, place):
        room -= canvas.text(event_name(event), (_RIGHT, PANEL.top + 180), 24, theme.GOLD, "midright", width=170).width
    step = min(54, room / max(1, len(pieces) - 1))
    for index, piece in enumerate(pieces):
        canvas.image(miniature(piece, canvas.px(54)), (_LEFT + 26 + index * step, PANEL.top + 180))
    canvas.fill(PANEL_BODY.move(0, -7).move_to(height=2), palette.GILT)


def _draw_land(canvas: Canvas, desk: Desk, view: View, place: str) -> None:
    land, territory, y = view.lands[place], TERRITORIES[place], PANEL.top + 78
    livery = palette.LIVERIES[colors_of(view, land.owner)]
    canvas.icon(f"medioevo/icons/{territory.terrain}", (_RIGHT - 20, PANEL.top + 34), 44)
    canvas.icon(livery.arms, (_LEFT + 16, y), 36)
    owner = realm_name(view, None) if land.owner is None else desk.name(land.owner)
    canvas.text(owner, (_LEFT + 40, y), 26, livery.bright, "midleft", face="bold", width=250)
    canvas.text(t("table.vf", vf=land.army.vf), (_RIGHT, y), 30, anchor="midright", face="bold")
    x, y = _LEFT, y + 46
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
