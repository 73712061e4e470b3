"""A match's record, shown step by step on the game's own table. No rule is played."""

from bisect import bisect_left
from typing import Any

import msgspec

from tavolata import Match
from tavolata.core.save_validation import check_bounds, read_state
from tavolata.exports import Export
from tavolata.protocol import messages as wire
from tavolata.protocol.addresses import LOOPBACK, Address
from tavolata_client.features.menu_context import MenuContext
from tavolata_client.session.results import RecordedResults
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.table.screen import TableScreen

_MATCH = 1
_LOG_STEPS = 40
_MOST_SKIPPED = 200
_MOST_ROUND_MARKS = 60


def view_at(match: Match, step: int, seat: int | None) -> tuple[Any, int]:
    """As a server would send it, and the round."""
    state = read_state(match.rules, match.record[step])
    return msgspec.to_builtins(match.rules.view(state, seat)), state.round


def events_at(match: Match, step: int, seat: int | None) -> list[Any]:
    events: list[Any] = msgspec.to_builtins(match.events_at(step, seat))
    check_bounds(events)
    return events


class _Screening(Visit):
    """Stands where the server would. It never connects, and all that it answers is the log."""

    replaying = True

    def __init__(self, feed: "ReplayFeed", info: wire.TableInfo) -> None:
        super().__init__(VisitPlan([], watch=True), Address(LOOPBACK))
        self.at = wire.AtTable(info, [], host=False)
        self._feed = feed
        self.results = RecordedResults(feed.match)

    def send(self, request: wire.AnyRequest) -> None:
        if isinstance(request, wire.ReadLog):
            self._feed.read_log(request)


class ReplayFeed:
    table: TableScreen
    _before: TableScreen | None = None

    def __init__(self, menus: MenuContext, export: Export, seat: int | None) -> None:
        self.match = export.match
        self.seat = seat
        self.step = self.round = 0
        self._menus = menus
        seats = [
            wire.SeatInfo("bot" if player.level else "person", player.name, player.level, connected=True)
            for player in export.players
        ]
        self._info = wire.TableInfo(1, self.match.game, {}, seats, "playing", _MATCH)

    @property
    def at_end(self) -> bool:
        return self.step == self.match.step

    def round_starts(self) -> list[int]:
        """The first step of each round after the first, found by halving: a long record is not read through."""
        steps = range(self.match.step + 1)
        rounds = range(max(2, self._round_at(0) + 1), min(self.match.round, _MOST_ROUND_MARKS) + 1)
        return [bisect_left(steps, number, key=self._round_at) for number in rounds]

    def seek(self, step: int, *, acted: bool = False) -> None:
        """A table only ever goes forwards, so any other moment gets a new one."""
        screening = _Screening(self, self._info)
        self.table = self._menus.games[self.match.game].table(self._menus.for_visit(screening), self._info, self.seat)
        self._show(step, self._events(step) if acted else [], sync=not acted)
        if self._before:
            self.table.take_over(self._before)
        self._before = self.table
        self.table.update(0)

    def step_on(self) -> None:
        step = self._next_told(1)
        self._show(step, self._events(step), sync=False)

    def step_back(self) -> None:
        self.seek(self._next_told(-1))

    def read_log(self, request: wire.ReadLog) -> None:
        if request.before:
            first = max(0, request.before - _LOG_STEPS)
            steps = [self._events(step) for step in range(first, request.before)]
            self.table.receive(wire.LogPage(_MATCH, self.seat, first, steps))

    def _next_told(self, direction: int) -> int:
        """Past the steps at which this seat saw nothing happen, such as others' drafts."""
        step = self.step
        for _ in range(_MOST_SKIPPED):
            if not 0 <= step + direction <= self.match.step:
                break
            step += direction
            if self.match.record[step].seat == self.seat or self.match.events_at(step, self.seat):
                break
        return step

    def _show(self, step: int, events: list[Any], *, sync: bool) -> None:
        view, self.round = view_at(self.match, step, self.seat)
        self.step = step
        self.table.receive(wire.Update(_MATCH, step, self.seat, view, None, events, sync))

    def _events(self, step: int) -> list[Any]:
        return events_at(self.match, step, self.seat)

    def _round_at(self, step: int) -> int:
        return int(self.match.record[step].read_state(self.match.rules).round)
