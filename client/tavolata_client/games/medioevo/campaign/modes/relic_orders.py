"""Module 4 in a player's turn: taking a relic, carrying it, and leaving it in a cathedral."""

from collections.abc import Callable, Iterator

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Enshrine, TakeRelic
from tavolata.medioevo.campaign.marches import plan_move
from tavolata.medioevo.campaign.module_events import RelicTaken
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.modules.relics import empty_shrines, relic_orders
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.prompts.medioevo.wording import place_name
from tavolata_client.ui.dialog import Choice, Dialog

RelicOrder = TakeRelic | Enshrine


def label_of(view: View, order: RelicOrder, kind: str = "button") -> str:
    """For a `button`, or as `advice`."""
    move, place = plan_move(view, view.mine, view.me, order), place_name(view.captains[order.captain].at)
    if isinstance(move, RelicTaken):
        return t(f"combat.relic.{kind}.{'take' if move.po else 'take_again'}", place=place, po=move.po)
    return t(f"combat.relic.{kind}.enshrine", place=place, po=ADVANCED.relics.enshrined_po)


def orders_at(view: View, station: str) -> list[RelicOrder]:
    """One of each kind, since it is all one which captain does it."""
    here = [order for order in relic_orders(view, view.mine) if view.captains[order.captain].at == station]
    return list({type(order): order for order in reversed(here)}.values())


def errands(view: View) -> Iterator[tuple[str, str, str]]:
    """A captain, a place one march away that he should go to, and the key of the advice to do so."""
    for name in queries.captains_of(view, view.mine):
        captain = view.captains[name]
        shrines = empty_shrines(view, view.mine) if captain.relics else []
        for to in queries.march_destinations(view, captain.at) if shrines or view.relics else ():
            if to in shrines or to in view.relics:
                yield name, to, f"combat.relic.advice.{'carry' if to in shrines else 'fetch'}"


def warning(table: TableContext, take: Callable[[TakeRelic], None], end: Callable[[], None]) -> Dialog | None:
    """The question to ask before a turn ends with a relic lying under a captain."""
    view = table.view
    order = next((order for order in relic_orders(view, view.mine) if isinstance(order, TakeRelic)), None)
    if order is None:
        return None
    choices = [
        Choice("take", label_of(view, order), lambda: take(order)),
        Choice("leave_it", t("combat.relic.leave"), end),
        Choice("cancel", t("common.cancel")),
    ]
    words = t("combat.relic.warning", place=place_name(view.captains[order.captain].at))
    return Dialog(table.window, t("combat.relic.forgotten"), words, choices)
