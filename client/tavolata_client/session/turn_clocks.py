"""The turn timers of this client's seats, counted down between the server's updates."""

import time
from collections.abc import Callable

from tavolata.protocol.messages import AtTable, Update


class TurnClocks:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self.left: dict[int, float] = {}
        """Seconds, for each seat that is being timed."""
        self._now = now
        self._ticked = now()

    def shown(self, timer: int) -> dict[int, float]:
        """The server adds time for the animations; on screen a clock just starts late."""
        return {seat: min(left, timer) for seat, left in self.left.items()}

    def set(self, update: Update) -> None:
        if update.seat is not None and update.seconds_left is not None and update.seconds_left >= 0:
            self.left[update.seat] = update.seconds_left
        elif update.seat is not None:
            self.left.pop(update.seat, None)

    def tick(self, at: AtTable | None) -> None:
        before, self._ticked = self._ticked, self._now()
        if at is None or at.table.status != "playing" or not at.table.timer:
            self.left.clear()
            return
        table, yours = at.table, at.yours
        self.left = {seat: left for seat, left in self.left.items() if seat in yours and not table.seats[seat].stand_in}
        for seat, left in self.left.items():
            if not (table.paused or table.unsaved or table.seats[seat].resting):
                self.left[seat] = max(0.0, left - (self._ticked - before))
