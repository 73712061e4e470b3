"""Time that can be stopped. Like tables, clocks are immutable, so that a turn of the loop can be undone."""

import math
from typing import NamedTuple


class Stopwatch(NamedTuple):
    counted: float = 0.0
    since: float | None = None
    """When it was last started; None while it is stopped."""

    @property
    def running(self) -> bool:
        return self.since is not None

    def read(self, now: float) -> float:
        return self.counted + (0.0 if self.since is None else now - self.since)

    def switched(self, now: float, *, running: bool) -> "Stopwatch":
        return self if running == self.running else Stopwatch(self.read(now), now if running else None)


class Countdown(NamedTuple):
    """The time that a person has for one Decision."""

    asked: tuple[type, int]
    """The Decision's kind and id."""
    seconds: float
    watch: Stopwatch = Stopwatch()

    @property
    def deadline(self) -> float:
        return math.inf if self.watch.since is None else self.watch.since + self.seconds - self.watch.counted

    def left(self, now: float) -> float:
        return max(0.0, self.seconds - self.watch.read(now))
