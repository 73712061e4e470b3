"""Marching, sailing and attacking. Out of turn it all works but the last press, so that a player can plan."""

from functools import partial

from msgspec.structs import replace

from tavolata.medioevo.battle import Setup
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Attack, EndTurn, March, Order, Sail, Strike, Undo
from tavolata.medioevo.campaign.decisions import TakeTurn
from tavolata_client.locale import t
from tavolata_client.medioevo.battle.live_odds import LiveOdds
from tavolata_client.medioevo.battle.odds_bar import percent
from tavolata_client.medioevo.campaign.desk import Desk
from tavolata_client.medioevo.campaign.layout import Rows
from tavolata_client.medioevo.campaign.map_view import MapView, Mark
from tavolata_client.medioevo.campaign.modes.counsel import next_order
from tavolata_client.medioevo.campaign.modes.force import Force
from tavolata_client.medioevo.campaign.modes.mode import HOSTILE, OPEN, Advice, Button, Mode, note
from tavolata_client.medioevo.campaign.wording import place_name, refusal_text
from tavolata_client.screens.dialog import Choice, Dialog
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.widgets import Widgets


class CombatMode(Mode):
    def __init__(self, desk: Desk, map_view: MapView) -> None:
        self.force: Force | None = None
        self._galley = 0
        self.origin: str | None = None
        self._ways: dict[str, tuple[str, ...]] = {}
        """By place: the stations of a march to it, or the zones of a voyage."""
        self._odds: dict[Attack | Strike, LiveOdds] = {}
        self._reckoned: list[tuple[Setup, LiveOdds]] = []
        super().__init__(desk, map_view)

    @property
    def _my_turn(self) -> bool:
        return isinstance(self.desk.decision, TakeTurn)

    def refresh(self) -> None:
        view = self.desk.view
        self.origin, self._ways = self._station(), {}
        if origin := self.origin:
            marches = queries.march_destinations(view, origin)
            by_room = sorted(marches, key=lambda to: queries.room_aboard(view, to) if to in view.galleys else 0)
            self._ways = {self._place_of(to): marches[to] for to in by_room}
            self._ways |= queries.sail_destinations(view, [origin]) if origin in view.galleys else {}
        attacks = [
            queries.suggest_attack(view, captain, target)
            for captain in (queries.captains_of(view, view.seat) if view.seat is not None else ())
            for target in queries.attack_targets(view, view.captains[captain].at)
        ]
        setups: dict[Strike, Setup] = {order: queries.battle_setup(view, order) for order in attacks}
        for strike in queries.sea_targets(view, view.seat) if view.seat is not None else ():
            setups[strike] = queries.sea_setup(view, view.mine, strike)
        self._odds = {order: self._odds_of(setup) for order, setup in setups.items()}
        self._reckoned = [(setups[order], odds) for order, odds in self._odds.items()]
        if self.force and (self.force.origin != origin or not self.force.refresh()):
            self.force = None
        self._mark()

    def think(self) -> None:
        if self.force:
            self.force.think(1 / 30)
        unknown = next((odds for odds in self._odds.values() if odds.odds is None), None)
        if unknown and unknown.work():
            self._mark()

    def prompt(self) -> str:
        if not self._my_turn:
            return ""
        return self.force.prompt() if self.force else t("table.ask.destination" if self.origin else "table.ask.turn")

    def pick(self, place: str) -> None:
        view, origin = self.desk.view, self.origin
        if origin is None or not self._can_reach(place) or (self.force and self.force.to == place):
            # Picking the destination a second time selects it, which is how to move on to a neighbour.
            self.force = None
            super().pick(place)
        elif place not in self._ways:
            self.force = Force(self.desk, origin, place, self._attack_on(place), (self._place_of(origin), place))
        elif origin in view.galleys and place in view.seas:
            self._give(Sail((origin,), place))
        else:
            way, held = self._ways[place], queries.station(view, origin)
            order = March(
                origin, way[-1], held.army.vf - (origin in view.lands), tuple(queries.captains_at(view, origin))
            )
            self.force = Force(self.desk, origin, place, order, tuple(map(self._place_of, way)))

    def go_to(self, place: str) -> None:
        self.force = None
        super().go_to(place)

    def entry(self) -> str | None:
        return "confirm" if self.force else None

    def back(self) -> bool:
        had, self.force = self.force, None
        return had is not None or super().back()

    def buttons(self) -> list[Button]:
        if self.force:
            return [*self.force.buttons(self._offer), Button("cancel", t("common.cancel"), self.back)]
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
            self.map.draw_way(canvas, self.map.way(self.force.path), self.force.color)
        elif pointed in self._ways and pointed:
            self.map.draw_way(canvas, self.map.way([self._place_of(name) for name in self._ways[pointed]]), OPEN)

    def draw_panel(self, widgets: Widgets, rows: Rows) -> None:
        view, place = self.desk.view, self.map.selected
        if self.force:
            self.force.draw(widgets, rows)
            return
        if self.origin in view.galleys and self.origin:
            fleet = queries.galleys_of(view, view.mine, place)
            aboard = t("table.aboard", vf=view.galleys[self.origin].army.vf)
            widgets.stepper(
                "galley",
                rows.take(),
                f"{fleet.index(self.origin) + 1}/{len(fleet)}",
                aboard,
                self._change_galley,
                230,
                "medioevo/icons/galley",
            )
            for strike in (strike for strike in queries.sea_targets(view, view.mine) if strike.sea == place):
                button = self._offer(
                    "sea", t("table.sea_attack", name=self.desk.name(strike.rival), odds=self._chance(strike)), strike
                )
                widgets.button(
                    ("sea_attack", strike.rival),
                    rows.take(),
                    button.label,
                    button.press,
                    refusal=button.refusal,
                    size=26,
                )
        note(widgets.canvas, rows.take(200), t(f"table.help.{self._situation()}"))

    def _situation(self) -> str:
        view, origin = self.desk.view, self.origin
        if view.seat is None or view.players[view.seat].eliminated:
            return "watch" if view.seat is None else "out"
        if origin is None:
            return "combat" if self._my_turn else "plan"
        return "galley" if origin in view.galleys else "captain" if queries.captains_at(view, origin) else "garrison"

    def _odds_of(self, setup: Setup) -> LiveOdds:
        """Those already worked out are kept, or every move by anyone would blank them."""
        return next((odds for known, odds in self._reckoned if known == setup), None) or LiveOdds(setup)

    def _station(self) -> str | None:
        view, place = self.desk.view, self.map.selected
        if view.seat is None or place is None:
            return None
        if place in view.lands:
            return place if view.lands[place].owner == view.seat else None
        fleet = queries.galleys_of(view, view.seat, place)
        return fleet[self._galley % len(fleet)] if fleet else None

    def _place_of(self, station: str) -> str:
        galleys = self.desk.view.galleys
        return galleys[station].at if station in galleys else station

    def _attacks(self) -> list[Attack]:
        """Those from the chosen station, the captains with an attack left first."""
        captains = self.desk.view.captains
        here = [
            order for order in self._odds if isinstance(order, Attack) and captains[order.captain].at == self.origin
        ]
        return sorted(here, key=lambda order: not captains[order.captain].attacks)

    def _attack_on(self, place: str) -> Attack:
        return next(order for order in self._attacks() if order.target == place)

    def _can_reach(self, place: str) -> bool:
        return place in self._ways or any(order.target == place for order in self._attacks())

    def _chance(self, order: Strike) -> str:
        odds = self._odds[order].odds if order in self._odds else None
        return percent(odds.attacker_wins) if odds else "…"

    def _mark(self) -> None:
        view = self.desk.view
        self.marks = {place: Mark(OPEN, "→") for place in self._ways}
        self.marks |= {order.target: Mark(HOSTILE, self._chance(order)) for order in reversed(self._attacks())}
        if self.origin is None and self._my_turn:
            ready = (view.captains[name] for name in queries.captains_of(view, view.mine))
            self.marks = {self._place_of(captain.at): Mark(OPEN) for captain in ready if captain.attacks}
        self.advice = self._advise() if self._my_turn else None

    def _advise(self) -> Advice:
        view = self.desk.view
        chances = {
            order: known.odds.attacker_wins
            for order, known in self._odds.items()
            if isinstance(order, Attack) and known.odds
        }
        order = next_order(view, chances)
        if isinstance(order, Attack):
            words = t("table.advice.attack", place=place_name(order.target), odds=percent(chances[order]))
            return Advice(words, partial(self._prepare, view.captains[order.captain].at, order.target, order), True)
        if isinstance(order, March):
            words = t("table.advice.advance" if order.captains else "table.advice.gather", place=place_name(order.to))
            return Advice(words, partial(self._prepare, order.origin, order.to, order), True)
        if any(known.odds is None for known in self._odds.values()):
            return Advice(t("builder.reckoning"), lambda: None, True)
        return Advice(t("table.advice.end"), partial(self._give, EndTurn()))

    def _prepare(self, origin: str, to: str, order: March | Attack) -> None:
        view, place = self.desk.view, self._place_of(origin)
        self._galley = queries.galleys_of(view, view.mine, place).index(origin) if origin in view.galleys else 0
        self.go_to(place)
        way = self._ways.get(to, (origin, to))
        self.force = Force(self.desk, origin, to, order, tuple(map(self._place_of, way)))

    def _change_galley(self, step: int) -> None:
        self._galley += step
        self.refresh()

    def _refusal(self, order: Order) -> str | None:
        refused = queries.why_not(self.desk.view, replace(order, betray=True) if isinstance(order, Strike) else order)
        return t("table.not_your_turn") if not self._my_turn else refusal_text(refused) if refused else None

    def _offer(self, key: str, label: str, order: Order) -> Button:
        return Button(key, label, partial(self._give, order), self._refusal(order))

    def _give(self, order: Order) -> None:
        app, view = self.desk.app, self.desk.view
        if refusal := self._refusal(order):
            app.refuse(refusal)
        elif isinstance(order, Strike) and (warning := queries.why_not(view, order)):
            choices = [
                Choice("cancel", t("table.keep_faith")),
                Choice("betray", t("table.betray"), partial(self._give, replace(order, betray=True))),
            ]
            app.push(Dialog(app, t("table.betrayal"), refusal_text(warning), choices))
        else:
            if isinstance(order, March | Sail):
                self._follow(order)
            elif isinstance(order, Attack | EndTurn):
                self.map.selected = order.target if isinstance(order, Attack) else None
            self.force = None
            self.desk.answer(order)

    def _follow(self, order: March | Sail) -> None:
        """The selection goes with the army, so that the next order can be given from there."""
        view = self.desk.view
        self.map.selected = place = self._place_of(order.to)
        galley = order.galleys[0] if isinstance(order, Sail) else order.to
        there = [
            name for name in queries.galleys_of(view, view.mine) if name == galley or view.galleys[name].at == place
        ]
        self._galley = there.index(galley) if galley in there else 0
