"""What landscapes are made of. Tones are (shade, body, light)."""

import math
from collections.abc import Callable
from random import Random

from .easel import HEIGHT, HORIZON, WIDTH, blend
from .pen import INK, box, dots, flat, glint, group, inked, line, oval, polar, polygon, rod, shade, shape, through, xy

Tones = tuple[str, str, str]
Profile = Callable[[float], float]


def cloud(chance: Random, at: complex, width: float, tones: Tones, lit: complex = 1 - 1j) -> str:
    """A bank of billows on a flat base."""
    billows, summit = [], chance.uniform(-0.5, 0.5)
    for step in range(13):
        along = step / 6 - 1
        swell = min((1 + along) / (1 + summit), (1 - along) / (1 - summit))
        radius = width * (0.022 + 0.09 * swell * chance.uniform(0.55, 1.2))
        billows.append((complex(along * width * 0.42, -radius * chance.uniform(1, 1.25)), radius))
    base = oval(-0.02j * width, width * 0.58, width * 0.026)
    layers = (
        "".join(dots([centre], radius, tones[2]) for centre, radius in billows),
        "".join(dots([centre - lit * radius * 0.13], radius * 0.92, tones[1]) for centre, radius in billows),
        "".join(
            flat(oval(complex(centre.real - lit.real * 8, -radius * 0.42), radius * 1.25, radius * 0.48), tones[0])
            for centre, radius in billows
        ),
    )
    return group(
        flat(base, tones[1]), *layers, flat(oval(0, width * 0.46, width * 0.014), tones[0]), at=at, scale=1 + 0.82j
    )


def rolling(level: float, height: float, length: float, phase: float) -> Profile:
    return lambda x: level - height * (math.sin(x / length + phase) + 0.4 * math.sin(x / length * 2.3 + phase * 3))


def ridge(profile: Profile, tones: Tones, furrows: int = 0) -> str:
    crest = [complex(x, profile(x)) for x in range(-20, WIDTH + 40, 12)]
    rim = [point + 1j * max(1, 10 + 16 * math.sin(point.real / 130 + crest[0].imag)) for point in reversed(crest)]
    fields = ""
    for strip in range(furrows):
        left = strip * WIDTH / furrows + crest[0].imag % 90
        top = [complex(left + step * 22, profile(left + step * 22) + 6) for step in range(6)]
        rows = "".join(f"M{xy(point)}q-34 14-70 70" for point in top)
        fields += line(rows, 9, (tones[2], tones[0], "#e0b552")[strip % 3], 0.5)
    body = flat(polygon(*crest, complex(WIDTH + 40, 460), -20 + 460j), tones[1])
    return body + flat(polygon(*crest, *rim), tones[2]) + fields + line(through(*crest), 2, tones[0])


def peak(chance: Random, top: complex, spread: float, tones: Tones, snow: float = 0, base: float = 430) -> str:
    """Lit from the right. `snow` is the share of its height that is white."""

    def slope(lean: float, jag: float) -> list[complex]:
        foot = complex(lean * spread, base - top.imag)
        return [top] + [top + foot * step / 9 + chance.uniform(-jag, jag) * spread for step in range(1, 10)]

    left, spine, right = slope(-1, 0.05), slope(chance.uniform(-0.1, 0.25), 0.08), slope(1, 0.05)
    parts = [flat(polygon(*left, *reversed(right)), tones[1])]
    for step in range(1, 7):
        start = right[step]
        parts.append(
            flat(
                polygon(start, start + spread * (-0.12 + 0.26j), start + spread * (0.02 + 0.13j), right[step + 1]),
                tones[2],
            )
        )
    if snow:
        reach = round(snow * 9)
        hem = [
            right[reach]
            + (left[reach] - right[reach]) * step / 10
            + (1j if step % 2 else -0.6j) * chance.uniform(6, 30)
            for step in range(1, 10)
        ]
        parts.append(flat(polygon(*reversed(left[: reach + 1]), *right[: reach + 1], *hem), "#fff1e6"))
    parts.append(flat(polygon(*left, *reversed(spine)), tones[0], 0.55))
    for start in spine[2:7:2]:
        parts.append(
            flat(polygon(start, start + spread * (0.26 + 0.36j), start + spread * (0.08 + 0.26j)), tones[0], 0.4)
        )
    return "".join(parts) + line(through(*reversed(left), *right), 2, tones[0])


def _leaf(stalk: complex, reach: complex) -> str:
    middle = stalk + reach / 2
    return f"M{xy(stalk)}Q{xy(middle + reach * 0.5j)} {xy(stalk + reach)}Q{xy(middle - reach * 0.5j)} {xy(stalk)}Z"


def foliage(chance: Random, centre: complex, radius: float, tones: Tones, ink: float = 2) -> str:
    """A crown of pointed leaves that spread from its heart, lit from the upper right."""
    length = 4 + radius**0.62 * 1.15
    count = round(9 * (radius / length) ** 2)
    leaves = []
    for index in reversed(range(count)):
        angle = index * 137.5
        lobes = 1 + 0.1 * math.sin(math.radians(angle) * 5 + centre.real)
        place = polar((radius - length * 0.5) * lobes * math.sqrt(index / count), angle)
        light = 0.5 + (0.2 * place.real - 0.42 * place.imag) / radius + chance.uniform(-0.17, 0.17)
        level = min(4, max(0, round(light * 4))) / 2
        tone = blend(tones[0], tones[1], level) if level < 1 else blend(tones[1], tones[2], level - 1)
        leaves.append((_leaf(centre + place, polar(length, angle + chance.uniform(-30, 30))), tone))
    outline = line("".join(leaf for leaf, _ in leaves), 2 * ink, blend(tones[0], INK, 0.35))
    heart = flat(oval(centre, radius * 0.84), tones[0])
    return outline + heart + inked(ink * 0.4, *(shape(*leaf) for leaf in leaves), colour=tones[0])


def trunk(foot: complex, height: float, girth: float, bark: str, ink: float = 2.5) -> str:
    boughs = "L-26-96-20-100-3-78-3-104H5L6-72 22-96 27-92 9-58"
    outline = f"M-19 0Q-8-6-8-30Q-10-56-7-66{boughs}Q6-24 10-12Q13-3 21 1L8 0 2 3-5 0Z"
    grain = line("M-2-8Q1-30-2-52M4-20Q2-40 4-56", 0.5, INK, 0.4) + line("M7-54Q4-24 8-12", 1.6, "#ffe9b0", 0.3)
    wood = shape(outline, bark, shade("M-19 0Q-8-6-8-30Q-10-56-7-66L-2-70Q-5-30-2-14L-5 0Z", 0.3), grain)
    return group(
        inked(round(ink * 2 / (girth / 16 + height / 100), 2), wood, colour=blend(bark, INK, 0.7)),
        at=foot,
        scale=complex(girth / 16, height / 100),
    )


def oak(chance: Random, foot: complex, height: float, tones: Tones, bark: str = "#6b4a30") -> str:
    ink = min(3, height / 70)
    shadow = shade(oval(foot, height * 0.3, height * 0.035), 0.2)
    return (
        shadow
        + trunk(foot, height * 0.6, height * 0.085, bark, ink)
        + foliage(chance, foot - height * 0.66j, height * 0.38, tones, ink)
    )


def _tree(foot: complex, height: float, tones: Tones, *parts: str) -> str:
    """Scale a drawing that is 100 high, keeping its ink fine."""
    return group(
        inked(round(min(2, 260 / height), 2), *parts, colour=blend(tones[0], INK, 0.45)), at=foot, scale=height / 100
    )


def cypress(foot: complex, height: float, tones: Tones) -> str:
    flames = "".join(f"M{x} {y}q3-4 1-11q4 7-1 11" for x, y in ((3, -14), (6, -30), (1, -42), (3, -58), (0, -72)))
    body = shape(
        "M0-100Q6-84 7-72Q11-60 10-50Q14-36 11-24Q12-6 0-3Q-12-6-11-24Q-14-36-10-48Q-11-62-6-72Q-5-88 0-100Z",
        tones[1],
        flat("M0-100Q-1-70-3-58Q1-50-3-38Q2-24 0-3Q-12-6-11-24Q-14-36-10-48Q-11-62-6-72Z", tones[0]),
        flat(flames, tones[2]),
    )
    return _tree(foot, height, tones, shade(oval(0, 16, 2.4), 0.2), shape(box(-2, -6, 4, 6), "#5b3d28"), body)


def pine(foot: complex, height: float, tones: Tones) -> str:
    bough = shape(
        "M0-30Q8-10 24-1L14-2 13 3 5 0 0 5-6 0-14 3-14-2-24-1Q-8-10 0-30Z",
        tones[1],
        flat("M0-30L-2-8 0 5-6 0-14 3-14-2-24-1Q-8-10 0-30Z", tones[0]),
        flat("M3-18Q9-8 20-2L11-5 10-1Z", tones[2]),
    )
    tiers = (
        group(bough, at=-(13 + 13 * tier) * 1j, scale=complex(1.1 - tier * 0.15, 1 - tier * 0.05)) for tier in range(6)
    )
    return _tree(foot, height, tones, shade(oval(0, 22, 2.6), 0.2), shape(box(-2.5, -14, 5, 14), "#4f382c"), *tiers)


def palm(foot: complex, height: float, tones: Tones, facing: int = 1) -> str:
    frond = "M0 0Q20-18 44 4L36 0 36 6 29-1 27 6 21-2 18 5 13-2 9 3Z"
    leaves = (
        group(
            shape(frond, tones[index % 2], line("M3-2Q20-13 38-1", 0.8, tones[2])),
            at=14 - 82j,
            turn=turn * side,
            scale=complex(0.85 * side, 0.85),
        )
        for index, turn in enumerate((48, 18, -14, -50))
        for side in (1, -1)
    )
    rings = "".join(f"M{14 * (step / 11) ** 2 - 2:.1f} {-step * 7.4:.1f}l5 1" for step in range(1, 11))
    stem = shape("M-4 0Q-2-46 12-82H16Q5-44 5 0Z", "#8a6038", line(rings, 0.6, INK, 0.5))
    return _tree(
        foot,
        height,
        tones,
        shade(oval(0, 20, 2), 0.2),
        group(stem, *leaves, dots([12 - 79j, 16 - 78j], 2.2, "#b8622a"), scale=facing + 1j),
    )


def rock(foot: complex, size: float, tones: Tones) -> str:
    facets = flat("M-58 0L-50-40-24-66-16-34 6-20 2 3Z", tones[0]), flat("M-24-66L16-72 44-46 12-44-16-34Z", tones[2])
    body = shape("M-58 0L-50-40-24-66 16-72 44-46 60-2 2 3Z", tones[1], *facets, line("M12-44L22-24 16-12", 1))
    return _tree(foot, size, tones, shade(oval(0, 74, 8), 0.22), body)


def town(chance: Random, foot: complex, scale: float, wall: str, roof: str, domes: bool = False) -> str:
    ink = blend(wall, INK, 0.55)

    def house(x: float, width: float, height: float) -> str:
        outline = "M-1 0Q-1.1-1 0-1.5Q1.1-1 1 0Z" if domes else f"M-1 0L0 {-0.5 - height / width / 3:.1f} 1 0Z"
        span = width / 2 + 2
        cap = group(inked(round(1.2 / span, 2), shape(outline, roof), colour=ink), at=complex(x, -height), scale=span)
        walls = shape(
            box(x - width / 2, -height, width, height),
            wall,
            shade(box(x - width / 2, -height, width * 0.36, height), 0.2),
        )
        return walls + cap + shade(box(x + 1, 7 - height, 3, 7), 0.6)

    towers = [house(x, chance.uniform(12, 17), chance.uniform(70, 115) - abs(x) * 0.5) for x in (-56, -20, 14, 50)]
    houses = [house(x, chance.uniform(22, 32), chance.uniform(42, 62) - abs(x) * 0.3) for x in (0, -36, 34, -66, 64)]
    rampart = shape("M-92 14V-20" + "h6v4h5v-4" * 16 + "h8V14Z", wall, glint(box(-92, -14, 184, 4), 0.3)) + shade(
        "M-7 14V-4q7-12 14 0V14Z", 0.65
    )
    return group(
        inked(1.2, *towers, *houses, rampart, house(-92, 18, 34), house(92, 18, 34), colour=ink),
        at=foot,
        scale=scale,
    )


def windmill(foot: complex, wall: str) -> str:
    sails = (
        group(shape(box(0, -40, 10, 31), "#fff3d6"), line("M0 0V-42", 1.6), at=-46j, turn=turn)
        for turn in range(25, 360, 90)
    )
    return group(
        inked(
            1.2,
            shape("M-15 0L-9-44H9L15 0Z", wall, shade("M-15 0L-9-44H-3V0Z")),
            shape("M-12-44L0-58 12-44Z", "#b5583a"),
            *sails,
        ),
        at=foot,
    )


def birds(chance: Random, at: complex, colour: str) -> str:
    flock = (
        group(
            line("M-11-2Q-5-7 0 1Q5-8 11-4", 2, colour),
            at=at + complex(chance.uniform(-90, 90), chance.uniform(-30, 30)),
            scale=chance.uniform(0.5, 1),
        )
        for _ in range(6)
    )
    return "".join(flock)


def scatter(chance: Random, count: int) -> list[tuple[complex, float]]:
    """Places on the ground, each with its size in perspective."""
    depths = (chance.random() ** 1.6 for _ in range(count))
    return [
        (complex(chance.uniform(0, WIDTH), HORIZON + 18 + depth * (HEIGHT - HORIZON)), 0.3 + depth) for depth in depths
    ]


def turf(chance: Random, dark: str, pale: str, count: int = 420, flowers: tuple[str, ...] = ()) -> str:
    parts = []
    for place, size in scatter(chance, count):
        blades = flat(
            "M-8 0L-13-10-4-3-2-16 2-3 10-12 7 0Z",
            chance.choice((dark, dark, pale)),
            0.42 if place.imag < 780 else 0.22,
        )
        parts.append(group(blades, at=place, scale=size))
    for place, size in scatter(chance, 150 if flowers else 0):
        if place.imag < 470 or abs(place.real - WIDTH / 2) > 760:
            petals = [place + size * complex(chance.uniform(-30, 30), chance.uniform(-7, 7)) for _ in range(5)]
            parts.append(dots(petals, 2.8 * size, chance.choice(flowers)))
    return "".join(parts)


def pebbles(chance: Random, count: int, colour: str) -> str:
    stones = shade(oval(-2 + 2j, 9, 2.5), 0.18) + flat("M-7 2L-5-3 2-5 8 2Z", colour, 0.6)
    return "".join(
        group(stones, at=place, scale=size * chance.uniform(0.5, 1.1)) for place, size in scatter(chance, count)
    )


def fronds(chance: Random, tones: Tones, height: float = 120) -> str:
    """Tall leaves in the two bottom corners."""
    leaf = inked(2, shape("M-5 0Q-12-60 16-100Q8-50 6 0Z", tones[0]), colour=blend(tones[0], INK, 0.5)) + rod(
        "M1-10Q-1-55 11-86", 1.6, tones[1], 0
    )
    return "".join(
        group(
            leaf,
            at=complex(edge + side * inset, HEIGHT + 10),
            turn=side * chance.uniform(-25, 35),
            scale=complex(side, 1) * height / 100 * chance.uniform(0.7, 1.1) * (1.2 - inset / 190),
        )
        for edge, side in ((0, 1), (WIDTH, -1))
        for inset in range(0, 150, 8)
    )
