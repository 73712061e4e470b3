"""The server's one clock. It stands still while the machine sleeps or the process is stopped."""

import math
import time

LONGEST_WAIT_SECONDS = 1.0
"""Whoever keeps an Uptime reads it at least this often, so a much longer gap is time in which they did not run."""
_LONGEST_STEP_SECONDS = 1.25
_SHORTEST_SLEEP_SECONDS = 1.0


class Uptime:
    def __init__(self) -> None:
        self.woke = -math.inf
        """When the last sleep ended, by this clock."""
        self._now = self._monotonic = time.monotonic()
        self._calendar = time.time()
        self._slept = 0.0

    def now(self) -> float:
        monotonic, calendar = time.monotonic(), time.time()
        step = min(max(0.0, monotonic - self._monotonic), _LONGEST_STEP_SECONDS)
        # The monotonic clock counts a sleep on Windows. Elsewhere only the calendar shows it.
        missed = max(monotonic - self._monotonic, calendar - self._calendar) - step
        self._now, self._monotonic, self._calendar = self._now + step, monotonic, calendar
        if missed > _SHORTEST_SLEEP_SECONDS:
            self.woke, self._slept = self._now, self._slept + missed
        return self._now

    def take_sleep(self) -> float:
        """The seconds slept since the last call."""
        slept, self._slept = self._slept, 0.0
        return slept
