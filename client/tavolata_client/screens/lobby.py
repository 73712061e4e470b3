"""A table before the match: who sits where, the options, and the address to give to friends."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from tavolata import TavolataError
from tavolata.games import GAMES
from tavolata.protocol import messages as wire
from tavolata_client.games import CLIENT_GAMES
from tavolata_client.locale import explain, t
from tavolata_client.screens.dialog import leave_table
from tavolata_client.screens.page import Page
from tavolata_client.screens.seat_card import GAP, SEATS, SeatCard, seat_boxes
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas
from tavolata_client.ui.widgets import Widgets
from tavolata_client.visit import Visit

if TYPE_CHECKING:
    from tavolata_client.app import App


class Lobby(Page):
    def __init__(self, app: "App", visit: Visit) -> None:
        super().__init__(app)
        assert visit.at
        self._visit = visit
        self._at = visit.at
        self._sat_at: dict[int, float] = {}
        shared = visit.local.addresses() if visit.local and visit.hosting else []
        self._addresses = shared if visit.local else [visit.address]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._at = self._visit.at or self._at
        for seat, sitter in enumerate(self._at.table.seats):
            if sitter.kind == "empty":
                self._sat_at.pop(seat, None)
            elif seat not in self._sat_at:
                self._sat_at[seat] = self.time
                self.app.audio.play("join")

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        table = self._at.table
        game = CLIENT_GAMES[table.game]
        self.draw_sky(canvas, game.backdrop)
        self.draw_heading(canvas, t(f"{table.game}.name"), self._prompt(), game.face)
        self._draw_address(canvas)
        if self._at.host:
            box, start = FRect(SAFE.right - 420, SAFE.bottom - 84, 420, 84), partial(self._visit.send, wire.Start())
            widgets.button(
                "start", box, t("lobby.start"), start, primary=True, refusal=self._obstacle(), icon="play", size=36
            )
        for seat, box in enumerate(seat_boxes(len(table.seats))):
            age = 1.0 if self.app.settings.reduced_motion else self.time - self._sat_at.get(seat, 0)
            SeatCard(self._visit, self._at, seat, box, self.ambient_time).draw(
                widgets, age, expected=bool(self._addresses)
            )
        self._draw_options(widgets, game.options)
        self.draw_back(widgets, t("lobby.leave"))

    def back(self) -> None:
        leave_table(self.app)

    def _prompt(self) -> str:
        if self._at.host:
            return self._obstacle() or t("lobby.ready")
        host = next((seat.name for seat in self._at.table.seats if seat.host), None)
        return t("lobby.waiting_for", name=host) if host else t("lobby.waiting")

    def _obstacle(self) -> str | None:
        table = self._at.table
        rules = GAMES[table.game]
        try:
            rules.check(sum(seat.kind != "empty" for seat in table.seats), rules.read_options(table.options))
        except TavolataError as error:
            return explain(error)
        return None

    def _draw_address(self, canvas: Canvas) -> None:
        if self._addresses:
            box = FRect(SAFE.right - 620, SAFE.top, 620, 165)
            canvas.panel(box, edge=theme.GOLD)
            canvas.text(t("lobby.address"), (box.centerx, box.top + 32), 24, theme.SOFT, width=580)
            canvas.text(str(self._addresses[0]), (box.centerx, box.top + 86), 56, theme.GOLD, face="bold", width=580)
            if others := self._addresses[1:3]:
                also = t("lobby.other_addresses", addresses=", ".join(map(str, others)))
                canvas.text(also, (box.centerx, box.top + 138), 20, theme.SOFT, width=580)

    def _draw_options(self, widgets: Widgets, options: Mapping[str, Sequence[int]]) -> None:
        table = self._at.table
        chosen = GAMES[table.game].read_options(table.options)
        width = (SAFE.width + GAP) / max(2, len(options)) - GAP
        left = SAFE.centerx - (len(options) * (width + GAP) - GAP) / 2
        for column, (option, choices) in enumerate(options.items()):
            key, value = f"{table.game}.option.{option}", getattr(chosen, option)
            box = FRect(left + column * (width + GAP), SEATS.bottom + GAP, width, 112)
            name, note = t(f"{key}.name"), t(f"{key}.note")
            if choices:
                step = partial(self._step_option, option, choices, value)
                widgets.stepper(("option", option), box, name, str(value or t("lobby.none")), step, 130, note=note)
            else:
                widgets.switch(("option", option), box, name, value, partial(self._set_option, option, not value), note)

    def _step_option(self, option: str, choices: Sequence[int], value: int, step: int) -> None:
        self._set_option(option, next((other for other in choices[::step] if (other - value) * step > 0), value))

    def _set_option(self, option: str, value: int) -> None:
        if self._at.host:
            self._visit.send(wire.SetOptions({**self._at.table.options, option: value}))
        else:
            self.app.refuse(t("lobby.host_only"))
