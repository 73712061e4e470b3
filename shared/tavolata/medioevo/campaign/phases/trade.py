"""Opening Trade: each draft starts with the trips of the transports that are on a route."""

from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import TradeDraft
from tavolata.medioevo.campaign.decisions import PlanTrade
from tavolata.medioevo.campaign.drafts import market_after
from tavolata.medioevo.campaign.routes import route_trips
from tavolata.medioevo.campaign.state import Play
from tavolata.medioevo.campaign.view import view_of


def open_trade(play: Play) -> None:
    state = play.state
    play.enter("trade")
    for seat in play.board.order:
        screen, transports = state.screens[seat], holdings.transports_of(play.board, seat)
        if not transports:
            continue
        trips = route_trips(market_after(view_of(state, seat), TradeDraft()), screen.routes)
        automatic = screen.standing.auto_trade and len(trips) == len(transports)
        screen.draft = TradeDraft(trips, confirm=automatic)
        if not automatic:
            state.ask(seat, PlanTrade())
