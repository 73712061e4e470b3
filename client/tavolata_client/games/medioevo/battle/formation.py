"""Where each figure of an army or a fleet stands."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tavolata.medioevo.battle import ATTACKER, Setup
from tavolata_client.platform.canvas import STAGE, Point

MOST_OF_A_KIND = 20
"""More pieces than this are counted, but not drawn."""
WALLS_AT = 1190, 640
_RANK = {kind: rank for rank, kind in enumerate(("galley", "merchant", "knight", "heavy", "light", "archer", "king"))}
_DEPTH = {"knight": 215, "king": 215, "galley": 400, "merchant": 400}
_FOOT_DEPTH = 112
_NEAREST, _FARTHEST = 765, 500


class Formation(NamedTuple):
    """How large the figures of a battle are, and how many stand abreast."""

    size: float
    abreast: int


_DRILLS = (
    (10, Formation(1.05, 3)),
    (22, Formation(0.88, 4)),
    (40, Formation(0.72, 5)),
    (60, Formation(0.6, 6)),
    (math.inf, Formation(0.5, 7)),
)


def drill_for(setup: Setup) -> Formation:
    if setup.at_sea:
        return Formation(0.9, 2) if max(side.fleet.size for side in setup.sides) <= 2 else Formation(0.68, 3)
    room: float = max(
        min(army.size, 60) + min(army.knight, MOST_OF_A_KIND) + 2 * side.king
        for side, army in zip(setup.sides, setup.start().armies, strict=True)
    )
    room *= 1.4 if setup.assault else 1
    return next(drill for most, drill in _DRILLS if room <= most)


def forward(side: int) -> int:
    return 1 if side == ATTACKER else -1


def front_and_rear(setup: Setup, side: int) -> tuple[float, float]:
    if side == ATTACKER:
        return (780, 420) if setup.assault and setup.attacker.engines.size else (800, 170)
    return (1420, 1790) if setup.assault else (STAGE.width - 800, STAGE.width - 170)


def in_rank_order(kinds: Sequence[str]) -> list[int]:
    return sorted(range(len(kinds)), key=lambda index: _RANK[kinds[index]])


def places(setup: Setup, side: int, kinds: Sequence[str], drill: Formation) -> Iterator[Point]:
    """For figures in rank order: files from the front backwards, leaning so that those behind show."""
    files = list(_files(kinds, drill.abreast))
    depths = [max(_DEPTH.get(kind, _FOOT_DEPTH) for kind in file) * drill.size for file in files]
    front, rear = front_and_rear(setup, side)
    squeeze = min(1.0, (abs(front - rear) + 60) / max(1, sum(depths)))
    spacing = (_NEAREST - _FARTHEST) / max(2, drill.abreast - 1)
    behind = 0.0
    for file, depth in zip(files, depths, strict=True):
        for row in range(len(file)):
            aside = row - (len(file) - 1) / 2
            back = behind + depth * squeeze / 2 + aside * 30 * drill.size - 20
            yield front - forward(side) * back, (_NEAREST + _FARTHEST) / 2 + aside * spacing
        behind += depth * squeeze


def _files(kinds: Sequence[str], abreast: int) -> Iterator[list[str]]:
    """Horse and foot never share a file."""
    file: list[str] = []
    for kind in kinds:
        if file and (len(file) == abreast or (kind in _DEPTH) != (file[0] in _DEPTH)):
            yield file
            file = []
        file.append(kind)
    if file:
        yield file
