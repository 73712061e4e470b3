"""Choosing the force for one march or one attack."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Attack, Besiege, March, Order, RoyalMarch
from tavolata.medioevo.campaign.changes import engines_of
from tavolata.medioevo.campaign.names import EmpireCard
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import Piece
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.battle.odds_bar import OddsBar
from tavolata_client.games.medioevo.campaign.layout import Rows
from tavolata_client.games.medioevo.campaign.modes.attack_odds import AttackOdds, setup_of
from tavolata_client.games.medioevo.campaign.modes.attack_preview import AttackPreview, expectation
from tavolata_client.games.medioevo.campaign.modes.detachment import Detachment
from tavolata_client.games.medioevo.campaign.modes.mode import HOSTILE, OPEN, ModeButton, note
from tavolata_client.games.medioevo.campaign.modes.royal_move import RoyalMove, affordable, trimmed
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.games.medioevo.palette import Banner
from tavolata_client.platform import theme
from tavolata_client.prompts.medioevo.battle.live_odds import LiveOdds
from tavolata_client.prompts.medioevo.wording import card_name, colors_of, place_name
from tavolata_client.ui.widgets import Widgets

ForceOrder = Callable[[str, str, Order], ModeButton]
"""Makes the button that gives an order."""


class Planned(Struct, frozen=True):
    """A force as far as it has been chosen."""

    origin: str
    to: str
    order: March | Attack
    royal: RoyalMove


class Force:
    """An order in the making, from the station `origin` to the place `to`."""

    order: March | Attack
    _plan: March | Attack
    """The order, before it is made the King's free move."""

    def __init__(
        self,
        table: TableContext,
        prospects: AttackOdds,
        origin: str,
        to: str,
        order: March | Attack,
        path: tuple[str, ...],
    ) -> None:
        self.origin, self.to, self.path = origin, to, path
        self._table, self._view, self._prospects = table, table.view, prospects
        self._bar, self._royal = OddsBar(), RoyalMove()
        self._set(affordable(table.view, order) if isinstance(order, March) else order)

    @property
    def planned(self) -> Planned:
        return Planned(self.origin, self.to, self._plan, self._royal)

    def restore(self, planned: Planned) -> bool:
        """False if the plan can no longer be what it was."""
        self._plan, self._royal = planned.order, planned.royal
        return self.refresh()

    def refresh(self) -> bool:
        """Bring a plan up to date with the board. False if it can no longer be what it was."""
        view, order = self._table.view, self._plan
        captains, held = queries.captains_at(view, self.origin), queries.station(view, self.origin)
        if isinstance(order, Attack):
            targets = queries.attack_targets(view, self.origin)
            if order.captain not in self._leaders(view) or order.target not in targets:
                return False
            order = replace(order, cards=tuple(card for card in order.cards if card in view.me.hand))
        elif order.to in queries.march_destinations(view, self.origin):
            order = replace(order, captains=tuple(name for name in order.captains if name in captains))
        else:
            return False
        self._view = view
        self._set(replace(order, engines=engines_of(held.engines.pieces()[::-1][: order.engines.size])))
        return True

    def think(self, seconds: float) -> bool:
        """True if that took the frame's share of reckoning."""
        busy = self._odds is not None and self._odds.result is None
        if self._odds and (odds := self._odds.work()):
            self._bar.show(odds)
        self._bar.update(seconds)
        return busy

    def prompt(self) -> str:
        order, place = self.order, place_name(self.to)
        left = queries.station(self._view, self.origin).army.vf - order.vf
        if not left and self.origin in self._view.lands:
            return t("table.ask.abandon", place=place_name(self.origin))
        if isinstance(order, RoyalMarch):
            return t("combat.royal.ask", place=place, left=left)
        return t("table.ask.attack" if isinstance(order, Attack) else "table.ask.march", place=place, left=left)

    def buttons(self, offer: ForceOrder) -> list[ModeButton]:
        order = self.order
        if isinstance(order, RoyalMarch):
            return [offer("confirm", t("combat.royal.go"), order)]
        if isinstance(order, March):
            verb = (
                "board" if order.to in self._view.galleys else "land" if order.origin in self._view.galleys else "march"
            )
            return [offer("confirm", t(f"table.{verb}"), order)]
        siege = [offer("besiege", t("table.besiege"), Besiege(order.captain, order.target))]
        return [offer("confirm", t("table.attack"), order), *siege * bool(self._view.lands[order.target].fortification)]

    def draw(self, widgets: Widgets, rows: Rows, *, low_on_map: bool) -> None:
        order, held, choice = self._plan, queries.station(self._view, self.origin), self._choice
        # With every piece, captain and card to choose from, the rows must be lower to fit.
        height = 41 if len(choice.kinds) > 2 else 54
        box = rows.take(max(height, 48))
        widgets.stepper("force", box, t("table.force"), str(order.vf), self._add, 130, "medioevo/icons/strength")
        amounts = {
            "one": choice.least,
            "half": choice.within((choice.most.vf + 1) // 2),
            "spare": choice.within(held.army.vf - 1),
            "all": choice.most,
        }
        for box, (key, army) in zip(rows.split(4, min(height, 46)), amounts.items(), strict=True):
            widgets.button(("force", key), box, t(f"table.amount.{key}"), partial(self._take, army), size=24)
        choice.draw_pieces(widgets, rows, min(height, 46), self._army, self._add_piece)
        if held.engines.size:
            box, count = rows.take(min(height, 50)), str(order.engines.size)
            widgets.stepper("engines", box, t("table.engines"), count, self._add_engine, 130, "medioevo/icons/catapult")
        if isinstance(order, March):
            self._draw_march(widgets, rows, height, order)
        else:
            self._draw_attack(widgets, rows, height, order)
            self._draw_odds(widgets, rows, order, low_on_map)

    @property
    def color(self) -> theme.Color:
        return HOSTILE if isinstance(self.order, Attack) else OPEN

    @property
    def _army(self) -> Army:
        return self._plan.pieces or Army.change(self._plan.vf)

    def _leaders(self, view: View) -> list[str]:
        """The captains here who have pieces to follow them."""
        return [name for name in queries.captains_at(view, self.origin) if queries.following(view, name).size]

    def _draw_march(self, widgets: Widgets, rows: Rows, height: float, march: March) -> None:
        view = self._view
        for name in queries.captains_at(view, self.origin):
            captain, toggle = view.captains[name], partial(self._toggle_captain, march, name)
            label = t("combat.king" if captain.king else "table.captain", level=captain.level)
            widgets.switch(name, rows.take(height), label, name in march.captains, toggle)
        if self._kings_part and isinstance(self.order, March):
            self._royal.draw(widgets, rows, height, view, self.order, self._follow_king)
        if self._choice.kinds and march.to in view.galleys:
            spaces, room = self._choice.troops.spaces, queries.room_aboard(view, march.to)
            left = room - queries.spaces_for(view, self._army, march.engines)
            words = t("combat.room", left=left, room=room, foot=spaces(Army(light=1)), knight=spaces(Army(knight=1)))
            note(widgets.canvas, rows.take(66), words)

    def _draw_attack(self, widgets: Widgets, rows: Rows, height: float, order: Attack) -> None:
        view, captains = self._view, self._leaders(self._view)
        if len(captains) > 1:
            captain, change = view.captains[order.captain], partial(self._change_leader, order, captains)
            leader = t("combat.king_leads" if captain.king else "table.level", level=captain.level)
            widgets.stepper("leader", rows.take(min(height, 50)), t("table.leader"), leader, change, 170)
        cards = queries.battle_cards(view.me.hand, attacking=True, fortified=view.lands[order.target].fortification > 0)
        for card in cards:
            toggle = partial(self._toggle_card, order, card)
            widgets.switch(card, rows.take(min(height, 48)), card_name(card), card in order.cards, toggle)

    def _draw_odds(self, widgets: Widgets, rows: Rows, order: Attack, low_on_map: bool) -> None:
        view, odds = self._view, self._odds.result if self._odds else None
        if self._briefing and any(self._briefing.edges):
            self._briefing.draw(widgets, self._bar, odds, high=low_on_map)
            return
        banners = [Banner("", colors_of(view, seat)) for seat in (view.seat, view.lands[order.target].owner)]
        self._bar.draw(widgets.canvas, rows.take(56), banners)
        if odds:
            note(widgets.canvas, rows.take(60), expectation(odds))

    def _set(self, order: March | Attack, army: Army | None = None) -> None:
        """Adopt the order, with as much of this army, or else of its own, as can go."""
        view = self._view
        self._choice = choice = Detachment(view, order)
        army = choice.fit(army or order.pieces or choice.within(order.vf))
        if isinstance(order, Attack) and not army.size:
            army = choice.least
        self.order = self._plan = order = replace(order, vf=army.vf, pieces=army if choice.troops.by_piece else None)
        self._odds: LiveOdds | None = None
        self._briefing: AttackPreview | None = None
        self._kings_part = trimmed(view, order) if isinstance(order, March) else None
        if isinstance(order, March):
            self.order = self._royal.order_for(view, order)
        else:
            setup = setup_of(view, order)
            self._odds, self._briefing = self._prospects.odds_of(setup), AttackPreview(view, order, setup)

    def _take(self, army: Army) -> None:
        self._set(self._plan, army)

    def _add(self, step: int) -> None:
        self._take(self._choice.next_to(self._army, step))

    def _add_piece(self, piece: Piece, step: int) -> None:
        army, choice = self._army.plus(piece, step), self._choice
        if not 0 <= army.count(piece) <= choice.pool.count(piece):
            return
        if not choice.has_room(army):
            self._table.window.refuse(t("combat.no_room"))
        elif army.size or isinstance(self._plan, March):
            self._take(army)

    def _follow_king(self) -> None:
        self._set(self._kings_part if self._kings_part and self._royal.wanted else self._plan)

    def _add_engine(self, step: int) -> None:
        best_first = queries.station(self._view, self.origin).engines.pieces()[::-1]
        engines: Engines = engines_of(best_first[: max(0, self.order.engines.size + step)])
        self._set(replace(self._plan, engines=engines))

    def _toggle_captain(self, order: March, captain: str) -> None:
        self._set(replace(order, captains=tuple(sorted(set(order.captains) ^ {captain}))))

    def _change_leader(self, order: Attack, captains: list[str], step: int) -> None:
        self._set(replace(order, captain=captains[(captains.index(order.captain) + step) % len(captains)]))

    def _toggle_card(self, order: Attack, card: EmpireCard) -> None:
        self._set(replace(order, cards=tuple(sorted(set(order.cards) ^ {card}))))
