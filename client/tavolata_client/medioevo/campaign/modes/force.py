"""Choosing the force for one march or one attack."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Attack, Besiege, March, Order
from tavolata.medioevo.campaign.changes import engines_of
from tavolata.medioevo.campaign.names import EmpireCard
from tavolata_client.locale import t
from tavolata_client.medioevo.battle.live_odds import LiveOdds
from tavolata_client.medioevo.battle.odds_bar import OddsBar
from tavolata_client.medioevo.campaign.desk import Desk
from tavolata_client.medioevo.campaign.layout import Rows
from tavolata_client.medioevo.campaign.modes.mode import HOSTILE, OPEN, Button, note
from tavolata_client.medioevo.campaign.wording import card_name, colors_of, place_name
from tavolata_client.medioevo.palette import Banner
from tavolata_client.ui import theme
from tavolata_client.ui.widgets import Widgets

Offer = Callable[[str, str, Order], Button]
"""Makes the button that gives an order."""


class Force:
    """An order in the making, from the station `origin` to the place `to`."""

    def __init__(self, desk: Desk, origin: str, to: str, order: March | Attack, path: tuple[str, ...]) -> None:
        self.origin, self.to, self.path = origin, to, path
        self._desk, self._view = desk, desk.view
        self._bar = OddsBar()
        self._set(order)

    def refresh(self) -> bool:
        """Bring a plan up to date with the board. False if it can no longer be what it was."""
        view, order = self._desk.view, self.order
        captains, held = queries.captains_at(view, self.origin), queries.station(view, self.origin)
        if isinstance(order, Attack):
            if order.captain not in captains or order.target not in queries.attack_targets(view, self.origin):
                return False
            order = replace(order, cards=tuple(card for card in order.cards if card in view.me.hand))
        elif order.to in queries.march_destinations(view, self.origin):
            order = replace(order, captains=tuple(name for name in order.captains if name in captains))
        else:
            return False
        if view is not self._view:
            self._view = view
            self._set(replace(order, engines=engines_of(held.engines.pieces()[::-1][: order.engines.size])))
        return True

    def think(self, seconds: float) -> None:
        if self._odds and (odds := self._odds.work()):
            self._bar.show(odds)
        self._bar.update(seconds)

    def prompt(self) -> str:
        left = queries.station(self._view, self.origin).army.vf - self.order.vf
        if not left and self.origin in self._view.lands:
            return t("table.ask.abandon", place=place_name(self.origin))
        return t(
            "table.ask.attack" if isinstance(self.order, Attack) else "table.ask.march",
            place=place_name(self.to),
            left=left,
        )

    def buttons(self, offer: Offer) -> list[Button]:
        order = self.order
        if isinstance(order, March):
            verb = (
                "board" if order.to in self._view.galleys else "land" if order.origin in self._view.galleys else "march"
            )
            return [offer("confirm", t(f"table.{verb}"), order)]
        siege = [offer("besiege", t("table.besiege"), Besiege(order.captain, order.target))]
        return [offer("confirm", t("table.attack"), order), *siege * bool(self._view.lands[order.target].fortification)]

    def draw(self, widgets: Widgets, rows: Rows) -> None:
        view, order, held = self._view, self.order, queries.station(self._view, self.origin)
        widgets.stepper(
            "force", rows.take(), t("table.force"), str(order.vf), self._add, 130, "medioevo/icons/strength"
        )
        amounts = {"one": 1, "half": (self._most + 1) // 2, "spare": held.army.vf - 1, "all": self._most}
        for box, (key, vf) in zip(rows.split(4, 46), amounts.items(), strict=True):
            widgets.button(("force", key), box, t(f"table.amount.{key}"), partial(self._add, vf - order.vf), size=24)
        if held.engines.size:
            widgets.stepper(
                "engines",
                rows.take(50),
                t("table.engines"),
                str(order.engines.size),
                self._add_engine,
                130,
                "medioevo/icons/catapult",
            )
        captains = queries.captains_at(view, self.origin)
        if isinstance(order, March):
            for captain in captains:
                label = t("table.captain", level=view.captains[captain].level)
                widgets.switch(
                    captain,
                    rows.take(),
                    label,
                    captain in order.captains,
                    partial(self._toggle_captain, order, captain),
                )
            return
        if len(captains) > 1:
            leader = t("table.level", level=view.captains[order.captain].level)
            widgets.stepper(
                "leader", rows.take(50), t("table.leader"), leader, partial(self._change_leader, order, captains), 170
            )
        cards = queries.battle_cards(view.me.hand, attacking=True, fortified=view.lands[order.target].fortification > 0)
        for card in cards:
            widgets.switch(
                card, rows.take(48), card_name(card), card in order.cards, partial(self._toggle_card, order, card)
            )
        banners = [Banner("", colors_of(view, seat)) for seat in (view.seat, view.lands[order.target].owner)]
        self._bar.draw(widgets.canvas, rows.take(56), banners)
        if self._odds and (odds := self._odds.odds):
            note(widgets.canvas, rows.take(60), t("table.expected", losses=odds.attacker_losses))

    @property
    def color(self) -> theme.Color:
        return HOSTILE if isinstance(self.order, Attack) else OPEN

    @property
    def _most(self) -> int:
        order = self.order
        if isinstance(order, Attack):
            return queries.followers(self._view, order.captain)
        room = (
            queries.room_aboard(self._view, order.to) - queries.spaces_for(self._view, Army(), order.engines)
            if order.to in self._view.galleys
            else 10**6
        )
        return max(0, min(queries.station(self._view, self.origin).army.vf, room))

    def _set(self, order: March | Attack) -> None:
        self.order = order
        self.order = order = replace(order, vf=max(int(isinstance(order, Attack)), min(order.vf, self._most)))
        self._odds = LiveOdds(queries.battle_setup(self._view, order)) if isinstance(order, Attack) else None

    def _add(self, step: int) -> None:
        self._set(replace(self.order, vf=self.order.vf + step))

    def _add_engine(self, step: int) -> None:
        best_first = queries.station(self._view, self.origin).engines.pieces()[::-1]
        engines: Engines = engines_of(best_first[: max(0, self.order.engines.size + step)])
        self._set(replace(self.order, engines=engines))

    def _toggle_captain(self, order: March, captain: str) -> None:
        self._set(replace(order, captains=tuple(sorted(set(order.captains) ^ {captain}))))

    def _change_leader(self, order: Attack, captains: list[str], step: int) -> None:
        self._set(replace(order, captain=captains[(captains.index(order.captain) + step) % len(captains)]))

    def _toggle_card(self, order: Attack, card: EmpireCard) -> None:
        self._set(replace(order, cards=tuple(sorted(set(order.cards) ^ {card}))))
