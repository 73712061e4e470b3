"""A candle-lit hall, kept dark and quiet so that light text reads anywhere on it."""

from random import Random

import numpy as np
import pygame

from .cavalry import REAR
from .easel import HEIGHT, WIDTH, Easel, Y
from .gear import crown, heater, sword
from .horse import GREY, horse
from .pen import (
    BRONZE,
    DARK_WOOD,
    GOLD,
    IRON,
    LINEN,
    box,
    dots,
    dyed,
    flat,
    glint,
    group,
    line,
    oval,
    polygon,
    rod,
    shade,
    shape,
    star,
    through,
)
from .scenery import oak
from .stonework import PLANS, stronghold

FLOOR = 850
PILLARS = (90, 670, 1250, 1830)
CANDLES = [complex(x + side * 44, 470 - 22 * (side == 0)) for x in PILLARS for side in (-1, 0, 1)]


def _masonry(chance: Random) -> str:
    stones = (box(x + row % 2 * 55, row * 50, 106, 46) for row in range(FLOOR // 50) for x in range(-60, WIDTH, 110))
    return "".join(flat(stone, chance.choice(("#77675a", "#6d5e54", "#806e5c", "#66594f"))) for stone in stones)


def _floor() -> str:
    def corner(column: float, row: int) -> complex:
        nearness = 1.16**row
        return complex(WIDTH / 2 + column * 130 * nearness, FLOOR + 210 * (nearness - 1))

    tiles = "".join(
        polygon(corner(column, row), corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1))
        for row in range(6)
        for column in range(-8, 8)
        if (row + column) % 2
    )
    carpet = shape(polygon(corner(-1.5, 0), corner(1.5, 0), corner(1.5, 6), corner(-1.5, 6)), "#7c2428")
    borders = line("".join(through(corner(side, 0), corner(side, 6)) for side in (-1.35, 1.35)), 8, BRONZE)
    return shape(box(-5, FLOOR, WIDTH + 10, HEIGHT), "#6d5a48") + flat(tiles, "#4d4038") + carpet + borders


def _tapestry(field: str, picture: str) -> str:
    flowers = "".join(
        star(complex(x + row % 2 * 22, 50 + row * 40), 6) for row in range(11) for x in range(-144, 140, 44)
    )
    folds = "".join(shade(f"M{x} 0q-8 260 4 520h26q-16-260-12-520Z", 0.14) for x in (-150, -60, 40, 130))
    fringe = line("".join(f"M{x} 520v20" for x in range(-186, 190, 9)), 4, BRONZE)
    border = line(box(-175, 16, 350, 488), 16, BRONZE) + dots(
        [complex(x, y) for x in (-175, 175) for y in range(30, 500, 27)], 4, field
    )
    return (
        fringe
        + shape(box(-190, 0, 380, 520), field, flat(flowers, GOLD, 0.35), border, picture, folds)
        + rod("M-212 0H212", 10, DARK_WOOD)
        + dots([-216, 216], 12, BRONZE)
    )


def _pillar() -> str:
    arch = "M0 250Q10 40 290-20M0 250Q-10 40-290-20"
    shaft = shape(box(-42, 250, 84, 610), "#8c7a66", shade(box(-42, 250, 22, 610)), glint(box(6, 250, 14, 610), 0.14))
    ends = shape("M-60 232H60V254L42 284H-42L-60 254ZM-42 820H42L60 846V880H-60V846Z", "#96836c")
    return (
        rod(arch, 44, "#8c7a66")
        + line(arch, 3, opacity=0.5)
        + shaft
        + ends
        + rod("M-44 516Q-44 560 0 560T44 516M0 496V596", 6, IRON)
    )


def hall() -> pygame.Surface:
    chance, easel = Random(7), Easel("#40352f #4a3d35")
    steed = group(
        dyed(horse(GREY, REAR), "#a83232", "#6e1f26"),
        at=450j,
        scale=1.2,
    )
    tree = oak(chance, 460j, 260, ("#2f5a38", "#54823c", "#a4b856")) + group(crown(), at=150j, scale=2.2)
    keep = group(dyed(stronghold(PLANS["castle"], 0), "#a83232", "#6e1f26"), at=460j, scale=0.76)
    hangings = ((380, "#2b4470", steed), (960, "#7c2428", tree), (1540, "#2c5540", keep))
    arms = "".join(group(sword(), at=grip, turn=turn, scale=1.3) for grip, turn in ((-34 + 36j, 42), (34 + 36j, -42)))
    easel.lay(
        _masonry(chance),
        _floor(),
        *(group(_tapestry(field, picture), at=x + 230j) for x, field, picture in hangings),
        *(group(_pillar(), at=x) for x in PILLARS),
        *(group(arms, dyed(heater(), field, "#2a1838"), at=x + 140j, scale=1.1) for x, field, _ in hangings),
        soft=1.5,
    )
    easel.wash("#140b0c", np.full_like(Y, 0.74))
    for x in PILLARS:
        easel.glow(x + 460j, 190, "#ff9a3c", 0.17)
    candles = (
        flat(box(tip.real - 5, tip.imag + 8, 10, 38), LINEN, 0.3) + flat(oval(tip, 4, 10), "#f7b85a", 0.6)
        for tip in CANDLES
    )
    easel.lay(*candles, soft=1)
    return easel.finish("#080406", 0.6)
