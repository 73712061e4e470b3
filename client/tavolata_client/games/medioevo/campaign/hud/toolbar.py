"""The row of buttons under the map, and the advice beside it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign import panels
from tavolata_client.games.medioevo.campaign.layout import TOOLS
from tavolata_client.games.medioevo.campaign.map.markers import OVERLAYS
from tavolata_client.games.medioevo.campaign.modes.mode import Mode
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.ui.screen import Screen
from tavolata_client.ui.widgets import Callback, Widgets

_PANELS: dict[str, tuple[str, Callable[[TableContext], Screen]]] = {
    "technology": ("technology", panels.TechnologyPanel),
    "cards": ("card", panels.CardsPanel),
    "diplomacy": ("diplomacy", panels.diplomacy_panel),
    "market": ("market", panels.MarketPanel),
    "standings": ("standings", panels.StandingsPanel),
    "orders": ("swords", panels.StandingOrdersPanel),
}
_SECRET = (panels.CardsPanel, panels.StandingOrdersPanel)
_OVERLAY_ICONS = {"pieces": "build", "trade": "trade", "terrain": "mountains", "pacts": "non-aggression"}


def draw_toolbar(widgets: Widgets, mode: Mode) -> str | None:
    """Returns what the focused tool does, if one is focused."""
    table, map_view, advice, settings = mode.table, mode.map, mode.advice, mode.table.window.settings

    def next_overlay() -> None:
        map_view.overlay = OVERLAYS[(OVERLAYS.index(map_view.overlay) + 1) % len(OVERLAYS)]

    def next_captain() -> None:
        view = table.shown
        stations = [captain.at for captain in view.captains.values() if view.seat in (None, captain.seat)]
        camps = list(dict.fromkeys(queries.place_of(view, at) for at in stations))
        if camps:
            mode.go_to(camps[(camps.index(map_view.selected) + 1) % len(camps) if map_view.selected in camps else 0])
        else:
            table.window.refuse(t("table.no_captain"))

    def toggle_quick() -> None:
        settings.quick_battles = not settings.quick_battles
        table.window.save_settings()

    shown = {key: tool for key, tool in _PANELS.items() if key != "market" or table.view.exchange}
    tools: list[tuple[str, str, str, Callback]] = [
        *((key, icon, key, partial(_open, table, panel)) for key, (icon, panel) in shown.items()),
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
        if key == "cards" and (held := cards_held(table)):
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


def cards_held(table: TableContext) -> int:
    view = table.shown
    return view.players[view.seat].cards if table.common and view.seat is not None else len(view.me.hand)


def _open(table: TableContext, panel: Callable[[TableContext], Screen]) -> None:
    if not (table.common and panel in _SECRET):
        table.window.screens.push(panel(table))
    elif table.decision and table.look_privately:
        table.look_privately()
    else:
        table.window.refuse(t("sharing.hidden"))
