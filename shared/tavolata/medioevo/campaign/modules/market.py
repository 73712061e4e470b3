"""Module 3, Trade: one price for each good, which falls when it is sold and rises when it is not."""

from msgspec.structs import replace

from tavolata.medioevo.atlas import GOODS, Good
from tavolata.medioevo.campaign.board import Board, Exchange
from tavolata.medioevo.campaign.hooks import Module
from tavolata.medioevo.campaign.module_events import MarketMoved
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.numbers import Prices
from tavolata.medioevo.campaign.state import Play

_NUMBERS = ADVANCED.market


def markers_needed(board: Board) -> int:
    """For a market phase."""
    return len(board.players) + 1


def next_prices(exchange: Exchange) -> dict[Good, int]:
    """What a market phase would make of the markers as they lie."""
    steps = {good: -exchange.markers[good] if good in exchange.markers else 1 for good in GOODS}
    moved = {good: exchange.prices[good] + _NUMBERS.step * steps[good] for good in GOODS}
    return {good: min(max(price, _NUMBERS.lowest), _NUMBERS.highest) for good, price in moved.items()}


class MovingMarket(Module):
    def after_setup(self, play: Play) -> None:
        play.board.exchange = Exchange(dict.fromkeys(GOODS, _NUMBERS.start))

    def prices(self, board: Board, good: Good, prices: Prices) -> Prices:
        price = _exchange(board).prices[good]
        return Prices(price, price)

    def after_sale(self, board: Board, good: Good) -> None:
        markers = _exchange(board).markers
        board.exchange = replace(_exchange(board), markers={**markers, good: markers.get(good, 0) + 1})

    def at_end(self, play: Play) -> None:
        before = _exchange(play.board)
        after = replace(before, history=(*before.history, tuple(before.prices[good] for good in GOODS)))
        if sum(before.markers.values()) >= markers_needed(play.board):
            after = replace(after, prices=next_prices(before), markers={})
            play.announce(MarketMoved(before.prices, before.markers, after.prices))
        play.board.exchange = after


def _exchange(board: Board) -> Exchange:
    assert board.exchange
    return board.exchange
