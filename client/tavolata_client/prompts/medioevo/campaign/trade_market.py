"""A transport that deals by hand sells and buys a unit at a time. Under module 3, its sales move the prices."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tavolata.medioevo.atlas import GOODS, TERRITORIES, Good
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Trip
from tavolata.medioevo.campaign.modules.market import markers_needed, next_prices
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import signed, t
from tavolata_client.prompts.medioevo.wording import good_name
from tavolata_client.prompts.prompt import Counter

DEALS, PRICES, MARKERS = "deals", "prices", "markers"


class Stall(NamedTuple):
    """A Stall is one good that a centre demands or offers, as seen from the trip that deals there."""

    trip: Trip
    side: Literal["sell", "buy"]
    good: Good

    @property
    def id(self) -> str:
        return f"{self.side}:{self.good}"

    @property
    def units(self) -> int:
        return (self.trip.sell if self.side == "sell" else self.trip.buy).get(self.good, 0)

    def counter(self, view: View) -> Counter:
        if self.side == "sell":
            price = queries.total(queries.sale_price(view, view.mine, self.good, str(self.trip.centre)))
        else:
            price = queries.market_prices(view, self.good).buy
        terms = t(f"table.{self.side}", price=price)
        return Counter(self.id, good_name(self.good), self.units, DEALS, _picture(self.good), consequence=terms)

    def stepped(self, step: int) -> Trip:
        """The Merchant card goes back to the hand with the last unit of the sale that it was played on."""
        amounts = getattr(self.trip, self.side) | {self.good: self.units + step}
        trip = replace(self.trip, **{self.side: {good: units for good, units in amounts.items() if units}})
        return trip if trip.merchant in trip.sell else replace(trip, merchant=None)


def stalls_at(centre: str, trip: Trip) -> list[Stall]:
    """A trip deals at one centre only, so dealing at another starts afresh."""
    if trip.centre != centre:
        trip = Trip(trip.transport, trip.to, centre)
    territory = TERRITORIES[centre]
    sales = [Stall(trip, "sell", good) for good in GOODS if good in territory.demands]
    return sales + [Stall(trip, "buy", good) for good in GOODS if good in territory.offers]


def price_counters(view: View) -> Iterator[Counter]:
    """Give the markers on the moving market, then each price and where the markers would take it."""
    if exchange := view.exchange:
        markers, needed, coming = sum(exchange.markers.values()), markers_needed(view), next_prices(exchange)
        verdict = t("trading.moves" if markers >= needed else "trading.holds")
        label = t("trading.markers", markers=markers, needed=needed)
        yield Counter(MARKERS, label, markers, MARKERS, consequence=verdict, most=needed)
        for good in GOODS:
            price = exchange.prices[good]
            change = signed(coming[good] - price) if coming[good] != price else "="
            yield Counter(f"price:{good}", good_name(good), price, PRICES, _picture(good), consequence=change)


def _picture(good: Good) -> str:
    return f"medioevo/goods/{good}"
