"""Things that are to happen a little later, in the battle's own time."""

import heapq
import itertools
from collections.abc import Callable
from functools import partial
from typing import ParamSpec

P = ParamSpec("P")
Sound = Callable[[str, float], None]
"""Plays an effect at a volume."""


class Cues:
    def __init__(self, sound: Sound) -> None:
        self.time = 0.0
        self.muted = False
        self._sound = sound
        self._due: list[tuple[float, int, Callable[[], object]]] = []
        self._order = itertools.count()

    def after(self, delay: float, action: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        cue: Callable[[], object] = partial(action, *args, **kwargs)
        heapq.heappush(self._due, (self.time + delay, next(self._order), cue))

    def sound(self, effect: str, delay: float = 0.0, volume: float = 1.0) -> None:
        self.after(delay, self._play, effect, volume)

    def update(self, seconds: float) -> None:
        self.time += seconds
        while self._due and self._due[0][0] <= self.time:
            heapq.heappop(self._due)[2]()

    def _play(self, effect: str, volume: float) -> None:
        if not self.muted:
            self._sound(effect, volume)
