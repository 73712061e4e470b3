"""What one seat, or a spectator, may know of a duel."""

from msgspec import Struct

from tavolata.core.types import Result
from tavolata.medioevo.battle.decisions import Offer, Orders
from tavolata.medioevo.battle.secrets import secret_orders
from tavolata.medioevo.battle.setup import Position, Setup
from tavolata.medioevo.duel.bouts import Bout, Terms, wins_of
from tavolata.medioevo.duel.decisions import Levy
from tavolata.medioevo.duel.state import Options, State
from tavolata.medioevo.numbers import Flight


class BattleView(Struct):
    """Enough to draw a battle in progress. Pairs are by side."""

    setup: Setup
    position: Position
    flights: tuple[Flight | None, Flight | None]
    damage: tuple[int, int]
    """Dealt, and still being assigned."""
    offer: tuple[int, Offer] | None
    """The one that awaits a reply, after the side that made it."""


class View(Struct):
    seat: int | None
    options: Options
    terms: Terms
    """The terms are those of the bout being mustered or fought, or of the last one."""
    fought: list[Bout]
    wins: list[int]
    battle: BattleView | None
    waiting: list[int]
    result: Result | None
    levy: Levy | None = None
    """The seat's own, while the other is still mustering."""
    orders: Orders | None = None
    """The seat's own for the coming roll."""


def view_of(state: State, seat: int | None) -> View:
    battle, fought = state.battle, list(state.fought)
    view = View(seat, state.options, state.terms, fought, wins_of(fought), None, sorted(state.pending), state.result)
    if battle:
        offer = battle.offers[0] if battle.step == "reply" else None
        view.battle = BattleView(battle.setup, battle.position, battle.flights, battle.damage, offer)
    if seat is not None:
        view.levy = state.levies.get(seat)
        view.orders = secret_orders(battle, state.terms.side_of(seat)) if battle else None
    return view
