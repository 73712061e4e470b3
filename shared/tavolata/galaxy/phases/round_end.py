"""The end of a round: the hand limit, and perhaps the end of the game."""

from tavolata.galaxy import events
from tavolata.galaxy.dealer import Dealer
from tavolata.galaxy.decisions import Cards, Discard
from tavolata.galaxy.scoring import score, standings
from tavolata.galaxy.selections import check_selection
from tavolata.galaxy.state import FULL_TABLEAU, HAND_LIMIT


def begin(dealer: Dealer) -> None:
    for seat, player in enumerate(dealer.state.players):
        if len(player.hand) > HAND_LIMIT:
            dealer.state.ask(seat, Discard(tuple(player.hand), len(player.hand) - HAND_LIMIT, "hand-limit"))


def answer(dealer: Dealer, seat: int, decision: Discard, discarded: Cards) -> None:
    """Also serves the discard of the set-up."""
    check_selection(discarded.cards, decision.cards, decision.count)
    dealer.discard(seat, discarded.cards, decision.why)


def finish(dealer: Dealer) -> None:
    state = dealer.state
    by_pool = state.pool <= 0
    by_tableau = any(len(player.tableau) >= FULL_TABLEAU for player in state.players)
    if by_pool or by_tableau or state.last_round:
        state.phase = "over"
        state.result = standings(
            [score(player.tableau, player.chips) for player in state.players],
            [len(player.hand) + len(player.goods) for player in state.players],
        )
        dealer.announce(events.GameEnded(by_pool, by_tableau))
