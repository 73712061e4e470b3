"""Caches of surfaces, bounded by their size in memory."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, ParamSpec

from pygame import Surface

P = ParamSpec("P")


class Cache(Generic[P]):
    def __init__(self, make: Callable[P, Surface], megabytes: int) -> None:
        self._make = make
        self._most_pixels = (megabytes << 20) // 4
        self.clear()

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (args, tuple(kwargs.items())) if kwargs else args
        if (surface := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return surface
        surface = self._kept[key] = self._make(*args, **kwargs)
        self._pixels += surface.width * surface.height
        while self._pixels > self._most_pixels and len(self._kept) > 1:
            _, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        return surface

    def clear(self) -> None:
        self._kept: OrderedDict[object, Surface] = OrderedDict()
        self._pixels = 0


def cached(megabytes: int) -> Callable[[Callable[P, Surface]], Cache[P]]:
    """Like lru_cache, for a function that returns a Surface. Callers must not draw on the result."""
    return lambda make: Cache(make, megabytes)
