"""Marching, sailing and attacking. Out of turn it all works but the last press, so that a player can plan."""

from functools import partial

from msgspec.structs import replace

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Attack, EndTurn, March, Order, Sail, SeaAttack, Strike, TakeRelic, Undo
from tavolata.medioevo.campaign.decisions import TakeTurn
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign.layout import VIEWPORT, Rows
from tavolata_client.games.medioevo.campaign.map.map_view import MapView, PlaceHighlight
from tavolata_client.games.medioevo.campaign.map.strokes import draw_way
from tavolata_client.games.medioevo.campaign.modes import khan_watch, relic_orders
from tavolata_client.games.medioevo.campaign.modes.attack_odds import AttackOdds
from tavolata_client.games.medioevo.campaign.modes.force import Force, Planned
from tavolata_client.games.medioevo.campaign.modes.mode import HOSTILE, OPEN, Advice, Mode, ModeButton, note
from tavolata_client.games.medioevo.campaign.modes.squadron import Squadron
from tavolata_client.games.medioevo.campaign.modes.suggested_order import march_with_all, next_order
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.wording import refusal_text
from tavolata_client.ui.dialog import Choice, Dialog
from tavolata_client.ui.widgets import Widgets

_HELP_HEIGHT = 200
_SPENT = (130, 124, 118)


class CombatMode(Mode):
    def __init__(self, table: TableContext, map_view: MapView) -> None:
        self.force: Force | None = None
        self.origin: str | None = None
        self._ways: dict[str, tuple[str, ...]] = {}
        """By place: the stations of a march to it, or the zones of a voyage."""
        self._prospects = AttackOdds()
        self._squadron = Squadron(table, self._prospects, self.refresh)
        self._menace: khan_watch.Menace | None = None
        super().__init__(table, map_view)

    @property
    def _my_turn(self) -> bool:
        return isinstance(self.table.decision, TakeTurn)

    @property
    def _is_spent(self) -> bool:
        """There are neighbours to attack from the chosen station, but no captain there has an attack left."""
        attacks = self._attacks()
        return self._my_turn and bool(attacks) and not self.table.view.captains[attacks[0].captain].attacks

    def refresh(self) -> None:
        view = self.table.view
        self.origin, self._ways = self._station(), {}
        if origin := self.origin:
            marches = queries.march_destinations(view, origin)
            by_room = sorted(marches, key=lambda to: queries.room_aboard(view, to) if to in view.galleys else 0)
            self._ways = {self._place_of(to): marches[to] for to in by_room}
            self._ways |= queries.sail_destinations(view, [origin]) if origin in view.galleys else {}
        self._prospects.survey(view)
        self._menace = khan_watch.menace(view)
        if self.force and (self.force.origin != origin or not self.force.refresh()):
            self.force = None
        self._mark()

    def restore(self) -> None:
        view, planned = self.table.view, self.table.session.recall(Planned)
        if (
            self.force
            or planned is None
            or not {planned.origin, planned.to} <= {*view.lands, *view.seas, *view.galleys}
        ):
            return
        self._stand_at(planned.origin)
        if self.origin == planned.origin and not self._is_gone(planned.order):
            self._plan(planned.origin, planned.to, planned.order)
        if self.force and not self.force.restore(planned):
            self.force = None

    def keep(self) -> None:
        if self._my_turn:
            self.table.session.keep(self.force.planned if self.force else None)

    def think(self) -> None:
        reckoning = self.force and self.force.think(1 / 30)
        if not reckoning and self._prospects.work(self._attacks()):
            self._mark()

    def prompt(self) -> str:
        if not self._my_turn:
            return ""
        if self.force:
            return self.force.prompt()
        if self.origin:
            return t("bearings.spent_ask" if self._is_spent else "table.ask.destination")
        return self._menace.words if self._menace else t("table.ask.turn")

    def pick(self, place: str) -> None:
        view, origin = self.table.view, self.origin
        owner = view.lands[place].owner if place in view.lands else None
        if origin and owner is not None and owner in queries.allies(view, view.mine):
            self.table.window.refuse(t("combat.ally", name=self.table.name(owner)))
        elif origin is None or not self._can_reach(place) or (self.force and self.force.to == place):
            # Picking the destination a second time selects it, which is how to move on to a neighbour.
            self.force = None
            super().pick(place)
        elif place not in self._ways:
            self._plan(origin, place, self._attack_on(place))
        elif origin in view.galleys and place in view.seas:
            self._give(self._squadron.voyage(view, origin, place))
        else:
            self._plan(origin, place, march_with_all(view, origin, self._ways[place][-1]))

    def go_to(self, place: str) -> None:
        self.force = None
        super().go_to(place)

    def entry(self) -> str | None:
        return "confirm" if self.force else None

    def back(self) -> bool:
        had, self.force = self.force, None
        return had is not None or super().back()

    def buttons(self) -> list[ModeButton]:
        if self.force:
            return [*self.force.buttons(self._offer), ModeButton("cancel", t("common.cancel"), self.back)]
        if not self._my_turn:
            return []
        end = self._offer("end", t("table.end_turn"), EndTurn())
        return [
            end._replace(quiet=bool(self.advice and self.advice.urged)),
            self._offer("undo", t("table.undo"), Undo()),
        ]

    def draw_on_map(self, canvas: Canvas, focused: object) -> None:
        pointed = self.map.pointed(focused)
        if self.force:
            draw_way(canvas, self.map.way(self.force.path), self.force.color)
        elif pointed in self._ways and pointed:
            draw_way(canvas, self.map.way([self._place_of(name) for name in self._ways[pointed]]), OPEN)

    def draw_panel(self, widgets: Widgets, rows: Rows) -> None:
        view, origin = self.table.view, self.origin
        if self.force:
            self.force.draw(widgets, rows, low_on_map=self.map.at(self.force.to)[1] > VIEWPORT.centery)
            return
        if origin and origin in view.galleys:
            self._squadron.draw(widgets, rows, origin, self._offer)
        for order in relic_orders.orders_at(view, origin) if origin else ():
            key = "take_relic" if isinstance(order, TakeRelic) else "enshrine"
            button = self._offer(key, relic_orders.label_of(view, order), order)
            widgets.button(key, rows.take(), button.label, button.press, primary=True, refusal=button.refusal, size=26)
        if rows.rest.height > _HELP_HEIGHT:
            words = t("bearings.spent_help" if self._is_spent else f"table.help.{self._situation()}")
            note(widgets.canvas, rows.take(_HELP_HEIGHT), words)

    def _situation(self) -> str:
        view, origin = self.table.view, self.origin
        if view.seat is None and self.table.common:
            return "common"
        if view.seat is None or view.players[view.seat].eliminated:
            return "watch" if view.seat is None else "out"
        if origin is None:
            return "combat" if self._my_turn else "plan"
        return "galley" if origin in view.galleys else "captain" if queries.captains_at(view, origin) else "garrison"

    def _station(self) -> str | None:
        view, place = self.table.view, self.map.selected
        if view.seat is None or place is None:
            return None
        if place in view.lands:
            return place if view.lands[place].owner == view.seat else None
        fleet = queries.galleys_of(view, view.seat, place)
        return fleet[self._squadron.index % len(fleet)] if fleet else None

    def _place_of(self, station: str) -> str:
        return queries.place_of(self.table.view, station)

    def _attacks(self) -> list[Attack]:
        """Those from the chosen station, the captains with an attack left first."""
        captains = self.table.view.captains
        here = [order for order in self._prospects.attacks if captains[order.captain].at == self.origin]
        return sorted(here, key=lambda order: not captains[order.captain].attacks)

    def _attack_on(self, place: str) -> Attack:
        return next(order for order in self._attacks() if order.target == place)

    def _can_reach(self, place: str) -> bool:
        return place in self._ways or any(order.target == place for order in self._attacks())

    def _mark(self) -> None:
        view = self.table.view
        self.marks = {place: PlaceHighlight(OPEN, "→") for place in self._ways}
        color = _SPENT if self._is_spent else HOSTILE
        self.marks |= {
            order.target: PlaceHighlight(color, self._prospects.label(order)) for order in reversed(self._attacks())
        }
        if self.origin is None and self._my_turn:
            ready = (view.captains[name] for name in queries.captains_of(view, view.mine))
            self.marks = {self._place_of(captain.at): PlaceHighlight(OPEN) for captain in ready if captain.attacks}
        self.advice = self._advise() if self._my_turn else None

    def _advise(self) -> Advice:
        view, complete = self.table.view, self._prospects.complete
        counsel = next_order(view, self._prospects.chances, complete=complete)
        if counsel is None:
            ending = Advice(t("table.advice.end"), partial(self._give, EndTurn()))
            return ending if complete else Advice(t("builder.reckoning"), lambda: None, True)
        match order := counsel.order:
            case Attack():
                follow = partial(self._prepare, view.captains[order.captain].at, order.target, order)
            case March():
                follow = partial(self._prepare, order.origin, order.to, order)
            case SeaAttack() if self.map.selected != order.sea:
                follow = partial(self.go_to, order.sea)
            case _:
                follow = partial(self._give, order)
        return Advice(counsel.words, follow, True)

    def _prepare(self, origin: str, to: str, order: March | Attack) -> None:
        self._stand_at(origin)
        self._plan(origin, to, order)

    def _stand_at(self, station: str) -> None:
        view, place = self.table.view, self._place_of(station)
        fleet = queries.galleys_of(view, view.mine, place)
        self._squadron.index = fleet.index(station) if station in fleet else 0
        self.go_to(place)

    def _plan(self, origin: str, to: str, order: March | Attack) -> None:
        path = tuple(map(self._place_of, self._ways.get(to, (origin, to))))
        self.force = Force(self.table, self._prospects, origin, to, order, path)

    def _is_gone(self, order: March | Attack) -> bool:
        """The order names a captain or a place that it can no longer use."""
        if isinstance(order, Attack):
            return not any((one.captain, one.target) == (order.captain, order.target) for one in self._attacks())
        return order.origin != self.origin or order.to not in queries.march_destinations(self.table.view, order.origin)

    def _refusal(self, order: Order) -> str | None:
        refused = queries.why_not(self.table.view, replace(order, betray=True) if isinstance(order, Strike) else order)
        return t("table.not_your_turn") if not self._my_turn else refusal_text(refused) if refused else None

    def _offer(self, key: str, label: str, order: Order) -> ModeButton:
        return ModeButton(key, label, partial(self._give, order), self._refusal(order))

    def _give(self, order: Order) -> None:
        window, view = self.table.window, self.table.view
        if refusal := self._refusal(order):
            window.refuse(refusal)
        elif isinstance(order, Strike) and (warning := queries.why_not(view, order)):
            choices = [
                Choice("cancel", t("table.keep_faith")),
                Choice("betray", t("table.betray"), partial(self._give, replace(order, betray=True))),
            ]
            window.screens.push(Dialog(window, t("table.betrayal"), refusal_text(warning), choices))
        elif isinstance(order, EndTurn) and (ask := relic_orders.warning(self.table, self._give, self._end_turn)):
            window.screens.push(ask)
        else:
            self._send(order)

    def _end_turn(self) -> None:
        self._send(EndTurn())

    def _send(self, order: Order) -> None:
        if isinstance(order, March | Sail):
            self._follow(order)
        elif isinstance(order, Attack | EndTurn):
            self.map.selected = order.target if isinstance(order, Attack) else None
        self.force = None
        self.table.session.answer(order)

    def _follow(self, order: March | Sail) -> None:
        """The selection goes with the army, so that the next order can be given from there."""
        view = self.table.view
        self.map.selected = place = self._place_of(order.to)
        galley = order.galleys[0] if isinstance(order, Sail) else order.to
        there = [
            name for name in queries.galleys_of(view, view.mine) if name == galley or view.galleys[name].at == place
        ]
        self._squadron.index = there.index(galley) if galley in there else 0
