"""The side panel for the player's galleys in one zone: which is chosen, who sails with it, and whom they can attack."""

from collections.abc import Callable

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Sail, SeaAttack
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign.layout import Rows
from tavolata_client.games.medioevo.campaign.modes.attack_odds import AttackOdds
from tavolata_client.games.medioevo.campaign.modes.force import ForceOrder
from tavolata_client.games.medioevo.campaign.modes.mode import note
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.ui.widgets import Widgets


class Squadron:
    def __init__(self, table: TableContext, prospects: AttackOdds, changed: Callable[[], None]) -> None:
        self.index = 0
        """The index is that of the chosen galley, among those in its zone."""
        self.together = False
        self._table, self._prospects, self._changed = table, prospects, changed

    def voyage(self, view: View, galley: str, to: str) -> Sail:
        """Sailing together, every galley of the zone goes that can get so far."""
        fleet = queries.galleys_of(view, view.mine, view.galleys[galley].at) if self.together else []
        others = [name for name in fleet if name != galley and to in queries.sail_destinations(view, [name])]
        return Sail((galley, *others), to)

    def draw(self, widgets: Widgets, rows: Rows, galley: str, offer: ForceOrder) -> None:
        view = self._table.view
        ship = view.galleys[galley]
        fleet, aboard = queries.galleys_of(view, view.mine, ship.at), t("table.aboard", vf=ship.army.vf)
        label = f"{fleet.index(galley) + 1}/{len(fleet)}"
        widgets.stepper("galley", rows.take(), label, aboard, self._step, 230, "medioevo/icons/galley")
        if len(fleet) > 1:
            widgets.switch("together", rows.take(), t("combat.together"), self.together, self._toggle)
        for strike in queries.sea_targets(view, view.mine):
            if strike.sea == ship.at:
                self._draw_target(widgets, rows, strike, offer)

    def _draw_target(self, widgets: Widgets, rows: Rows, strike: SeaAttack, offer: ForceOrder) -> None:
        odds, rival = self._prospects.label(strike), strike.rival
        if rival is None:
            label = t("combat.pirates.attack", odds=odds)
        else:
            label = t("table.sea_attack", name=self._table.name(rival), odds=odds)
        button = offer("sea", label, strike)
        widgets.button(("sea_attack", rival), rows.take(), label, button.press, refusal=button.refusal, size=26)
        if rival is None:
            galleys = queries.fleet_in(self._table.view, None, strike.sea).galley
            note(widgets.canvas, rows.take(66), t("combat.pirates.prize", count=galleys, po=ADVANCED.pirates.po))

    def _step(self, step: int) -> None:
        self.index += step
        self._changed()

    def _toggle(self) -> None:
        self.together = not self.together
