"""Module 10 in Trade: blockades, where the pirates will sail, and tolls."""

from collections.abc import Iterable

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.modules.pirates import pirate_course, toll_at
from tavolata.medioevo.campaign.names import PIRACY
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import signed, t
from tavolata_client.games.medioevo.campaign.map.map_view import PlaceHighlight
from tavolata_client.games.medioevo.campaign.modes.mode import HOSTILE, OPEN


class TradePirates:
    """At the End of the round, if the ships lay as they do in this view."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.courses = [pirate_course(view, sea) for sea in view.pirates]

    def toll(self, place: str) -> int:
        view = self._view
        return toll_at(view, view.mine, place) if PIRACY in view.options.modules else 0

    def hunts(self, transport: str) -> bool:
        """Pirates would end their voyage on its cargo."""
        view, ship = self._view, self._view.transports[transport]
        met = (view.pirates[course[0]] for course in self.courses if course[-1] == ship.at)
        return bool(ship.cargo) and any(not queries.same_side(view, ship.seat, fleet.paid_by) for fleet in met)

    def marks(self, stops: Iterable[str]) -> dict[str, PlaceHighlight]:
        tolls = {place: toll for place in stops if (toll := self.toll(place))}
        marks = {
            place: PlaceHighlight(OPEN, t("trading.toll_tag", florins=signed(-toll))) for place, toll in tolls.items()
        }
        return marks | {sea: PlaceHighlight(HOSTILE, t("trading.blockade")) for sea in self._view.pirates}

    def warnings(self, transport: str) -> list[str]:
        toll = self.toll(self._view.transports[transport].at)
        return [t("trading.hunted")] * self.hunts(transport) + [t("trading.toll", florins=toll)] * bool(toll)
