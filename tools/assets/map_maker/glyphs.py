"""The chart's small drawings, as SVG. Each is 100 units square and is placed by its middle."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import NamedTuple

INK, LIGHT = "#4a2f1a", "#f6e9c6"
SEA_INK = "#3f6f74"


def path(outline: str, fill: str = "none", stroke: str = "none", width: float = 2, opacity: float = 1) -> str:
    looks = f'fill="{fill}" stroke="{stroke}" stroke-width="{width}" opacity="{opacity}"'
    return f'<path d="{outline}" {looks} stroke-linecap="round" stroke-linejoin="round"/>'


def through(points: Iterable[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def document(body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">{body}</svg>\n'


def _peak(random: Random, middle: float, half: float, top: float, foot: float) -> str:
    def slope(to: float, wobble: float) -> list[tuple[float, float]]:
        shares = ((0.22, 0.3), (0.38, 0.4), (0.62, 0.74), (1, 1))
        return [
            (middle + to * out + random.uniform(-wobble, wobble), top + (foot - top) * down) for out, down in shares
        ]

    summit, west, east = (middle, top), slope(-half, 2), slope(half, 2)
    ridge = [(middle + sway, top + (foot - top) * down) for sway, down in ((-3, 0.3), (4, 0.52), (-2, 0.76), (5, 1.06))]
    skyline = through([*west[::-1], summit, *east])
    hatching = "".join(through([(x + 4, y), (x + 4 + half * 0.2, y + 10)]) for x, y in ridge[:3])
    return (
        path(f"{skyline} {middle},{foot + 4}", LIGHT, opacity=0.92)
        + path(through([summit, *east, *ridge[::-1]]), "#8d6a45", opacity=0.82)
        + path(hatching + through([summit, *ridge[:3]]), stroke=INK, width=1.6, opacity=0.8)
        + path(skyline, stroke=INK, width=2.9)
    )


def mountain(random: Random) -> str:
    side = random.choice((-1, 1))
    behind = _peak(random, 50 + side * 21, 25, random.uniform(26, 38), 66)
    return behind + _peak(random, 50 - side * 8, random.uniform(30, 37), random.uniform(6, 22), 72)


def hill(random: Random) -> str:
    body, side = "", random.choice((-1, 1))
    for x, half, foot in ((50 + side * 19, 26, 54), (50 - side * 12, 34, 64)):
        top = foot - half * random.uniform(0.66, 0.85)
        crown = f"C{x - half * 0.6},{foot - 6} {x - half * 0.5},{top:.1f} {x},{top:.1f}"
        shaded = f"C{x + half * 0.5},{top:.1f} {x + half * 0.6},{foot - 6} {x + half},{foot}"
        body += path(f"M{x - half},{foot}{crown}{shaded}", "#e9d6a0", opacity=0.75)
        body += path(f"M{x},{top:.1f}{shaded}H{x + 6}Q{x + 13},{top + 10:.1f} {x},{top:.1f}", "#9a7a42", opacity=0.6)
        body += path(f"M{x - half},{foot}{crown}{shaded}", stroke=INK, width=2.9, opacity=0.9)
    return body


def oak(random: Random) -> str:
    green = random.choice(("#8a9c55", "#7b9350", "#9aa55a"))
    crown = "M30,60C10,58 12,34 27,32C26,10 52,4 60,18C78,12 88,34 77,43C86,58 66,68 56,61C48,68 36,67 30,60Z"
    return (
        path("M49,58V84M38,85H66", stroke=INK, width=6)
        + path(crown, green)
        + path("M77,43C86,58 66,68 56,61C48,68 36,67 30,60C52,56 64,44 66,22C80,22 84,36 77,43Z", "#4f6a38")
        + path(crown, stroke=INK, width=4.6)
    )


def fir(random: Random) -> str:
    top = random.uniform(3, 14)
    east = [(50, top), (66, 36), (59, 36), (73, 56), (64, 56), (80, 76), (50, 76)]
    whole = through(east + [(100 - x, y) for x, y in east[::-1]])
    return (
        path("M50,74V90", stroke=INK, width=6)
        + path(whole, random.choice(("#6f9160", "#7d9862")))
        + path(through(east), "#41634a")
        + path(whole, stroke=INK, width=4.2)
    )


def dune(random: Random) -> str:
    x, y = random.randint(40, 58), random.randint(34, 42)
    crest = f"M6,58C24,56 {x - 14},{y} {x},{y}C{x + 12},{y + 4} 76,56 94,58"
    sand = "".join(f"M{random.randint(14, 86)},{random.randint(64, 74)}h1" for _ in range(6))
    lee = f"M{x},{y}C{x + 12},{y + 4} 76,56 94,58L{x - 6},62C{x + 8},54 {x - 4},{y + 8} {x},{y}"
    return path(lee, "#c08a3e", opacity=0.65) + path(crest + sand, stroke="#7c5224", width=2.6, opacity=0.9)


def palm(random: Random) -> str:
    x = random.randint(44, 58)
    tips = ((-32, 14), (-30, -10), (-6, -24), (26, -14), (32, 12))
    fronds = "".join(
        f"M{x},32q{dx * 0.6},{dy / 2 - 16} {dx},{dy}q{-dx * 0.4},{-dy / 2 - 2} {-dx},{-dy}" for dx, dy in tips
    )
    return path(f"M48,86Q42,56 {x},32M34,87H64", stroke=INK, width=4.5) + path(fronds, "#6f8c48", "#3f5228", 3)


def grass(random: Random) -> str:
    blades = "".join(
        f"M{50 + step * 9},62l{step * 6},{-random.randint(20, 30) + abs(step) * 6}" for step in range(-2, 3)
    )
    return path(blades + "M12,66H30M68,66H90", stroke="#77703a", width=4.4, opacity=0.7)


def wave(random: Random) -> str:
    swell = "q8,1 12,-9q4,10 12,9"
    rows = f"M10,46{swell * 3}M{random.choice((22, 40))},62{swell * 2}"
    return path(rows, stroke=SEA_INK, width=2.8, opacity=0.5)


class Family(NamedTuple):
    draw: Callable[[Random], str]
    variants: int
    width: float
    """In map units."""

    @property
    def names(self) -> list[str]:
        return [f"{self.draw.__name__}-{number + 1}" for number in range(self.variants)]


FAMILIES = {
    family.draw.__name__: family
    for family in (
        Family(mountain, 5, 38),
        Family(hill, 3, 30),
        Family(oak, 3, 15),
        Family(fir, 3, 17),
        Family(dune, 3, 31),
        Family(palm, 2, 19),
        Family(grass, 2, 15),
        Family(wave, 2, 32),
    )
}


def small_drawings() -> Iterator[tuple[str, str]]:
    for family in FAMILIES.values():
        for name in family.names:
            yield name, document(family.draw(Random(zlib.crc32(name.encode()))))
