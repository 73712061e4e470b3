"""Caches of surfaces, bounded by their size in memory."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")


def cached(megabytes: int) -> Callable[[Callable[P, Surface]], Callable[P, Surface]]:
    """Like lru_cache, for a function that returns a Surface. Callers must not draw on the result."""

    def decorate(make: Callable[P, Surface]) -> Callable[P, Surface]:
        kept: OrderedDict[object, Surface] = OrderedDict()
        pixels = 0

        @wraps(make)
        def get(*args: P.args, **kwargs: P.kwargs) -> Surface:
            nonlocal pixels
            key = (args, tuple(kwargs.items())) if kwargs else args
            if (surface := kept.get(key)) is not None:
                kept.move_to_end(key)
                return surface
            surface = kept[key] = make(*args, **kwargs)
            pixels += surface.width * surface.height
            while pixels * 4 > megabytes << 20 and len(kept) > 1:
                _, oldest = kept.popitem(last=False)
                pixels -= oldest.width * oldest.height
            return surface

        return get

    return decorate
