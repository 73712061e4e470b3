"""Odds worked out a little each frame, so that no frame waits for them."""

import time
from collections.abc import Iterator

from tavolata.medioevo.battle import Odds, Position, Setup, reckon
from tavolata.medioevo.battle.forecast import Sacrifices
from tavolata.medioevo.battle.setup import Flights

FRAME_BUDGET = 0.002


class LiveOdds:
    def __init__(
        self,
        setup: Setup,
        position: Position | None = None,
        sacrifices: Sacrifices | None = None,
        flights: Flights = (None, None),
    ) -> None:
        self.odds: Odds | None = None
        self._work: Iterator[Odds | None] = reckon(setup, position, sacrifices, flights)

    def work(self, seconds: float = FRAME_BUDGET) -> Odds | None:
        stop_at = time.perf_counter() + seconds
        while self.odds is None and time.perf_counter() < stop_at:
            self.odds = next(self._work)
        return self.odds
