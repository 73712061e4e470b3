"""SlowWork is done a slice at a time, so that neither a window's frame nor a gateway's loop waits for it."""

import time
from collections.abc import Iterator
from typing import Generic, TypeVar

R = TypeVar("R")
FRAME_BUDGET = 0.002


class SlowWork(Generic[R]):
    def __init__(self, steps: Iterator[R | None]) -> None:
        """The steps yield None, often, until they yield the result."""
        self.result: R | None = None
        self._steps = steps

    def work(self, seconds: float = FRAME_BUDGET) -> R | None:
        stop_at = time.perf_counter() + seconds
        while self.result is None and time.perf_counter() < stop_at:
            self.result = next(self._steps)
        if self.result is not None:
            # A paused generator would keep all its working in memory.
            self._steps = iter(())
        return self.result
