"""Which routes Trade suggests."""

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Route, TradeDraft
from tavolata.medioevo.campaign.modules.market import next_prices
from tavolata.medioevo.campaign.view import View
from tavolata_client.games.medioevo.campaign.modes.trade_pirates import TradePirates

ROUTES_SHOWN = 4
_WEIGHED = 24


def routes_for(view: View, transport: str) -> list[queries.Prospect]:
    """The better way round of each. One that starts by buying a good whose price is to fall comes after the others."""
    coming = next_prices(view.exchange) if view.exchange else {}
    falling = {good for good, price in coming.items() if price < queries.market_prices(view, good).buy}
    found: dict[frozenset[str], queries.Prospect] = {}
    for prospect in sorted(queries.best_routes(view, transport, _WEIGHED), key=lambda one: bool(falling & {*one.out})):
        found.setdefault(frozenset((prospect.route.heading, prospect.route.then)), prospect)
    return list(found.values())[:ROUTES_SHOWN]


def meets_pirates(view: View, transport: str, route: Route) -> bool:
    """At the end of this round's trip."""
    if not view.pirates:
        return False
    return TradePirates(queries.preview(view, queries.with_route(view, TradeDraft(), transport, route))).hunts(
        transport
    )
