"""Stands where a server would, and feeds the real client from a match's record."""

from collections.abc import Iterator
from typing import Any

import msgspec

from tavolata import Match
from tavolata.protocol import messages as wire
from tavolata.protocol.addresses import LOOPBACK, Address
from tavolata_client.app.app import App
from tavolata_client.features.television.screen import Television
from tavolata_client.features.television.show import Show
from tavolata_client.session.results import RecordedResults
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.table.screen import TableScreen

NAMES = ("Ada", "Bruno", "Chiara", "Dario", "Elena", "Fabio", "Gina", "Hugo", "Ines", "Jacopo")


class RecordFeed(Visit):
    def __init__(self, app: App, match: Match, yours: list[int], *, television: bool = False) -> None:
        super().__init__(VisitPlan(list(NAMES[:1]), television=television), Address(LOOPBACK))
        self.match, self.step, self._app = match, 0, app
        self.results = RecordedResults(match)
        self._viewers: list[int | None] = [*yours] if len(yours) == 1 else [None, *yours]
        seats = [wire.SeatInfo("person", name, connected=True) for name in NAMES[: match.players]]
        self.table = wire.TableInfo(1, match.game, {}, seats, "playing", 1)
        self.at = wire.AtTable(self.table, yours, host=True)
        app.begin_visit(self)

    @property
    def shown(self) -> TableScreen | Show:
        screen = self._app.screens[0]
        shown = screen.rotation.show if isinstance(screen, Television) else self._app.context.tables[self._viewers[0]]
        assert isinstance(shown, TableScreen | Show)
        return shown

    def update(self) -> None:
        """There is no server to listen to."""

    def wait_in_the_lobby(self, options: dict[str, Any]) -> None:
        self.table.status, self.table.match, self.table.options = "open", None, options

    def cut_to(self, step: int) -> None:
        """As on joining a match there."""
        self._send(step, sync=True)

    def play_on(self, steps: int) -> Iterator[None]:
        """A frame at a time. Each step comes when the one before has been acted out."""
        for step in range(self.step + 1, min(self.step + steps, self.match.step) + 1):
            self._send(step, sync=False)
            yield
            while not self.shown.playback.idle:
                yield

    def _send(self, step: int, *, sync: bool) -> None:
        then, plain = Match(self.match.rules, self.match.record[: step + 1]), msgspec.to_builtins
        self.step = step
        for seat in self._viewers:
            asked = None if seat is None else then.pending().get(seat)
            events = [] if sync else plain(then.events_at(step, seat))
            self.updates.append(wire.Update(1, step, seat, plain(then.view(seat)), plain(asked), events, sync))
