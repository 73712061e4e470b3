"""The row of buttons under the map, and the advice beside it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata_client.locale import t
from tavolata_client.medioevo.campaign import panels
from tavolata_client.medioevo.campaign.desk import Desk
from tavolata_client.medioevo.campaign.layout import TOOLS
from tavolata_client.medioevo.campaign.map.markers import OVERLAYS
from tavolata_client.medioevo.campaign.modes.mode import Mode
from tavolata_client.screens.screen import Screen
from tavolata_client.ui.widgets import Action, Widgets

_PANELS: dict[str, tuple[str, Callable[[Desk], Screen]]] = {
    "technology": ("technology", panels.TechnologyPanel),
    "cards": ("card", panels.CardsPanel),
    "diplomacy": ("diplomacy", panels.DiplomacyPanel),
    "market": ("market", panels.MarketPanel),
    "standings": ("standings", panels.StandingsPanel),
    "orders": ("swords", panels.OrdersPanel),
}
_SECRET = (panels.CardsPanel, panels.OrdersPanel)
_OVERLAY_ICONS = {"pieces": "build", "trade": "trade", "terrain": "mountains", "pacts": "non-aggression"}


def draw_toolbar(widgets: Widgets, mode: Mode) -> str | None:
    """Returns what the focused tool does, if one is focused."""
    desk, map_view, advice, settings = mode.desk, mode.map, mode.advice, mode.desk.app.settings

    def next_overlay() -> None:
        map_view.overlay = OVERLAYS[(OVERLAYS.index(map_view.overlay) + 1) % len(OVERLAYS)]

    def next_captain() -> None:
        view = desk.shown
        stations = [captain.at for captain in view.captains.values() if view.seat in (None, captain.seat)]
        camps = list(dict.fromkeys(queries.place_of(view, at) for at in stations))
        if camps:
            mode.go_to(camps[(camps.index(map_view.selected) + 1) % len(camps) if map_view.selected in camps else 0])
        else:
            desk.app.refuse(t("table.no_captain"))

    def toggle_quick() -> None:
        settings.quick_battles = not settings.quick_battles
        desk.app.save_settings()

    shown = {key: tool for key, tool in _PANELS.items() if key != "market" or desk.view.exchange}
    tools: list[tuple[str, str, str, Action]] = [
        *((key, icon, key, partial(_open, desk, panel)) for key, (icon, panel) in shown.items()),
        ("quick", "hourglass", "quick_on" if settings.quick_battles else "quick_off", toggle_quick),
        ("overlay", _OVERLAY_ICONS[map_view.overlay], f"overlay_{map_view.overlay}", next_overlay),
        ("captain", "attack", "captain", next_captain),
        ("zoom_out", "zoom-out", "zoom_out", partial(map_view.zoom, 1 / 1.4)),
        ("zoom_in", "zoom-in", "zoom_in", partial(map_view.zoom, 1.4)),
        ("whole_map", "whole-map", "whole_map", map_view.camera.show_all),
    ]
    meaning, left = None, TOOLS.left
    for key, icon, words, action in tools:
        box = FRect(left, TOOLS.top, 60, TOOLS.height)
        widgets.button(("tool", key), box, "", action, primary=words == "quick_on")
        widgets.canvas.icon(f"medioevo/icons/{icon}", box.center, 44)
        if key == "cards" and (held := cards_held(desk)):
            widgets.canvas.text(str(held), (box.right - 12, box.bottom - 15), 24, face="bold", shadow=True)
        if widgets.focus.id == ("tool", key):
            meaning = t(f"table.tool.{words}", **widgets.labels.for_the_map())
        left += 64
    if advice:
        box = FRect(left + 8, TOOLS.top, TOOLS.right - left - 8, TOOLS.height)
        widgets.button(
            "advice", box, advice.words, advice.follow, icon="right", size=24, primary=advice.urged and not mode.entry()
        )
    return meaning


def cards_held(desk: Desk) -> int:
    view = desk.shown
    return view.players[view.seat].cards if desk.common and view.seat is not None else len(view.me.hand)


def _open(desk: Desk, panel: Callable[[Desk], Screen]) -> None:
    if not (desk.common and panel in _SECRET):
        desk.app.push(panel(desk))
    elif desk.decision and desk.look_privately:
        desk.look_privately()
    else:
        desk.app.refuse(t("sharing.hidden"))
