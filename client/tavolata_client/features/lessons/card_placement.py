"""Finds a place for the coach's card."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from tavolata_client.platform.canvas import Point

_GAP = 12
_STRIDE = 100


def best_place(
    size: Point, room: FRect, home: Point, spared: Sequence[FRect], controls: Sequence[FRect], now: FRect | None
) -> FRect:
    """Off what must be `spared`; then over as few other `controls` as can be; then near `home`.

    A card that is not in the way stays where it is `now`, so that the eye need not hunt for it.
    """
    spared = [box.inflate(2 * _GAP, 2 * _GAP) for box in spared]
    at_home = FRect((0, 0), size).move_to(center=home).clamp(room)

    def harm(box: FRect) -> tuple[float, int]:
        return covered(box, spared), len(box.collidelistall(controls))

    if harm(at_home) == (0, 0):
        return at_home
    if now and now.size == at_home.size and not harm(now)[0]:
        return now
    lefts = _stops(room.left, room.right, size[0], at_home.left, [(box.left, box.right) for box in spared])
    tops = _stops(room.top, room.bottom, size[1], at_home.top, [(box.top, box.bottom) for box in spared])
    places = (FRect((left, top), size) for left in lefts for top in tops)
    return min(places, key=lambda box: (*harm(box), Vector2(box.center).distance_to(at_home.center)))


def covered(box: FRect, others: Sequence[FRect]) -> float:
    parts = (box.clip(other) for other in box.collideobjectsall(others))
    return sum(part.width * part.height for part in parts)


def _stops(start: float, end: float, length: float, wanted: float, spans: Sequence[Point]) -> set[float]:
    """Where to try the card along one axis: every so often, and flush with each thing in its way."""
    flush = (stop for low, high in spans for stop in (low - length, high))
    stops = wanted, end - length, *flush, *range(round(start), round(end), _STRIDE)
    return {stop for stop in stops if start <= stop <= end - length}
