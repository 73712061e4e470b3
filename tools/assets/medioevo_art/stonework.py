"""Towers and walls, in four states from whole (0) to ruined (3)."""

import random
from dataclasses import dataclass

import numpy as np

from .engines import beam, boulder
from .flags import pennant
from .pen import (
    DARK_STONE,
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    METAL,
    STONE,
    TEAM,
    TEAM_SHADE,
    WOOD,
    box,
    dots,
    flat,
    glint,
    group,
    inked,
    line,
    polygon,
    shade,
    shape,
    star,
)

COURSE = 22
HOLLOW = "#33232a"


@dataclass(frozen=True)
class Block:
    """`standing` is the share of its height that is left in states 2 and 3."""

    middle: int
    width: int
    height: int
    standing: tuple[float, float]
    roof: int = 0
    colour: str = STONE
    gate: bool = False
    hanging: bool = False
    flagged: bool = False


def _masonry(block: Block, edge: list[complex]) -> str:
    """Courses of stone, as far up as the wall's top edge allows."""
    half, joints, pale, dark = block.width / 2, "", "", ""
    across, heights = [point.real for point in edge], [point.imag for point in edge]
    length = block.width / max(2, round(block.width / 34))
    chance = random.Random(block.height)
    for row in range(block.height // COURSE):
        y = -COURSE * (row + 1)
        for start in np.arange(-half - row % 2 * length / 2, half - 1, length):
            left, right, luck = round(max(start, -half)), round(min(start + length, half)), chance.random()
            if y >= np.interp(np.linspace(left, right, 5), across, heights).max():
                joints += f"M{left} {y}H{right}v{COURSE}"
                pale += box(left, y, right - left, COURSE) if luck < 0.16 else ""
                dark += box(left, y, right - left, COURSE) if luck > 0.82 else ""
    return glint(pale, 0.35) + shade(dark, 0.12) + line(joints, 1.6, DARK_WOOD, 0.45)


def _battlements(block: Block, state: int) -> str:
    half = block.width / 2 + 9
    bays = max(2, round(block.width / 36))
    step = 2 * half / (2 * bays + 1)
    teeth = "".join(f"h{step:.1f}v17h{step:.1f}v-17" for _ in range(bays - (state > 0)))
    last = f"h{step:.1f}l3 15 {step:.1f} 7 {step - 3:.1f}-3v21" if state else f"h{step:.1f}v40"
    parapet = shape(
        f"M{-half:g}-36{teeth}{last}l-9 12H{9 - half:g}l-9-12Z",
        block.colour,
        shade(f"M{-half:g}-36h{step:.1f}V4H{half:g}l-9 12H{9 - half:g}l-9-12Z"),
        line(f"M{-half:g} 4H{half:g}"),
        line(f"M{3 - half:g}-5H{half - 3:g}", 6, TEAM),
    )
    roof, peak, eave = "", -block.roof - 18, half - 5
    if block.roof and state < 2:
        slope = f"M{-eave:g}-18Q{-eave / 3:.0f} {peak / 2:.0f} 0 {peak}"
        roof = shape(
            f"{slope}Q{eave / 3:.0f} {peak / 2:.0f} {eave:g}-18Z",
            TEAM,
            flat(f"{slope}L{-eave / 4:.0f}-18Z", TEAM_SHADE),
            glint(polygon((peak + 14) * 1j, eave * 0.6 - 24j, eave * 0.4 - 24j), 0.3),
        )
    staff = (
        group(pennant(block.middle, 42 if roof else 86, 58), at=(peak + 4) * 1j if roof else -10j)
        if block.flagged
        else ""
    )
    return shade(box(9 - half, 16, block.width, 10)) + staff + roof + parapet


def _gate(state: int) -> str:
    arch = "M-28 0V-62Q-28-94 0-102Q28-94 28-62V0Z"
    surround = shape(
        "M-39 0V-64Q-39-104 0-114Q39-104 39-64V0Z",
        DARK_STONE,
        line("M-39-30H39M-39-62H39M-30-94L0-66 30-94M0-114V-90", 1.6),
    )
    if state == 3:
        return surround + shape(arch, HOLLOW) + beam(-22 - 4j, -8 - 56j, 12)
    planks = line("M-14 0V-96M0 0V-100M14 0V-96", 1.8, DARK_WOOD) + line("M-27-24H27M-27-62H27", 7, IRON)
    rivets = dots([complex(x, y) for x in (-20, -7, 7, 20) for y in (-24, -62)], 1.8, GOLD)
    return surround + shape(
        arch,
        WOOD,
        planks,
        rivets,
        flat("M-6-74L4-58 20-68 16-40 24-20 4-30-10-14-6-42-16-52Z", HOLLOW) if state == 2 else "",
    )


def _hanging(state: int) -> str:
    hem = "L12 62 4 74-6 54-21 68" if state else "L0 92-21 74"
    cloth = shape(
        f"M-21 0H21V74{hem}Z", TEAM, flat("M-21 0H-12V62L-21 68Z", TEAM_SHADE), flat(star(2 + 32j, 16), METAL)
    )
    return cloth + beam(-27, 27, 6, GOLD)


def _cracks(block: Block, top: float, state: int) -> str:
    """Stones knocked out of the face, each with a split that runs up and down from it."""
    split = "M-2-10L-9-22-3-30-11-46 1-31-4-22 5-10ZM2 10L10 20 5 29 14 44 0 30 4 21-5 10Z"
    gap = shape(
        "M-17-3L-12-12H6L9-5H17L15 9H2L-1 13H-14Z",
        "#7d6b5c",
        flat("M-17-3L-12-12H6L9-5H17L16 2H4L1-4H-9L-14 13Z", HOLLOW),
    )
    chance, count = random.Random(block.width), min(state + 1, int(top // 80)) if state else 0
    scars = (
        group(
            flat(split, INK),
            inked(2, gap),
            at=complex(chance.uniform(-0.22, 0.22) * block.width, -top * (index + 0.55) / count),
            scale=complex(chance.choice((-1, 1)), 1) * min(1.1, block.width / 90),
        )
        for index in range(count)
    )
    return "".join(scars)


def _block(block: Block, state: int) -> str:
    share = block.standing[state - 2] if state >= 2 else 1
    half, top = block.width / 2, block.height * share
    chance = random.Random(block.middle + state)
    edge = [complex(-half, -top), complex(half, -top)]
    if share < 1:
        drops = [min(76, top * 0.5) * chance.uniform(0.6, 1) * depth for depth in (0, 0.25, 0.1, 0.65, 1, 0.8)]
        edge = [
            complex(-half + block.width * (step + along) / 5.75, drop - top)
            for step, drop in enumerate(drops)
            for along in (0, 0.75)
        ]
    solid = -max(point.imag for point in edge)
    flank = shade(polygon(-half, *edge[:2], edge[1].real) if share < 1 else box(-half, -top, block.width / 5, top))
    parts = [
        shape(
            polygon(-half, *edge, half),
            block.colour,
            _masonry(block, edge),
            flank,
            shade(box(-half, -16, block.width, 16), 0.15),
        )
    ]
    rows = range(block.height - (160 if block.hanging else 46), 150 if block.gate else 70, -88)
    parts += [inked(2, shape(f"M-3 {26 - y}v-20q7-14 14 0v20Z", HOLLOW)) for y in rows if y + 10 < solid]
    parts += [_cracks(block, solid, state), _gate(state) if block.gate else ""]
    if share == 1:
        parts += [
            group(_hanging(state), at=4 + (36 - top) * 1j) if block.hanging else "",
            group(_battlements(block, state), at=-top * 1j),
        ]
    else:
        stump = beam(edge[4] + 14j, edge[4] + 16 - 26j, 8, DARK_WOOD)
        staff = group(pennant(state, 56), at=edge[3] + 8j, turn=14) if block.hanging else ""
        parts = [stump, staff, *parts]
    return group(*parts, at=block.middle)


def _rubble(state: int, spread: int) -> str:
    chance, stones = random.Random(spread), []
    for _ in range((0, 3, 10, 26)[state]):
        across = chance.uniform(-1 if state == 3 else 0, 1)
        size = chance.uniform(0.7, 1.25)
        rise = chance.random() ** 2 * (state - 1) * 24 * (1 - abs(across))
        stones.append((complex(across * spread, -14 * size - rise), size))
    return "".join(
        group(boulder(), at=place, scale=size) for place, size in sorted(stones, key=lambda stone: stone[0].imag)
    )


def _ivy(at: complex) -> str:
    chance = random.Random(3)
    leaves = [at + complex(chance.uniform(0, 44 - rise * 0.4), -rise) for rise in range(8, 84, 3)]
    return (
        dots(leaves, 7.5, INK)
        + dots(leaves, 5.5, "#3f7a3c")
        + dots([leaf + 1 - 1j for leaf in leaves[::2]], 3.4, "#7db04c")
    )


DISTANT = "#b3a48f"
PLANS = {
    "tower": [
        Block(-96, 100, 110, (1, 0.7), colour=DISTANT),
        Block(108, 76, 96, (0.8, 0.5), colour=DISTANT),
        Block(10, 144, 330, (0.88, 0.56), gate=True, hanging=True, flagged=True),
    ],
    "castle": [
        Block(-44, 128, 372, (1, 0.62), colour=DISTANT, hanging=True, flagged=True),
        Block(-10, 230, 168, (0.9, 0.44)),
        Block(-140, 80, 250, (1, 0.6), roof=84, flagged=True),
        Block(114, 124, 278, (0.84, 0.62), gate=True, hanging=True, flagged=True),
    ],
    "fortress": [
        Block(-116, 66, 372, (1, 0.7), 90, "#a1937f", flagged=True),
        Block(84, 66, 384, (0.84, 0.56), 90, "#a1937f", flagged=True),
        Block(-16, 128, 428, (1, 0.66), 92, DISTANT, hanging=True, flagged=True),
        Block(-14, 270, 262, (0.92, 0.52), colour="#c2b398"),
        Block(-20, 240, 150, (1, 0.46)),
        Block(-152, 84, 236, (1, 0.62), 76, hanging=True),
        Block(126, 130, 296, (0.82, 0.6), gate=True, hanging=True, flagged=True),
        Block(34, 58, 206, (0.8, 0.4), 64),
    ],
}


def stronghold(plan: list[Block], state: int) -> str:
    rear = min(block.middle - block.width // 2 for block in plan)
    return "".join(_block(block, state) for block in plan) + _ivy(rear + 4) + _rubble(state, min(176, 10 - rear))


def stonework() -> dict[str, dict[str, list[str]]]:
    return {name: {"state": [stronghold(plan, state) for state in range(4)]} for name, plan in PLANS.items()}
