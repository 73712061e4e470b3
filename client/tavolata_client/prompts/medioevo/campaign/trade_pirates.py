"""Under module 10, a merchant ship meets tolls, blockades and pirates."""

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.modules.pirates import pirate_course, toll_at
from tavolata.medioevo.campaign.names import PIRACY
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import signed, t

PIRATES = "medioevo/icons/pirates"


class SeaRisks:
    """SeaRisks tells what the End of the round would bring, if the ships lay as they do in this view."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.pirate_courses = [pirate_course(view, sea) for sea in view.pirates]

    def is_hunted(self, transport: str) -> bool:
        """Say whether pirates would end their voyage on this transport's cargo."""
        view, ship = self.view, self.view.transports[transport]
        met = (view.pirates[course[0]] for course in self.pirate_courses if course[-1] == ship.at)
        return bool(ship.cargo) and any(not queries.same_side(view, ship.seat, fleet.paid_by) for fleet in met)

    def cost_of_stopping(self, place: str) -> str:
        if place in self.view.pirates:
            return t("trading.blockade")
        return t("trading.toll_tag", florins=signed(-toll)) if (toll := self._toll(place)) else ""

    def warnings(self, transport: str) -> list[str]:
        toll = self._toll(self.view.transports[transport].at)
        return [t("trading.hunted")] * self.is_hunted(transport) + [t("trading.toll", florins=toll)] * bool(toll)

    def _toll(self, place: str) -> int:
        view = self.view
        return toll_at(view, view.mine, place) if PIRACY in view.options.modules else 0
