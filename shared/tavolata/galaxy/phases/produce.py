"""Phase V: goods on production worlds, windfall refills, and the cards they bring."""

from tavolata.galaxy.dealer import Dealer
from tavolata.galaxy.decisions import Refill, World
from tavolata.galaxy.powers import powers_of
from tavolata.galaxy.production import (
    empty_production_worlds,
    empty_windfall_worlds,
    majority_draws,
    produce_draws,
    refill_kind,
    refillers,
)
from tavolata.galaxy.selections import check_selection


def begin(dealer: Dealer) -> None:
    state = dealer.state
    for seat in state.seats():
        player = state.players[seat]
        for world in empty_production_worlds(player.tableau, player.goods):
            _make(dealer, seat, world)
        player.refillers = refillers(player.tableau, bonus=state.has_bonus(seat))
        _carry_on(dealer, seat)


def answer(dealer: Dealer, seat: int, decision: Refill, chosen: World) -> None:
    check_selection([chosen.world], decision.worlds, 1)
    dealer.state.players[seat].refillers.pop(0)
    _make(dealer, seat, chosen.world)
    _carry_on(dealer, seat)


def finish(dealer: Dealer) -> None:
    players = dealer.state.players
    for seat in dealer.state.seats():
        if not powers_of(players[seat].tableau, "cards_if_most_made"):
            continue
        rivals = [rival.made for other, rival in enumerate(players) if other != seat]
        for card, count in majority_draws(players[seat].tableau, players[seat].made, rivals):
            dealer.draw(seat, count, "power", card)
    for player in players:
        player.made.clear()


def _carry_on(dealer: Dealer, seat: int) -> None:
    player = dealer.state.players[seat]
    while player.refillers:
        kind = refill_kind(player.refillers[0])
        worlds = empty_windfall_worlds(player.tableau, player.goods, kind)
        # With a refill for each of these worlds, their order is no choice at all.
        if len(worlds) > list(map(refill_kind, player.refillers)).count(kind):
            dealer.state.ask(seat, Refill(player.refillers[0], worlds))
            return
        player.refillers.pop(0)
        if worlds:
            _make(dealer, seat, worlds[0])
    for card, count in produce_draws(player.tableau, player.made):
        dealer.draw(seat, count, "power", card)


def _make(dealer: Dealer, seat: int, world: str) -> None:
    if dealer.make_good(seat, world):
        dealer.state.players[seat].made.append(world)
