"""Which mode the table is in, and how the map is set for it."""

from tavolata.medioevo.campaign import decisions as ask
from tavolata_client.games.medioevo.campaign import layout
from tavolata_client.games.medioevo.campaign.modes.combat import CombatMode
from tavolata_client.games.medioevo.campaign.modes.comeback import ExileMode, ReturnMode
from tavolata_client.games.medioevo.campaign.modes.council import CouncilMode
from tavolata_client.games.medioevo.campaign.modes.mode import Mode
from tavolata_client.games.medioevo.campaign.modes.trade import TradeMode
from tavolata_client.games.medioevo.campaign.table_context import TableContext

_MODES: dict[type, type[Mode]] = {
    ask.Deploy: CouncilMode,
    ask.PlanCouncil: CouncilMode,
    ask.PlanTrade: TradeMode,
    ask.ChooseReturn: ReturnMode,
}


def mode_due(context: TableContext) -> type[Mode]:
    view = context.view
    exiled = view.seat is not None and view.players[view.seat].returning and not view.result
    return _MODES.get(type(context.decision), ExileMode if exiled else CombatMode)


def follow(before: Mode) -> Mode:
    """The mode for what is asked now. A plan for Combat outlives the Decisions that come between its turns."""
    context, map_view, kind = before.context, before.map, mode_due(before.context)
    if kind is CombatMode and isinstance(before, CombatMode):
        before.refresh()
        return before
    mode = kind(context, map_view)
    camera, viewport = map_view.camera, layout.ABOVE_STRIP if mode.strip else layout.VIEWPORT
    if shift := camera.viewport.centery - viewport.centery:
        camera.viewport = viewport
        camera.pan(0, shift)
    if isinstance(context.decision, ask.PlanCouncil):
        map_view.show_realm(context.view)
    if isinstance(before, TradeMode) or kind is TradeMode:
        map_view.overlay = "trade" if kind is TradeMode else "pieces"
    return mode
