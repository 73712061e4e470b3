"""A seat's Decision: whether it is being asked, and the sending of its answer."""

from itertools import dropwhile
from typing import Any, TypeVar

import msgspec

from tavolata import Answer, Decision
from tavolata.protocol import messages as wire
from tavolata_client.table.log import LogScreen
from tavolata_client.table.menu.questions import HostQuestion
from tavolata_client.table.menu.sheet import Sheet
from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.screen import Screen

R = TypeVar("R")


class AnsweringScreen(Screen):
    def __init__(self, context: VisitContext, table: wire.TableInfo, seat: int | None) -> None:
        super().__init__(context.window)
        assert table.match is not None
        self.context, self.visit = context, context.visit
        self.match = table.match
        self.seat = seat
        self.seats = table.seats
        self._shown: Decision | None = None
        self._sent: Decision | None = None
        """The last that the server sent, even if a bot is to answer it."""
        self._refused = self._was_stood_in_for = False
        self._held: dict[type[Answer], tuple[int, Answer]] = {}
        """Asides made during a pause, each with its Decision's id."""
        self._answered = 0

    @property
    def decision(self) -> Any:
        """What the screen is asking now. One that the server has gone past is not asked while the screen catches up."""
        shown, latest = self._shown, self._latest
        return shown if shown and latest and shown.id == latest.id != self._answered else None

    @property
    def owner(self) -> int | None:
        return self.seat

    @property
    def stood_in_for(self) -> bool:
        """A bot plays this seat for now."""
        at = self.visit.at
        playing = at is not None and at.table.match == self.match and at.table.status == "playing"
        return playing and self.seat is not None and self.seats[self.seat].stand_in is not None

    @property
    def _latest(self) -> Decision | None:
        return None if self.stood_in_for else self._sent

    @property
    def _paused(self) -> bool:
        return self.visit.at is not None and self.visit.at.table.paused

    @property
    def is_asked(self) -> bool:
        """The server waits for this seat, though the screen may not have caught up."""
        return self._latest is not None and self._latest.id != self._answered

    def answer(self, answer: Answer) -> None:
        if decision := self.decision:
            self._send(answer)
            self._answered = decision.id
            self.window.audio.play("confirm")

    def send_aside(self, answer: Answer) -> None:
        """For an answer that leaves the Decision open, such as a draft."""
        if self.decision and self._paused:
            self._held[type(answer)] = self.decision.id, answer
        else:
            self._send(answer)

    def keep(self, record: object) -> None:
        """Note what has been picked so far for the Decision on screen, as plain data that outlives the window."""
        if self.decision and self.seat is not None:
            self.visit.notes.keep(self.match, self.seat, self.decision, record)

    def recall(self, kind: type[R]) -> R | None:
        """What was kept for the Decision on screen. The caller checks that it is still a choice that can be made."""
        if self.decision and self.seat is not None:
            return self.visit.notes.recall(self.match, self.seat, self.decision, kind)
        return None

    def time_ran_out(self) -> None:
        self._close_panels()

    def answer_refused(self) -> None:
        self._refused = True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        at = self.visit.at
        if at and at.table.match == self.match and at.table.status != "open":
            self.seats = at.table.seats
        if self.stood_in_for and not self._was_stood_in_for:
            self._close_panels()
        self._was_stood_in_for = self.stood_in_for
        if not self._paused:
            self._send_held()

    def _ask_again_if_refused(self) -> None:
        if self._refused:
            self._refused, self._answered = False, 0

    def _send(self, answer: Answer) -> None:
        if self.decision and self.seat is not None:
            self.visit.send(wire.SendAnswer(self.match, self.seat, self.decision.id, msgspec.to_builtins(answer)))

    def _send_held(self) -> None:
        for decision, answer in self._held.values():
            if self.decision and self.decision.id == decision:
                self._send(answer)
        self._held.clear()

    def _close_panels(self) -> None:
        """Someone else has answered: what the game opened over the table goes, and the table's own menus stay."""
        screens = self.window.screens
        if self in screens:
            above = screens.index(self) + 1
            kept = list(
                dropwhile(lambda screen: not isinstance(screen, Sheet | HostQuestion | LogScreen), screens[above:])
            )
            if kept != screens[above:]:
                self.window.screens.show(*screens[:above], *kept)
