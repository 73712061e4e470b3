"""A table before its match, as a lobby reads it and asks the server to change it."""

from collections.abc import Sequence
from typing import Any

from tavolata import TavolataError
from tavolata.core.game import Pick
from tavolata.games import GAMES
from tavolata.protocol import messages as wire
from tavolata.protocol.party import HandOver
from tavolata_client.base.translations import t
from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.widgets import step_along

_ARRIVAL_SECONDS = 0.35


class OpenTable:
    def __init__(self, context: VisitContext) -> None:
        visit = context.visit
        assert visit.at
        self.window, self.couch = context.window, context.couch
        self.rules = GAMES[visit.at.table.game]
        self.visit = visit
        self._seated_for: dict[int, float] = {}
        self._read(visit.at)

    def update(self, seconds: float) -> None:
        if self.visit.at and self.visit.at is not self.at:
            self._read(self.visit.at)
        if any(seat not in self._seated_for for seat in self.taken):
            self.window.audio.play("join")
        self._seated_for = {seat: self._seated_for.get(seat, 0) + seconds for seat in self.taken}

    def arrival(self, seat: int) -> float:
        """How far a newcomer is through appearing; 1 or more once settled."""
        return 1.0 if self.window.settings.reduced_motion else self._seated_for.get(seat, 0) / _ARRIVAL_SECONDS

    def commands(self, seat: int) -> bool:
        return self.at.host or seat in self.at.yours

    def roles(self, seat: int) -> str:
        """What to say under a name."""
        sitter = self.seats[seat]
        if sitter.level:
            return t(f"bots.{sitter.level}")
        roles = (("you", seat in self.at.yours), ("host", sitter.host), ("away", not sitter.connected))
        return " · ".join(t(f"lobby.{role}") for role, holds in roles if holds)

    def sit(self, seat: int) -> None:
        name = t("name.player", number=seat + 1) if self.at.yours else self.visit.plan.names[0]
        self.visit.send(wire.Sit(name, seat))

    def add_bot(self, seat: int) -> None:
        self.visit.send(wire.AddBot("normal", seat))

    def vacate(self, seat: int) -> None:
        self.visit.send(wire.Vacate(seat))

    def step_level(self, seat: int, step: int) -> None:
        levels, bot = list(self.rules.bots), self.seats[seat]
        following = levels[(levels.index(bot.level) + step) % len(levels)] if bot.level in levels else levels[0]
        self.visit.send(HandOver(seat, following))

    def pick(self, seat: int, option: str, value: Pick | None) -> None:
        self.visit.send(wire.SetPick(seat, option, value))

    def set_options(self, **changed: Any) -> None:
        if self.at.host:
            self.visit.send(wire.SetOptions({**self.at.table.options, **changed}))
        else:
            self.window.refuse(t("lobby.host_only"))

    def step_option(self, option: str, choices: Sequence[int], step: int) -> None:
        self.set_options(**{option: step_along(choices, getattr(self.options, option), step)})

    def start(self) -> None:
        self.visit.send(wire.Start())

    def _read(self, at: wire.AtTable) -> None:
        self.at, self.seats = at, at.table.seats
        self.taken = [seat for seat, sitter in enumerate(self.seats) if sitter.kind != "empty"]
        picks = [self.seats[seat].picks for seat in self.taken]
        self.options = self.rules.read_options(self.rules.with_picks(at.table.options, picks))
        """As the match would get them: a by-seat option is in the order of `taken`."""
        self.obstacle: TavolataError | None = None
        try:
            self.rules.check(len(self.taken), self.options)
        except TavolataError as error:
            self.obstacle = error
