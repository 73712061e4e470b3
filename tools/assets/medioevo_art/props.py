"""Things that icons, roundels and cards share. Each is drawn about the origin, some 56 across."""

from .heraldry import fleur_de_lis
from .pen import (
    BRONZE,
    DARK_STONE,
    DARK_WOOD,
    GOLD,
    INK,
    LINEN,
    PALE_WOOD,
    RUBY,
    STEEL,
    WATER,
    WHITE,
    WOOD,
    box,
    dots,
    flat,
    group,
    inked,
    line,
    mirrored,
    oval,
    rod,
    shade,
    shape,
    star,
)


def florin() -> str:
    lily = group(inked(1.6, fleur_de_lis().replace(GOLD, "#fff0a8"), colour=DARK_WOOD), at=1j, scale=0.72)
    return shape(oval(0, 28), GOLD, flat(oval(0, 22), "#dc9c28"), line(oval(0, 22), 1.5, DARK_WOOD), lily)


def coins(count: int) -> str:
    """A stack that stands on the origin."""
    coin = shape("M-11-5V0Q0 6 11 0V-5Z", "#dc9c28") + shape(oval(-5j, 11, 3.6), GOLD)
    return inked(1.6, *(group(coin, at=complex(level % 2, -5 * level)) for level in range(count)))


def purse(colour: str = PALE_WOOD) -> str:
    bag = shape(
        "M-7-14Q-28 2-22 18Q-18 27 0 27T22 18Q28 2 7-14L14-26 4-23 0-28-5-23-14-26Z",
        colour,
        shade("M-7-14Q-28 2-22 18Q-18 27 0 27Q-22 16-7-14Z"),
    )
    return bag + rod("M-8-13H8", 3, RUBY, 1.8) + group(florin(), at=2 + 8j, scale=0.42)


def book(cover: str = RUBY) -> str:
    page = shape(
        "M0-15Q11-23 25-18V15Q11 11 0 18Z", WHITE, line("M6-9Q13-13 20-11M6-1Q13-5 20-3M6 7Q13 3 20 5", 1.8, DARK_STONE)
    )
    return shape("M-29-14H29V21H5Q0 25-5 21H-29Z", cover) + mirrored(page) + flat(box(-20, -13, 8, 9), cover)


def seal(colour: str = RUBY) -> str:
    ribbons = mirrored(shape("M0 0L10 16 4 15 1 19-4 2Z", colour))
    return inked(1.8, ribbons, shape(star(0, 10, 10, 0.85), colour)) + flat(star(0, 5.5), GOLD)


def charter() -> str:
    sheet = shape(box(-19, -22, 38, 42), WHITE, line("M-12-11H12M-12-4H12M-12 3H0", 2.2, DARK_STONE))
    return sheet + rod("M-21-23H21M-21 20H21", 6, LINEN, 2.2) + group(seal(), at=9 + 11j)


def quill() -> str:
    return shape(
        "M-14 14Q-14-16 22-26Q20-14 12-8L6-7 9-3Q0 10-14 14Z", WHITE, shade("M-14 14L22-26Q20-14 9-3Q0 10-14 14Z", 0.16)
    ) + line("M-21 24Q-8 0 12-17", 2)


def scales() -> str:
    pan = rod("M11 7L19-15 27 7", 1.4, LINEN, 1) + shape("M9 6H29Q27 16 19 16T9 6Z", GOLD)
    return (
        mirrored(pan)
        + rod("M0-24V22M-20-16Q0-22 20-16", 4, GOLD, 2)
        + shape("M-13 28Q0 14 13 28Z", GOLD)
        + shape(oval(-24j, 4), RUBY)
    )


def hammer() -> str:
    return rod("M0-12V31", 6, PALE_WOOD, 2.2) + shape(
        "M-17-26H17V-8H-17Z", STEEL, shade(box(-17, -14, 34, 6)), line("M-10-26V-8M10-26V-8", 1.5)
    )


def boot() -> str:
    leather = shape(
        "M-17-20H5L4 3Q9 10 20 12Q28 15 27 24H-19Q-21 12-16 4Z",
        "#cf8c44",
        shade("M-17-20H-10L-9 6-12 24H-19Q-21 12-16 4Z"),
        line("M-17 21H26", 4, DARK_WOOD),
    )
    return (
        leather
        + shape("M-21-28H9L7-15H-19Z", LINEN)
        + rod("M-16 5L4 4", 3, DARK_WOOD, 1)
        + inked(1.4, shape(box(-7, 1, 7, 7), GOLD))
    )


def compass_rose() -> str:
    points = "".join(
        group(shape("M0-29L6-6 0 0-6-6Z", WHITE, flat("M0-29L6-6 0 0Z", RUBY)), turn=turn) for turn in range(0, 360, 90)
    )
    return rod(oval(0, 18), 3, GOLD, 1.6) + inked(1.6, group(shape(star(0, 22, 4, 0.3), GOLD), turn=45), points)


def chart() -> str:
    land = flat("M-28-20L-10-25 4-21Q8-12-2-9T-8 3Q-16 10-28 4ZM28 20L10 25-6 21Q-2 10 8 10T18-4L28-8Z", "#ead08c")
    folds = shade("M-10-25L10-19V25L-10 19Z", 0.14) + line("M-10-25V19M10-19V25", 1.4)
    return shape(
        "M-28-19L-10-25 10-19 28-25V19L10 25-10 19-28 25Z", WATER, land, folds, dots([-18 - 8j, 19 + 11j], 3.6, RUBY)
    )


def anchor() -> str:
    flukes = mirrored(shape("M14 11L25 0 27 16Z", STEEL))
    return rod("M0-15V26M-12-9H12M-22 10Q-16 25 0 25T22 10" + oval(-22j, 5.5), 4.6, STEEL, 2.2) + flukes


def dividers() -> str:
    return (
        rod("M-17 4Q0 14 17 4", 3, BRONZE, 1.8)
        + mirrored(shape("M-3-18L4-21 21 28Z", GOLD))
        + shape(oval(-20j, 7), GOLD)
        + dots([-20j], 2, INK)
    )


def armillary() -> str:
    rings = rod(oval(0, 20) + oval(0, 9, 20) + "M0-25V22", 2.6, GOLD, 1.5) + rod("M-22 0Q0 14 22 0", 3.6, GOLD, 1.5)
    return shape("M-13 29Q-2 24-3 14H3Q2 24 13 29Z", BRONZE) + group(
        shape(oval(0, 18), "#28407c"), rings, at=-5j, turn=22
    )


def barrel_of_powder() -> str:
    keg = shape(
        "M-16 27Q-25 7-16-13H12Q21 7 12 27Z",
        WOOD,
        line("M-7-13Q-11 7-7 27M4-13Q8 7 4 27", 1.4),
        line("M-18-4H14M-18 18H14", 4, STEEL),
    )
    return (
        rod("M-2-13Q-2-26 12-21", 2.4, LINEN, 1.4)
        + keg
        + inked(1.6, shape(star(16 - 21j, 12, 7, 0.5), GOLD))
        + dots([16 - 21j], 3, WHITE)
    )


def pointer(path: str, tip: complex, heading: float, colour: str = GOLD, width: float = 8) -> str:
    """An arrow along a path, with its head at the path's end."""
    head = group(shape("M-12 0L0-14 12 0Z", colour), at=tip, turn=heading)
    return line(path, width + 4.8) + head + line(path, width, colour)


def hourglass() -> str:
    sand = flat("M-10-13H10L1-1V12L14 22H-14L-1 12V-1Z", "#e89c2c")
    glass = shape("M-16-24H16Q17-8 4 0Q17 8 16 24H-16Q-17 8-4 0Q-17-8-16-24Z", "#dff2f4", sand)
    return glass + rod("M-19-25H19M-19 25H19", 5, PALE_WOOD, 2.2)
