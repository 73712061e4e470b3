"""The settings of the card miniatures: skies, land, rooms, weather and furniture."""

import math
from random import Random
from zlib import crc32

from . import buildings, props
from .easel import blend
from .folk import RED, place
from .pen import (
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    RUBY,
    STONE,
    TEAM,
    WHITE,
    WOOD,
    box,
    dots,
    flat,
    glint,
    group,
    inked,
    line,
    mirrored,
    oval,
    polar,
    polygon,
    puffs,
    rod,
    shade,
    shape,
    star,
    xy,
)
from .scenery import Tones, cloud, ridge, rolling

WIDTH, HEIGHT = 480, 400
PAGE = box(0, 0, WIDTH, HEIGHT)
LEAVES = ("#2f6238", "#4f8c3e", "#8fbd52")
NIGHT_LEAVES = ("#14283a", "#21464c", "#3c6c60")


def _graded(path: str, kind: str, direction: str, stops: list[tuple[str, float]]) -> str:
    name = f"g{crc32(repr((kind, stops)).encode())}"
    marks = "".join(
        f'<stop offset="{100 * index // (len(stops) - 1)}%" stop-color="{colour}" stop-opacity="{opacity:g}"/>'
        for index, (colour, opacity) in enumerate(stops)
    )
    return f'<defs><{kind} id="{name}" {direction}>{marks}</{kind}></defs>' + flat(path, f"url(#{name})")


def wash(path: str, colours: str) -> str:
    """Colours, separated by spaces, run from the top of the path to its bottom."""
    return _graded(path, "linearGradient", 'x1="0%" y1="0%" x2="0%" y2="100%"', [(tone, 1) for tone in colours.split()])


def glow(centre: complex, radius: float, colour: str = "#ffd27a", strength: float = 0.7) -> str:
    stops = [(colour, strength * share) for share in (1, 0.55, 0.18, 0)]
    return _graded(oval(centre, radius), "radialGradient", 'cx="50%" cy="50%" r="50%"', stops)


def sky(colours: str) -> str:
    return wash(box(0, 0, WIDTH, 310), colours)


def fair_sky(chance: Random) -> str:
    tones = ("#b4cde8", "#e6eff8", "#ffffff")
    banks = (cloud(chance, complex(x, chance.uniform(70, 140)), chance.uniform(170, 230), tones) for x in (80, 390))
    return sky("#3a7cc8 #7cbce4 #f4f0cf") + "".join(banks)


def stars(chance: Random, count: int = 46) -> str:
    return flat(
        "".join(
            star(complex(chance.uniform(0, WIDTH), chance.uniform(0, 220)), chance.uniform(2, 6)) for _ in range(count)
        ),
        "#ffeeb0",
    )


def night(chance: Random) -> str:
    return sky("#141c4c #2c3c84 #7474ac") + stars(chance)


def sun(centre: complex, radius: float, colour: str = "#fff0b0") -> str:
    beams = "".join(
        polygon(centre, centre + polar(700, angle), centre + polar(700, angle + 9)) for angle in range(0, 360, 20)
    )
    return flat(beams, colour, 0.2) + glow(centre, radius * 4, colour) + flat(oval(centre, radius), "#fffbe2")


def hills(level: float, colour: str, phase: float = 0, height: float = 16) -> str:
    return ridge(rolling(level, height, 70, phase), (blend(colour, INK, 0.35), colour, blend(colour, WHITE, 0.2)))


def land(chance: Random, level: float, colour: str, tufts: int = 46) -> str:
    edge, dark = f"M-5 {level:g}q120-14 245-2t245-4", blend(colour, "#1c2428", 0.42)
    grass = (
        group(
            flat("M-8 0L-13-10-4-3-2-16 2-3 10-12 7 0Z", chance.choice((dark, blend(colour, WHITE, 0.3))), 0.6),
            at=complex(chance.uniform(0, WIDTH), y),
            scale=0.4 + (y - level) / 220,
        )
        for y in [chance.uniform(level + 12, HEIGHT) for _ in range(tufts)]
    )
    return wash(f"{edge}V405H-5Z", f"{colour} {blend(colour, dark, 0.7)}") + line(edge, 2, dark) + "".join(grass)


def road(colour: str = "#d8bc84") -> str:
    return inked(2, shape("M-5 335Q240 310 485 330V385Q240 365-5 392Z", colour), colour=blend(colour, INK, 0.4))


def paving(level: float, colour: str) -> str:
    def corner(column: int, row: int) -> complex:
        nearness = 1.22**row
        return complex(WIDTH / 2 + column * 42 * nearness, level + 80 * (nearness - 1))

    tiles = "".join(
        polygon(corner(column, row), corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1))
        for row in range(6)
        for column in range(-6 + row % 2, 6, 2)
    )
    return shape(box(-5, level, WIDTH + 10, HEIGHT), colour) + shade(tiles, 0.18)


def diaper(colour: str, height: int = HEIGHT) -> str:
    """The gilt lattice that illuminators put behind their figures."""
    knots = [complex(x + row % 2 * 20, row * 20) for row in range(height // 20 + 1) for x in range(0, WIDTH + 40, 40)]
    lozenges = "".join(star(knot, 20, 4, 0.707) for knot in knots if knot.imag % 40)
    flowers = "".join(star(knot, 5) for knot in knots if not knot.imag % 40)
    return (
        flat(box(0, 0, WIDTH, height), colour)
        + shade(lozenges, 0.2)
        + line(lozenges, 1, GOLD, 0.4)
        + flat(flowers, GOLD, 0.6)
    )


def vault(colour: str = STONE) -> str:
    """Two columns and an arch, through which a room is seen."""
    spandrel = shape(
        "M0 26Q-170 26-208 130V405H-245V-5H0",
        colour,
        line("M-218 405V126Q-180 16 0 16", 2, DARK_WOOD, 0.5),
        flat(star(-196 + 44j, 15), RUBY),
    )
    capital = shape("M-245 126H-198V138L-208 150H-245Z", GOLD)
    return group(mirrored(spandrel, capital), shape("M-14 0H14L9 36H-9Z", GOLD), at=WIDTH / 2)


def window(at: complex, view: str = "#27367c") -> str:
    moon = flat("M4-92A17 17 0 1 0 18-68A14 14 0 0 1 4-92Z", "#fbe9a0") + flat(
        star(-16 - 40j, 6) + star(18 - 28j, 4), WHITE
    )
    opening = "M-36 0V-76Q-34-110 0-124Q34-110 36-76V0Z"
    return group(flat(opening, view), moon, rod(opening, 8, STONE, 2.4), at=at)


def table(at: complex, width: float, cloth: str) -> str:
    half = width / 2
    legs = mirrored(shape(box(half - 22, -60, 13, 60), DARK_WOOD))
    top = shape(
        box(-half, -76, width, 42),
        cloth,
        glint(box(-half, -76, width, 9), 0.25),
        line(f"M{2 - half:g}-42H{half - 2:g}", 5, GOLD),
    )
    return group(shade(oval(0, half + 8, 8)), legs, top, at=at)


def chest(at: complex, size: float = 1) -> str:
    lid = shape("M-42-40L-36-82Q0-92 36-82L42-40Z", DARK_WOOD, flat("M-33-42L-29-76H29L33-42Z", "#7c2428"))
    heap = "".join(
        group(props.florin(), at=complex(x, -42 - rise), scale=0.36)
        for x, rise in ((-8, 16), (10, 15), (-22, 7), (24, 6), (0, 6), (-31, 0), (-12, 0), (13, 0), (31, 0))
    )
    body = shape(box(-44, -40, 88, 40), WOOD, line("M-30-39V-1M30-39V-1", 8, IRON), line("M-44-20H44", 1.6))
    return group(lid, glow(-50j, 60), heap, body, shape(box(-7, -34, 14, 16), GOLD), at=at, scale=size)


def cottage(foot: complex, size: float, roof: str = "#d8a84c", rise: float = 0) -> str:
    """A timbered house; `rise` adds an upper floor of that height."""
    eave = -56 - rise
    beams = line(f"M-44-44H44M-14 0V{eave:g}M-44-44L-14 0M-44 {eave:g}L-14-44M44 {eave:g}L14-44V{eave:g}", 4, DARK_WOOD)
    walls = shape(box(-44, eave, 88, -eave), buildings.PLASTER, beams, shade(box(-44, eave, 88, 9)))
    thatch = line(
        "".join(f"M{x} -3l{-x * 0.14:.0f}-16M{x * 0.7 + 4:.0f}-26l{-x * 0.1:.0f}-12" for x in range(-42, 48, 12)),
        1.5,
        INK,
        0.35,
    )
    top = group(shape("M-56 0L-34-46H34L56 0Z", roof, shade("M-56 0L-34-46-30 0Z", 0.2), thatch), at=eave * 1j)
    light = shape(box(-8, eave + 14, 16, 18), "#584058") if rise else ""
    return place(inked(2.4, walls, light, shape("M4 0V-28Q16-42 28-28V0Z", WOOD), top), foot, size, shadow=0)


def pavilion(foot: complex, size: float, colour: str = RED) -> str:
    stripes = flat("M-30-50L-36 0H-20L-17-50ZM30-50L36 0H20L17-50Z", TEAM) + flat("M-13 0L0-48 13 0Z", "#33232a")
    roof = shape(
        "M-48-50Q-16-70 0-104Q16-70 48-50" + "q-8 14-16 0" * 6 + "Z",
        TEAM,
        flat("M0-104L-10-52H10Z", WHITE),
        line("M-44-52H44", 3, GOLD),
    )
    return place(
        inked(2.2, buildings.little_flag(-102j), shape("M-42-52L-50 0H50L42-52Z", WHITE, stripes), roof),
        foot,
        size,
        colour,
        0,
    )


def waves(level: float, colour: str, size: float = 1, shift: float = 0) -> str:
    back, curl, tip, hollow, trough = (xy(size * point) for point in (22, 22 - 34j, 58 - 26j, -20 + 12j, 12 + 26j))
    crests = f"c{back} {curl} {tip}q{hollow} {trough}"
    edge = f"M{-shift - 5:g} {level:g}" + crests * math.ceil(10 / size)
    foam = group(line(edge, 6 * size, "#eaf8f6", 0.85), at=3j * size)
    return inked(2.2, shape(f"{edge}V410H-120Z", colour, foam), colour=blend(colour, INK, 0.6))


def rain(chance: Random, slant: float = -8) -> str:
    drops = "".join(f"M{chance.randrange(WIDTH)} {chance.randrange(HEIGHT)}l{slant:g} 22" for _ in range(110))
    return line(drops, 1.4, "#dcecf8", 0.45)


def smoke(chance: Random, foot: complex, tones: Tones = ("#2c2230", "#43343e", "#5c4a50")) -> str:
    billows = [
        (foot + complex(step**1.5 * 3 + chance.uniform(-12, 12), -step * 19), 14 + step * 3.4) for step in range(9)
    ]
    return puffs(reversed(billows), tones[2], tones[1], tones[0])


def dead_tree(foot: complex, size: float, bark: str = "#5c4434") -> str:
    twigs = "M0-70L-30-104-34-134M-30-104L-58-112M2-84L22-124 14-152M22-124L48-138M2-52L42-76 66-74"
    return group(
        line("M0 0Q-6-40 2-86", 20), rod(twigs, 6, bark, 2.2), line("M0 0Q-6-40 2-86", 15, bark), at=foot, scale=size
    )


def crow(at: complex, size: float = 1) -> str:
    body = flat("M-26-2L-10-16Q0-26 8-24Q12-34 20-29L32-25 21-22Q20-6 2-5L-8-5Z", "#221c2c")
    return group(body, line("M2-6V2M9-7V2", 1.8), dots([17 - 27j], 1.4, WHITE), at=at, scale=complex(size, abs(size)))
