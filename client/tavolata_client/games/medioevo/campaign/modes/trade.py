"""Trade: put each transport on one of the best routes, or move it and deal by hand."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import TradeDraft, Trip
from tavolata_client.base.translations import signed, t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign.layout import Rows
from tavolata_client.games.medioevo.campaign.map.map_view import MapView, PlaceHighlight
from tavolata_client.games.medioevo.campaign.map.strokes import draw_way
from tavolata_client.games.medioevo.campaign.modes.mode import HOSTILE, OPEN, Advice, Mode, ModeButton, note
from tavolata_client.games.medioevo.campaign.modes.prices import draw_prices
from tavolata_client.games.medioevo.campaign.modes.suggested_routes import ROUTES_SHOWN, meets_pirates, routes_for
from tavolata_client.games.medioevo.campaign.modes.trade_pirates import TradePirates
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.wording import card_name, item_name, place_name
from tavolata_client.ui.widgets import Widgets


class TradeMode(Mode):
    def __init__(self, table: TableContext, map_view: MapView) -> None:
        self._fleet = queries.transports_of(table.view, table.view.mine)
        self._index = 0
        self._idle: list[str] = []
        self._by_hand = False
        self._centre: str | None = None
        self._deals: list[queries.Deal] = []
        self._prospects = {name: routes_for(table.view, name) for name in self._fleet}
        self._hunted = {
            name: [one.route for one in self._prospects[name] if meets_pirates(table.view, name, one.route)]
            for name in self._fleet
        }
        self._perils = TradePirates(table.shown)
        if table.view.exchange:
            self.strip = lambda canvas, box: draw_prices(canvas, box, table.shown)
        super().__init__(table, map_view)
        map_view.show_realm(table.view)
        if self._fleet:
            self._choose(0)

    @property
    def _draft(self) -> TradeDraft:
        draft = self.table.draft
        assert isinstance(draft, TradeDraft)
        return draft

    @property
    def _transport(self) -> str:
        return self._fleet[self._index]

    @property
    def _trip(self) -> Trip:
        return next((trip for trip in self._draft.trips if trip.transport == self._transport), Trip(self._transport))

    def refresh(self) -> None:
        if not self._fleet:
            return
        view, trip = self.table.view, self._trip
        self._ways = queries.transport_destinations(view, self._transport)
        self._centres = queries.centres_at(view, self.table.shown.transports[self._transport].at)
        self._centre = next((one for one in (self._centre, trip.centre, *self._centres) if one in self._centres), None)
        dealing = self._by_hand and self._centre
        self._deals = queries.trade_options(view, self._draft, self._transport, str(self._centre)) if dealing else []
        self.marks = {place: PlaceHighlight(OPEN) for place in self._ways} if self._by_hand else {}
        self._perils = TradePirates(self.table.shown)
        self.marks |= self._perils.marks([*self.marks, self.table.shown.transports[self._transport].at])
        planned = {trip.transport for trip in self._draft.trips}
        self._idle = [name for name in self._fleet if name not in planned and self._prospects[name]]
        self.advice = Advice(t("table.advice.routes", count=len(self._idle)), self._route_all) if self._idle else None

    def prompt(self) -> str:
        if any(self._perils.hunts(name) for name in self._fleet) and not self._by_hand:
            return t("trading.ask_hunted")
        change = self.table.shown.me.florins - self.table.view.me.florins
        if change < 0 and not (self._by_hand or self._idle):
            return t("bearings.outlay", florins=-change)
        return t("table.ask.trade_by_hand" if self._by_hand else "table.ask.trade", change=signed(change))

    def pick(self, place: str) -> None:
        here = [index for index, name in enumerate(self._fleet) if self.table.shown.transports[name].at == place]
        if self._by_hand and place in self.marks and self._index not in here:
            self.table.amend(queries.with_trip(self._draft, Trip(self._transport, place)))
        elif here:
            self._index = next((index for index in here if index > self._index), here[0])
        super().pick(place)

    def buttons(self) -> list[ModeButton]:
        confirm = ModeButton(
            "confirm", t("table.confirm"), lambda: self.table.session.answer(replace(self._draft, confirm=True))
        )
        auto = ModeButton("auto", t("table.trade_for_me"), self._route_all)
        return [auto, confirm] if self.advice else [confirm]

    def draw_on_map(self, canvas: Canvas, focused: object) -> None:
        for course in self._perils.courses:
            draw_way(canvas, self.map.way(course), HOSTILE)
        for trip in self._draft.trips:
            if trip.transport == self._transport and (way := self._ways.get(trip.to or "")):
                draw_way(canvas, self.map.way(way), theme.TEXT)
        routes = (
            [one.route for index, one in enumerate(self._prospects[self._transport]) if focused == ("route", index)]
            if self._fleet
            else []
        )
        for route in routes or [trip.route for trip in self._draft.trips if trip.route]:
            for ends in ((route.heading, route.then), (route.then, route.heading)):
                draw_way(canvas, [self.map.at(end) for end in ends], theme.GOLD)

    def draw_panel(self, widgets: Widgets, rows: Rows) -> None:
        if not self._fleet:
            return
        canvas, carrier = widgets.canvas, self.table.shown.transports[self._transport]
        which = f"{item_name(carrier.kind)} {self._index + 1}/{len(self._fleet)}"
        widgets.stepper("transport", rows.take(50), "", which, lambda step: self._choose(self._index + step), 330)
        hold = rows.take(38)
        load = t(
            "table.cargo", load=sum(carrier.cargo.values()), most=queries.capacity(self.table.view, self._transport)
        )
        x = canvas.text(load, (hold.left + 6, hold.centery), 24, palette.FADED, "midleft").right + 8
        for good, units in list(carrier.cargo.items())[:4]:
            canvas.icon(f"medioevo/goods/{good}", (x + 16, hold.centery), 34)
            x = canvas.text(str(units), (x + 35, hold.centery), 24, anchor="midleft", face="bold").right + 6
        for box, (key, by_hand) in zip(rows.split(2, 46), (("routes", False), ("by_hand", True)), strict=True):
            widgets.button(
                key,
                box,
                t(f"table.{key}"),
                partial(self._set_by_hand, by_hand),
                primary=by_hand == self._by_hand,
                size=24,
            )
        for warning in self._perils.warnings(self._transport):
            box = rows.take(28)
            canvas.text(
                warning, (box.left + 6, box.centery), 24, theme.RED, "midleft", face="bold", width=box.width - 8
            )
        (self._draw_market if self._by_hand else self._draw_routes)(widgets, rows)

    def _draw_routes(self, widgets: Widgets, rows: Rows) -> None:
        route, prospects = self._trip.route, self._prospects[self._transport]
        words = (
            t("table.on_route", first=place_name(route.heading), second=place_name(route.then))
            if route
            else t("table.no_route" if prospects else "table.no_routes")
        )
        note(widgets.canvas, rows.take(62), words)
        height = min(80, rows.rest.height / ROUTES_SHOWN - 4)
        for index, prospect in enumerate(prospects):
            self._draw_prospect(widgets, rows.take(height), index, prospect)

    def _draw_prospect(self, widgets: Widgets, box: FRect, index: int, prospect: queries.Prospect) -> None:
        canvas, route = widgets.canvas, prospect.route
        widgets.button(
            ("route", index),
            box,
            "",
            lambda: self.table.amend(queries.with_route(self.table.view, self._draft, self._transport, route)),
        )
        ends = f"{place_name(route.heading)} – {place_name(route.then)}"
        room = box.width - 28
        if route in self._hunted[self._transport]:
            room -= canvas.icon("medioevo/icons/pirates", (box.right - 28, box.top + 21), 32).width
        canvas.text(ends, (box.left + 14, box.top + 22), 24, anchor="midleft", face="bold", width=room)
        canvas.text(
            t("trading.profit" if self.table.view.exchange else "table.profit", florins=prospect.profit),
            (box.left + 14, box.bottom - 23),
            24,
            theme.GOLD,
            "midleft",
            width=240,
        )
        for turn, good in enumerate([*prospect.out, *prospect.back][:4]):
            canvas.icon(f"medioevo/goods/{good}", (box.right - 28 - 36 * turn, box.bottom - 23), 34)

    def _draw_market(self, widgets: Widgets, rows: Rows) -> None:
        trip = self._trip
        if self._centre is None:
            note(widgets.canvas, rows.take(120), t("table.no_market"))
            return
        if len(self._centres) > 1:
            widgets.stepper("centre", rows.take(46), "", place_name(self._centre), self._change_centre, 330)
        for deal in self._deals:
            units = (trip.sell if deal.selling else trip.buy).get(deal.good, 0) if trip.centre == self._centre else 0
            label = t("table.sell" if deal.selling else "table.buy", price=deal.price)
            widgets.stepper(
                (deal.good, deal.selling),
                rows.take(52),
                label,
                str(units),
                partial(self._deal, deal, units),
                84,
                f"medioevo/goods/{deal.good}",
            )
        if "merchant" in self.table.view.me.hand and any(trip.sell.values()):
            best = None if trip.merchant else max(trip.sell, key=lambda good: trip.sell[good])
            toggle = partial(self.table.amend, queries.with_trip(self._draft, replace(trip, merchant=best)))
            widgets.switch("merchant", rows.take(48), card_name("merchant"), bool(trip.merchant), toggle)

    def _deal(self, deal: queries.Deal, units: int, step: int) -> None:
        trip = self._trip if self._trip.centre == self._centre else Trip(self._transport, self._trip.to, self._centre)
        side = "sell" if deal.selling else "buy"
        trip = replace(trip, **{side: {**getattr(trip, side), deal.good: max(0, units + step)}})
        if trip.merchant and not trip.sell.get(trip.merchant):
            trip = replace(trip, merchant=None)
        self.table.amend(queries.with_trip(self._draft, trip))

    def _change_centre(self, step: int) -> None:
        self._centre = self._centres[(self._centres.index(str(self._centre)) + step) % len(self._centres)]
        self.go_to(self._centre)

    def _choose(self, index: int) -> None:
        self._index, self._centre = index % len(self._fleet), None
        self.go_to(self.table.shown.transports[self._transport].at)

    def _set_by_hand(self, by_hand: bool) -> None:
        self._by_hand = by_hand
        self.refresh()

    def _route_all(self) -> None:
        """Only the idle ones: what the player has arranged stays."""
        view, draft = self.table.view, self._draft
        for name in self._idle:
            run = [{trip.route.heading, trip.route.then} for trip in draft.trips if trip.route]
            routes = [prospect.route for prospect in self._prospects[name]]
            routes = [route for route in routes if route not in self._hunted[name]] or routes
            route = next((route for route in routes if {route.heading, route.then} not in run), routes[0])
            draft = queries.with_route(view, draft, name, route)
        self.table.amend(draft)
