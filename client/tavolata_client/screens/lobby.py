"""A table before the match: who sits where, the options, and the address to give to friends."""

import math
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
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas, box_at
from tavolata_client.ui.motion import overshoot
from tavolata_client.ui.widgets import Widgets, draw_dots, draw_emblem
from tavolata_client.visit import Visit

if TYPE_CHECKING:
    from tavolata_client.app import App

_SEATS = FRect(SAFE.left, 235, SAFE.width, 540)
_SEAT_WIDTH, _GAP = 420, 28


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
        left = _SEATS.centerx - (len(table.seats) * (_SEAT_WIDTH + _GAP) - _GAP) / 2
        for seat, sitter in enumerate(table.seats):
            box = FRect(left + seat * (_SEAT_WIDTH + _GAP), _SEATS.top, _SEAT_WIDTH, _SEATS.height)
            (self._draw_free_seat if sitter.kind == "empty" else self._draw_sitter)(canvas, widgets, box, seat)
        self._draw_options(widgets, game.switches)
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

    def _draw_free_seat(self, canvas: Canvas, widgets: Widgets, box: FRect, seat: int) -> None:
        at, send = self._at, self._visit.send
        canvas.panel(box, theme.faded(theme.GLASS, 0.45), radius=26)
        draw_emblem(canvas, seat, (box.centerx, box.top + 150), 170, 0.18)
        canvas.text(t("lobby.free"), (box.centerx, box.top + 290), 34, theme.SOFT)
        if self._addresses:
            draw_dots(canvas, (box.centerx, box.top + 338), self.ambient_time + seat)
        rows = iter(box_at((box.centerx, box.bottom - rise), 340, 64) for rise in (60, 138))
        if at.host:
            bot = partial(send, wire.AddBot("normal", seat))
            widgets.button(("add_bot", seat), next(rows), t("lobby.add_bot"), bot, icon="bot")
        name = t("name.player", number=seat + 1) if at.yours else self._visit.plan.names[0]
        label = t("lobby.add_player" if at.yours else "lobby.sit")
        widgets.button(
            ("sit", seat), next(rows), label, partial(send, wire.Sit(name, seat)), icon="person", primary=not at.yours
        )

    def _draw_sitter(self, canvas: Canvas, widgets: Widgets, box: FRect, seat: int) -> None:
        at, sitter, color = self._at, self._at.table.seats[seat], theme.SEAT_COLORS[seat]
        arrival = 1 if self.app.settings.reduced_motion else overshoot((self.time - self._sat_at.get(seat, 0)) / 0.35)
        centre = box.centerx, box.top + 150 + 5 * math.sin(self.ambient_time * 2 + seat)
        canvas.panel(box, theme.mix(theme.GLASS, color, 0.14), color, 26, 3)
        canvas.glow(box_at(centre, 150, 150), theme.faded(color, 0.55), 75, 60)
        draw_emblem(canvas, seat, centre, 10 + 160 * arrival)
        badge = box_at((centre[0] + 66, centre[1] + 62), 62, 62)
        canvas.panel(badge, theme.SOLID, color, 31, 3)
        canvas.icon("bot" if sitter.level else "person" if sitter.connected else "unplugged", badge.center, 36)
        canvas.text(sitter.name, (box.centerx, box.top + 290), 44, face="bold", width=box.width - 40)
        if sitter.level and at.host:
            level, place = t(f"bots.{sitter.level}"), box_at((box.centerx, box.bottom - 138), 340, 64)
            widgets.stepper(("level", seat), place, "", level, partial(self._change_level, seat), 260)
        else:
            roles = (("you", seat in at.yours), ("host", sitter.host), ("away", not sitter.connected))
            words = (
                [t(f"bots.{sitter.level}")] if sitter.level else [t(f"lobby.{role}") for role, holds in roles if holds]
            )
            canvas.text("  ·  ".join(words), (box.centerx, box.top + 346), 28, theme.SOFT, width=box.width - 40)
        if at.host or seat in at.yours:
            label = t("lobby.stand" if seat in at.yours else "lobby.remove")
            place = box_at((box.centerx, box.bottom - 60), 340, 64)
            widgets.button(("vacate", seat), place, label, partial(self._visit.send, wire.Vacate(seat)), icon="cross")

    def _change_level(self, seat: int, step: int) -> None:
        levels, level = list(GAMES[self._at.table.game].bots), self._at.table.seats[seat].level
        self._visit.send(wire.Vacate(seat))
        self._visit.send(
            wire.AddBot(levels[(levels.index(level) + step) % len(levels)] if level in levels else levels[0], seat)
        )

    def _draw_options(self, widgets: Widgets, switches: tuple[str, ...]) -> None:
        table = self._at.table
        width = (SAFE.width + _GAP) / max(2, len(switches)) - _GAP
        left = SAFE.centerx - (len(switches) * (width + _GAP) - _GAP) / 2
        for column, option in enumerate(switches):
            on = bool(table.options.get(option))
            widgets.switch(
                ("option", option),
                FRect(left + column * (width + _GAP), _SEATS.bottom + _GAP, width, 112),
                t(f"{table.game}.option.{option}.name"),
                on,
                partial(self._visit.send, wire.SetOptions({**table.options, option: not on})),
                t(f"{table.game}.option.{option}.note"),
                None if self._at.host else t("lobby.host_only"),
            )
