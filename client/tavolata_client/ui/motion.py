"""Easing, and values that follow a target. Under reduced motion, whatever eases is simply there."""

import math
from collections.abc import Hashable

from tavolata_client.platform.canvas import Point

_reduced = False


def set_reduced(reduced: bool) -> None:
    global _reduced
    _reduced = reduced


def is_reduced() -> bool:
    """Nothing is to move for decoration, or far. Fades are fine."""
    return _reduced


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Point, end: Point, share: float, arc: float = 0.0) -> Point:
    """A point on the way, lifted by `arc` at the middle."""
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share) - arc * 4 * share * (1 - share)


def ease_out(share: float) -> float:
    return float(share > 0) if _reduced else 1 - (1 - clamp(share)) ** 3


def ease_in_out(share: float) -> float:
    share = clamp(share)
    return float(share > 0.5) if _reduced else share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    if _reduced:
        return float(share > 0)
    rest = clamp(share) - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2


def follow(value: float, target: float, seconds: float, close_enough: float = 0.3, rate: float = 13) -> float:
    """Move towards `target`, fast and then gently, arriving in about a third of a second."""
    arrived = _reduced or abs(target - value) <= close_enough
    return target if arrived else lerp(target, value, math.exp(-rate * seconds))


def pulse(time: float) -> float:
    return 0.5 if _reduced else 0.5 + 0.5 * math.sin(time * 4)


class Counters:
    """Numbers on screen that count towards their true values."""

    def __init__(self) -> None:
        self._shown: dict[Hashable, float] = {}
        self._true: dict[Hashable, int] = {}

    def update(self, seconds: float) -> None:
        for key, value in self._true.items():
            self._shown[key] = follow(self._shown[key], value, seconds, rate=6)

    def show(self, key: Hashable, value: int) -> int:
        self._true[key] = value
        return round(self._shown.setdefault(key, value))
