"""Feeds the table that everyone at one screen watches together."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from tavolata import Decision
from tavolata.protocol import messages as wire
from tavolata.protocol.codec import convert
from tavolata_client.table.hot_seat.secrets import Manner
from tavolata_client.table.screen import TableScreen


class CommonTable:
    """Each step comes first as a spectator's Update, and then as each seat's."""

    def __init__(self, table: TableScreen) -> None:
        self.table = table
        self.view: Any = None
        """The latest public one."""
        self.lent: int | None = None
        self._updates: dict[int | None, wire.Update] = {}
        self._asked: Decision | None = None

    def has_whole_step(self, seats: Iterable[int]) -> bool:
        """No seat's share of the latest step is still on its way."""
        step = self._updates[None].step
        return all(seat in self._updates and self._updates[seat].step == step for seat in seats)

    def manner(self, seat: int, decision: Decision) -> Manner:
        return self.table.secrets.manner(self.view, seat, decision, self.table.session.people)

    def hear(self, update: wire.Update) -> None:
        self._updates[update.seat] = update
        if update.seat is None:
            self.view = self.table.session.read_view(update.view)
            if update.sync:
                self.lent = self._asked = None
        if update.seat == self.lent:
            self._tell(update)

    def forget(self, seat: int) -> None:
        self._updates.pop(seat, None)
        if self.lent == seat:
            self.lend(None)

    def lend(self, seat: int | None) -> None:
        update = replace(self._updates[seat], events=[], sync=False)
        if (seat, self._open_question(update)) != (self.lent, self._asked):
            self.lent = seat
            self._tell(update)

    def withdraw_question(self) -> None:
        self._asked = None
        self.table.session.withdraw_question()

    def _open_question(self, update: wire.Update) -> Decision | None:
        decision: Decision | None = convert(update.decision, self.table.session.rules.decision_type | None)
        if update.seat is None or decision is None or update.seat not in self.table.session.people:
            return None
        return decision if self.manner(update.seat, decision) == "open" else None

    def _tell(self, update: wire.Update) -> None:
        table, self._asked = self.table, self._open_question(update)
        if update.seat is not None:
            own = table.session.read_view(update.view)
            view = self.view if self.view.result else table.secrets.veil(self.view, own, table.session.people)
            events = [
                one
                for one in update.events
                if table.secrets.may_be_watched(convert(one, table.session.rules.event_type))
            ]
            decision = update.decision if self._asked else None
            update = replace(update, view=msgspec.to_builtins(view), decision=decision, events=events)
        table.receive(update)
