"""Which mode the table is in, and how the map is set for it."""

from tavolata.medioevo.campaign import decisions as ask
from tavolata_client.medioevo.campaign import layout
from tavolata_client.medioevo.campaign.desk import Desk
from tavolata_client.medioevo.campaign.modes.combat import CombatMode
from tavolata_client.medioevo.campaign.modes.comeback import ExileMode, ReturnMode
from tavolata_client.medioevo.campaign.modes.council import CouncilMode
from tavolata_client.medioevo.campaign.modes.mode import Mode
from tavolata_client.medioevo.campaign.modes.trade import TradeMode

_MODES: dict[type, type[Mode]] = {
    ask.Deploy: CouncilMode,
    ask.PlanCouncil: CouncilMode,
    ask.PlanTrade: TradeMode,
    ask.ChooseReturn: ReturnMode,
}


def mode_due(desk: Desk) -> type[Mode]:
    view = desk.view
    exiled = view.seat is not None and view.players[view.seat].returning and not view.result
    return _MODES.get(type(desk.decision), ExileMode if exiled else CombatMode)


def follow(before: Mode) -> Mode:
    """The mode for what is asked now. A plan for Combat outlives the Decisions that come between its turns."""
    desk, map_view, kind = before.desk, before.map, mode_due(before.desk)
    if kind is CombatMode and isinstance(before, CombatMode):
        before.refresh()
        return before
    mode = kind(desk, map_view)
    camera, viewport = map_view.camera, layout.ABOVE_STRIP if mode.strip else layout.VIEWPORT
    if shift := camera.viewport.centery - viewport.centery:
        camera.viewport = viewport
        camera.pan(0, shift)
    if isinstance(desk.decision, ask.PlanCouncil):
        map_view.show_realm(desk.view)
    if isinstance(before, TradeMode) or kind is TradeMode:
        map_view.overlay = "trade" if kind is TradeMode else "pieces"
    return mode
