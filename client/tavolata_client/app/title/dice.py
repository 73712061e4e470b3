"""A handful of dice that someone keeps picking up and throwing across the table."""

from random import Random

from tavolata_client.platform.canvas import Canvas
from tavolata_client.ui.dice import Throw
from tavolata_client.ui.motion import clamp

_FIRST, _EVERY = 1.5, 7.0
_STAGGER, _PICK_UP = 0.12, 0.3
_HANDFUL = (
    (8, (52, 120, 226), (1490, 178)),
    (6, (214, 52, 48), (1620, 188)),
    (10, (250, 200, 70), (1756, 182)),
)


class Dice:
    def __init__(self) -> None:
        self._round: int | None = None
        self._throws: list[Throw] = []

    def draw(self, canvas: Canvas, time: float) -> None:
        if time < _FIRST:
            return
        number, age = divmod(time - _FIRST, _EVERY)
        if number != self._round:
            self._round, self._throws = int(number), _thrown(Random(number))
        for index, throw in enumerate(self._throws):
            throw.draw(canvas, age - _STAGGER * index, clamp((_EVERY - age) / _PICK_UP))


def _thrown(chance: Random) -> list[Throw]:
    throws = []
    for sides, color, (x, y) in _HANDFUL:
        # From beyond the top of the tallest window.
        start, rest = (x - chance.uniform(380, 520), -190), (x + chance.uniform(-14, 14), y + chance.uniform(-9, 9))
        face, seed = chance.randint(1, sides), chance.randrange(1000)
        throws.append(Throw(sides, face, start, rest, size=80, color=color, seed=seed, spin_rate=40))
    return throws
