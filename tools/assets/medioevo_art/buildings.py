"""Buildings in miniature, with few and thick parts. Each stands on the origin."""

from .pen import (
    DARK_STONE,
    GOLD,
    INK,
    METAL,
    STONE,
    TEAM,
    TEAM_SHADE,
    box,
    flat,
    glint,
    group,
    inked,
    line,
    mirrored,
    oval,
    polygon,
    rod,
    shade,
    shape,
    star,
)

PLASTER = "#fbf0d4"


def doorway(x: float, foot: float, width: float, height: float, colour: str = INK) -> str:
    half = width / 2
    return flat(f"M{x - half:g} {foot:g}v{half - height:g}q{half:g} {-width:g} {width:g} 0V{foot:g}Z", colour)


def _wall(width: float, height: float, colour: str) -> str:
    return shape(
        box(-width / 2, -height, width, height), colour, shade(box(-width / 2, -height, width / 4, height), 0.18)
    )


def little_flag(at: complex, height: float = 18) -> str:
    cloth = shape(f"M0 {-height:g}h20l-5 6 5 6H0Z", TEAM)
    return group(inked(2.4, cloth), line(f"M0 0V{-height - 1:g}", 3), at=at)


def house(at: complex, width: float, height: float, rise: float) -> str:
    eave = width / 2 + 4
    outline = f"M{-eave:g} 0L{8 - eave:g} {-rise:g}H{eave - 8:g}L{eave:g} 0Z"
    roof = shape(outline, TEAM, flat(f"M{-eave:g} 0L{8 - eave:g} {-rise:g}L{15 - eave:g} 0Z", TEAM_SHADE))
    openings = doorway(width / 5, 0, 7, height * 0.7) + flat(box(-width / 4, -height * 0.68, 5, 5), INK)
    return group(_wall(width, height, PLASTER), openings, group(roof, at=-height * 1j), at=at)


def steeple(at: complex, width: float, height: float, rise: float, colour: str = PLASTER) -> str:
    left, top = complex(-width / 2 - 3, -height), -(height + rise) * 1j
    roof = shape(polygon(left, top, -left.conjugate()), TEAM, flat(polygon(left, top, -2 - height * 1j), TEAM_SHADE))
    return group(_wall(width, height, colour), roof, doorway(1, 14 - height, 5, 9), at=at)


def rampart(at: complex, width: float, height: float, bays: int, colour: str = STONE) -> str:
    step = (width + 6) / (2 * bays + 1)
    teeth = f"h{step:.1f}v5h{step:.1f}v-5" * bays
    half = width / 2
    outline = f"M{-half:g} 0V{14 - height:g}l-3-3v-11{teeth}h{step:.1f}v11l-3 3V0Z"
    band = line(f"M{1 - half:g} {11 - height:g}h{width - 2:g}", 5, TEAM)
    return group(
        inked(2.6, shape(outline, colour, band, shade(box(-half, 14 - height, min(6, width / 4), height - 14), 0.2))),
        at=at,
    )


def village() -> str:
    return house(13 - 9j, 26, 16, 17) + house(-11, 30, 17, 19)


def town() -> str:
    return steeple(2 - 8j, 18, 40, 23) + house(-21 - 5j, 26, 21, 17) + house(23 - 5j, 24, 18, 17) + house(0, 28, 15, 16)


def city() -> str:
    skyline = steeple(-19 - 10j, 15, 42, 21) + steeple(22 - 10j, 15, 38, 21) + steeple(1 - 10j, 18, 52, 23)
    homes = house(-15 - 14j, 24, 17, 14) + house(16 - 14j, 24, 15, 14)
    towers = mirrored(steeple(35, 14, 27, 17, STONE))
    return skyline + homes + rampart(0, 60, 21, 5) + towers + doorway(0, 0, 13, 15)


def tower() -> str:
    return little_flag(-3 - 48j, 22) + rampart(0, 28, 52, 2) + doorway(1, 0, 11, 15) + doorway(1, -24, 4, 9)


def castle() -> str:
    keep = little_flag(-3 - 55j, 22) + rampart(0, 24, 59, 2, DARK_STONE) + doorway(1, -33, 5, 9)
    return (
        keep + rampart(0, 40, 29, 4) + mirrored(rampart(25, 16, 43, 1), doorway(26, -14, 4, 9)) + doorway(0, 0, 14, 18)
    )


def fortress() -> str:
    inner = little_flag(-3 - 66j, 18) + rampart(0, 26, 69, 2) + mirrored(steeple(23, 15, 54, 23, DARK_STONE))
    outer = (
        rampart(0, 50, 43, 4, DARK_STONE)
        + rampart(0, 70, 24, 6)
        + mirrored(rampart(35, 15, 40, 1), doorway(35, -12, 4, 9))
    )
    return inner + doorway(1, -45, 5, 9) + outer + rampart(0, 22, 33, 2) + doorway(0, 0, 13, 17)


def cathedral() -> str:
    nave = shape("M-16 0V-42L0-58 16-42V0Z", PLASTER, line("M-14-41L0-55 14-41", 5, TEAM))
    rose = inked(2.2, shape(oval(-34j, 8), TEAM, flat(star(-34j, 7, 6), METAL)))
    cross = rod("M0-59V-77M-6-70H6", 3.4, GOLD, 2)
    return cross + nave + mirrored(steeple(24, 17, 52, 31), doorway(24, -10, 5, 16)) + rose + doorway(0, 0, 15, 21)


def mosque() -> str:
    dome = shape(
        "M-19-27Q-32-50 0-64Q32-50 19-27Z",
        TEAM,
        flat("M-19-27Q-32-50 0-64Q-16-48-9-27Z", TEAM_SHADE),
        glint("M6-56Q18-49 17-39Q13-49 6-56Z"),
    )
    minaret = group(
        _wall(10, 62, PLASTER), shape("M-6-62Q-8-71 0-79Q8-71 6-62Z", TEAM), rod("M-6-46H6", 3, METAL, 2), at=34
    )
    moon = inked(1.8, shape("M-4-80A8 8 0 1 0 7-74A6 6 0 0 1-4-80Z", GOLD))
    doors = doorway(0, 0, 14, 21) + mirrored(doorway(18, -5, 6, 12))
    return dome + moon + _wall(58, 28, PLASTER) + mirrored(minaret) + doors


def tent(at: complex, size: float = 1) -> str:
    canvas = shape("M-14-10L-16 0H16L14-10Z", PLASTER, flat("M-5 0L0-11 5 0Z", INK))
    top = shape("M-17-9Q-10-21 0-30Q10-21 17-9Z", TEAM, flat("M-17-9Q-10-21 0-30L-6-9Z", TEAM_SHADE))
    return group(inked(2.6, canvas, top), at=at, scale=size)
