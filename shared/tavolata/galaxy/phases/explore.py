"""Phase I: draw some cards and keep a few."""

from collections.abc import Sequence

from tavolata.galaxy import events
from tavolata.galaxy.dealer import Dealer
from tavolata.galaxy.decisions import Cards, Keep
from tavolata.galaxy.powers import explore_counts
from tavolata.galaxy.selections import check_selection, only_selection


def begin(dealer: Dealer) -> None:
    state = dealer.state
    keeps = {}
    for seat in state.seats():
        player = state.players[seat]
        draw, keep = explore_counts(player.tableau, player.actions)
        player.explored = dealer.take(draw)
        # An explorer who drew short still owes the usual discards.
        keeps[seat] = max(0, len(player.explored) - (draw - keep))
        dealer.confide(events.Explored(seat, len(player.explored)), player.explored)
    for seat, keep in keeps.items():
        explored = state.players[seat].explored
        if (kept := only_selection(explored, keep)) is None:
            state.ask(seat, Keep(tuple(explored), keep))
        else:
            _keep(dealer, seat, kept)


def answer(dealer: Dealer, seat: int, decision: Keep, kept: Cards) -> None:
    check_selection(kept.cards, decision.cards, decision.count)
    _keep(dealer, seat, kept.cards)


def _keep(dealer: Dealer, seat: int, cards: Sequence[str]) -> None:
    player = dealer.state.players[seat]
    for card in cards:
        player.explored.remove(card)
    player.hand += cards
    dealer.state.discard += player.explored
    dealer.confide(events.Kept(seat, len(cards), len(player.explored)), cards)
    player.explored = []
