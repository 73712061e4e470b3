"""The start of a round, and the sealed bids for going first."""

from tavolata.medioevo.campaign import changes, checks, holdings
from tavolata.medioevo.campaign.answers import Bid
from tavolata.medioevo.campaign.board import Turn
from tavolata.medioevo.campaign.decisions import PlaceBid
from tavolata.medioevo.campaign.events import Confirmed, OrderSet, RoundBegan
from tavolata.medioevo.campaign.state import Play


def open_round(play: Play) -> None:
    state, board = play.state, play.board
    state.round = board.round = board.round + 1
    board.event = None
    board.turns = [Turn("done" if player.eliminated else "waiting") for player in board.players]
    for name, captain in board.captains.items():
        changes.change_captain(board, name, attacks=captain.level)
    for name in board.galleys:
        changes.change_galley(board, name, sailed=0, attacked=False)
    play.announce(RoundBegan(board.round))
    play.enter("bid", heralded=board.round > 1)
    seats = holdings.survivors(board)
    for seat in seats if board.round > 1 and any(holdings.rivals(board, seat) for seat in seats) else ():
        state.ask(seat, PlaceBid(state.screens[seat].florins))


def hear_bid(play: Play, seat: int, bid: Bid) -> None:
    checks.check_amount(bid.florins)
    checks.check_florins(play.state.screens[seat], bid.florins)
    play.state.screens[seat].bid = bid.florins
    del play.state.pending[seat]
    play.announce(Confirmed(seat))


def set_order(play: Play) -> None:
    screens, seats = play.state.screens, holdings.survivors(play.board)
    if not seats:
        return
    play.state.chance.shuffle(seats, "tied bids")
    first = max(seats, key=lambda seat: screens[seat].bid or 0)
    seats.remove(first)
    # Again, or those whom the first shuffle put ahead of the winner would be known to have bid less.
    play.state.chance.shuffle(seats)
    play.board.order = (first, *seats)
    paid = screens[first].bid or 0
    screens[first].florins -= paid
    for screen in screens:
        screen.bid = None
    play.confide((first,), OrderSet(play.board.order, paid), paid=None)
