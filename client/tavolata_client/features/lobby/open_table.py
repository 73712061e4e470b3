"""An OpenTable is a table before its match, with what only the window's lobby needs of it."""

from typing import Any

from tavolata.protocol import messages as wire
from tavolata.protocol.party import HandOver
from tavolata_client.base.translations import t
from tavolata_client.prompts.table.setting import TableSetting
from tavolata_client.table.visit_context import VisitContext

_ARRIVAL_SECONDS = 0.35


class OpenTable(TableSetting):
    def __init__(self, context: VisitContext) -> None:
        assert context.visit.at
        super().__init__(context.visit, context.visit.at)
        self.window, self.couch = context.window, context.couch
        self._seated_for: dict[int, float] = {}

    def update(self, seconds: float) -> None:
        at = self.visit.at
        if at and at is not self.at and at.table.game == self.rules.id:
            self.read(at)
        if any(seat not in self._seated_for for seat in self.taken):
            self.window.audio.play("join")
        self._seated_for = {seat: self._seated_for.get(seat, 0) + seconds for seat in self.taken}

    def arrival(self, seat: int) -> float:
        """Return how far a newcomer is through appearing, which is 1 or more once settled."""
        return 1.0 if self.window.settings.reduced_motion else self._seated_for.get(seat, 0) / _ARRIVAL_SECONDS

    def sit(self, seat: int) -> None:
        name = t("name.player", number=seat + 1) if self.at.yours else self.visit.plan.names[0]
        self.visit.send(wire.Sit(name, seat))

    def step_level(self, seat: int, step: int) -> None:
        levels, bot = list(self.rules.bots), self.seats[seat]
        following = levels[(levels.index(bot.level) + step) % len(levels)] if bot.level in levels else levels[0]
        self.visit.send(HandOver(seat, following))

    def set_options(self, **changed: Any) -> None:
        if self.at.host:
            super().set_options(**changed)
        else:
            self.window.refuse(t("lobby.host_only"))
