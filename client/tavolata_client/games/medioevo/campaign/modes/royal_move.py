"""Module 7: making a march the King's free move."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import asdict, replace

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import March, RoyalMarch
from tavolata.medioevo.campaign.modules.king import king_of, most_escort
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign.layout import Rows
from tavolata_client.ui.widgets import Widgets


def as_royal(march: March, caravans: tuple[str, ...] = ()) -> RoyalMarch:
    return RoyalMarch(**asdict(march), caravans=caravans)


def trimmed(view: View, march: March) -> March | None:
    """The march cut down to what the King's free move can take, if he can make it that way."""
    king = king_of(view, view.mine)
    if king is None or queries.why_not(view, RoyalMarch(march.origin, march.to, captains=(king,))):
        return None
    troops, most = queries.troops_of(view), most_escort(view, view.mine)
    escort = troops.most_of(march.pieces or queries.station(view, march.origin).army, min(march.vf, most))
    return replace(march, vf=escort.vf, captains=(king,), pieces=escort if troops.by_piece else None)


def affordable(view: View, march: March) -> March:
    """With no march left, only the King's own can be made."""
    return march if queries.marches_left(view, view.mine) else trimmed(view, march) or march


class RoyalMove(Struct):
    """The player's wishes about the free move, for one march in the making."""

    wanted: bool = True
    caravans: int = 0

    def order_for(self, view: View, march: March) -> March:
        """The free move wherever the march qualifies; and with no march left, so that a refusal names its limits."""
        allowed = trimmed(view, march) if self.wanted else None
        if allowed is None or (allowed != march and queries.marches_left(view, view.mine)):
            return march
        return as_royal(march, tuple(_caravans_at(view, march.origin)[: self.caravans]))

    def draw(
        self, widgets: Widgets, rows: Rows, height: float, view: View, order: March, adopt: Callable[[], None]
    ) -> None:
        """`adopt` takes up the changed wishes."""
        on, label = isinstance(order, RoyalMarch), t("combat.royal.switch", most=most_escort(view, view.mine))
        widgets.switch("royal", rows.take(height), label, on, partial(self._want, not on, adopt))
        if isinstance(order, RoyalMarch) and (there := len(_caravans_at(view, order.origin))):
            value, step = f"{len(order.caravans)}/{there}", partial(self._bring, there, adopt)
            box, label = rows.take(height), t("combat.royal.caravans")
            widgets.stepper("caravans", box, label, value, step, 130, art.icon("trade"))

    def _want(self, wanted: bool, adopt: Callable[[], None]) -> None:
        self.wanted = wanted
        adopt()

    def _bring(self, there: int, adopt: Callable[[], None], step: int) -> None:
        self.caravans = max(0, min(there, self.caravans + step))
        adopt()


def _caravans_at(view: View, place: str) -> list[str]:
    return queries.transports_of(view, view.mine, "caravan", place)
