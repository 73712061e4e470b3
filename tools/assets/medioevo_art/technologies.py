"""The roundels of the technologies, in one colour a family."""

from . import buildings, gear, heads, props
from .pen import (
    DARK_WOOD,
    EMERALD,
    GOLD,
    LINEN,
    PALE_WOOD,
    SAPPHIRE,
    STEEL,
    STONE,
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
    rod,
    shape,
    star,
    token,
)
from .tokens import in_red, machines


def _war() -> dict[str, str]:
    target = shape(oval(0, 24), WHITE, flat(oval(0, 17), SAPPHIRE), flat(oval(0, 11), WHITE), flat(oval(0, 6), GOLD))
    ranks = "".join(shape(box(x, 9, 13, 13), "#4c84e8") for x in (-23, -6.5, 10))
    pincer = group(props.pointer("M14 10Q34-14 12-18", 12 - 18j, -80, width=7), scale=0.8, at=4)
    helms = (
        group(heads.great_helm("calm"), at=place, scale=size)
        for place, size in ((-18 + 6j, 0.46), (17 + 6j, 0.46), (12j, 0.58))
    )
    return {
        "drill": target + group(gear.arrow(GOLD), at=26 - 26j, turn=135, scale=0.64 + 1j),
        "tactics": mirrored(pincer) + ranks + shape(oval(-3j, 6), WHITE),
        "standing-army": "".join(group(gear.spear(-30), at=place, scale=0.5) for place in (-15 + 28j, 23j, 15 + 28j))
        + "".join(helms),
    }


def _engineering() -> dict[str, str]:
    blocks = "".join(
        shape(box(x, y, 17, 12), STONE, glint(box(x, y, 17, 4)))
        for x, y in ((-25, 10), (-8, 10), (9, 10), (-17, -2), (0, -2), (-21, -14))
    )
    trowel = shape("M-16 0L6-9V9Z", WHITE) + rod("M6 0H18", 5, PALE_WOOD, 1.8)
    return {
        "masonry": blocks + group(trowel, at=10 - 14j, turn=-35),
        "counterweight": group(machines()["trebuchet"], scale=0.92, at=-2j),
        "gunpowder": group(props.barrel_of_powder(), at=1),
    }


def _commerce() -> dict[str, str]:
    board = shape("M-19-14H19V14Q10 24 0 27Q-10 24-19 14Z", WHITE)
    tools = mirrored(group(props.hammer(), turn=42, scale=0.5, at=4j))
    paving = line("M-15 18H17M-8 8H12M-1 18V27M3 8V18M0-1H12M-2-12H6", 1.5, DARK_WOOD)
    road = shape("M-23 22Q-14 8-2 0Q6-6-6-14Q-10-20 2-27H6Q0-20 8-14Q24-4 17 6Q12 14 20 25Q0 33-23 22Z", LINEN, paving)
    signpost = rod("M-20 4V-19", 3, PALE_WOOD, 1.6) + inked(1.8, shape("M-28-17H-14L-9-13-14-8H-28Z", WHITE))
    return {
        "guilds": rod("M-11-22V-14M11-22V-14", 2, STEEL, 1.4) + rod("M-21-23H21", 4, DARK_WOOD, 1.8) + board + tools,
        "roads": road + signpost,
        "banking": group(props.purse("#8c3a30"), at=-8 - 4j, scale=0.86)
        + group(props.coins(6), at=17 + 17j)
        + group(props.coins(2), at=3 + 26j),
    }


def _seafaring() -> dict[str, str]:
    ribs = rod("M-17 15Q-22 4-20-8M-7 18V-6M4 18V-6M14 16Q19 4 17-8", 3.4, LINEN, 1.6)
    hull = shape("M-28-12Q-22 6 0 6T28-12Q28 20 0 20T-28-12Z", PALE_WOOD, line("M-23 6Q0 20 23 6", 1.5))
    return {
        "astronomy": props.armillary() + flat(star(-25 - 15j, 6) + star(26 + 12j, 5) + star(-22 + 17j, 4), WHITE),
        "cartography": group(props.chart(), scale=0.9, turn=-8) + group(props.compass_rose(), at=8 + 8j, scale=0.7),
        "shipwrights": rod("M-12 18L-17 25M12 18L17 25", 4, WOOD, 1.6)
        + ribs
        + hull
        + group(props.hammer(), at=1 - 19j, turn=-65, scale=0.55),
    }


def _state() -> dict[str, str]:
    fields = shape(
        "M-28 12Q0-4 28 12Q20 30 0 31Q-20 30-28 12Z", "#7cc050", line("M-8 6L-15 25M2 5V29M12 7L18 23", 4, "#ecd868")
    )
    return {
        "law": group(gear.sword(), at=-19j, turn=180, scale=0.66) + group(props.scales(), at=-1j, scale=0.94),
        "chancery": group(props.charter(), at=-5, scale=0.86) + group(props.quill(), at=14 - 4j, scale=0.74),
        "crown-lands": fields + group(gear.crown(), at=1j, scale=0.8),
    }


def _learning() -> dict[str, str]:
    mortar = shape("M-24-3H24Q23 15 11 19L14 25H-14L-11 19Q-23 15-24-3Z", WHITE, line("M0 3V17M-7 10H7", 5, EMERALD))
    herb = inked(1.8, shape("M-8-3Q-24-8-21-20Q-9-18-8-3ZM-7-3Q-12-20-3-27Q3-16-7-3Z", "#a4dc6c"))
    arch = shape("M-21 23V-2Q-20-20 0-29Q20-20 21-2V23Z", WHITE) + buildings.doorway(0, 23, 29, 42, "#28407c")
    return {
        "hospitals": herb + rod("M4 0L18-20", 7, PALE_WOOD, 2) + mortar,
        "architecture": arch + group(props.dividers(), at=5j, scale=0.72),
        "universities": group(props.book(SAPPHIRE), at=9j, scale=0.88)
        + shape(box(-4, -16, 8, 17), LINEN)
        + inked(1.8, shape("M0-33Q11-19 0-17Q-9-19 0-33Z", GOLD)),
    }


FAMILIES = {
    "#b8302c": _war,
    "#66707e": _engineering,
    "#d08420": _commerce,
    "#2868c0": _seafaring,
    "#7c3ca8": _state,
    "#2c8a50": _learning,
}


def _roundel(colour: str, emblem: str) -> str:
    rim = shape(
        oval(0, 45.5),
        colour,
        glint(oval(0, 45.5), 0.35),
        dots([polar(42, angle) for angle in range(0, 360, 15)], 1.3, WHITE),
    )
    field = inked(1.6, shape(oval(0, 39), colour, glint(oval(0, 30), 0.12)))
    return token(inked(2.8, rim), field, group(inked(2.2, in_red(emblem)), scale=1.1), size=96)


def technologies() -> dict[str, str]:
    return {name: _roundel(colour, emblem) for colour, family in FAMILIES.items() for name, emblem in family().items()}
