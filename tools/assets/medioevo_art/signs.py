"""The icons of the campaign: pale fills for dark panels, with ink around them for parchment."""

from . import gear, props
from .pen import (
    BRONZE,
    GOLD,
    INK,
    MAIL,
    PALE_WOOD,
    RUBY,
    SKIN,
    STEEL,
    STONE,
    WHITE,
    box,
    dots,
    flat,
    group,
    inked,
    line,
    mirrored,
    oval,
    polar,
    rod,
    shade,
    shape,
    star,
    token,
)
from .tokens import in_red

LEAF, SAND = "#7cc050", "#f0c878"


def _honour() -> str:
    leaves = (
        group(shape("M0 5Q-7-3 0-11Q7-3 0 5Z", LEAF), at=polar(22, angle), turn=angle - 62)
        for angle in (48, 76, 104, 132, 160)
    )
    return mirrored(inked(1.8, *leaves)) + shape(star(-2j, 17, 5, 0.48), GOLD)


def _strength() -> str:
    fingers = "".join(
        shape(f"M{x} {top + 19}v-15q5-8 10 0v15q-5 5-10 0Z", STEEL)
        for x, top in ((-21, -24), (-11, -28), (-1, -29), (9, -27))
    )
    palm = shape("M-21-10H20L22 2 12 16H-13L-21 4Z", MAIL)
    return palm + fingers + shape("M24-8Q27 8 12 8L-1 4Q-5-4 3-5Z", STEEL) + shape("M-14 15H13L17 29H-18Z", GOLD)


def _handshake() -> str:
    under = shape("M-18-10L0-13 20-8V8L4 21Q-1 23-4 19L-18 8Z", SKIN, line("M-2 10L6 18M4 5L12 13", 1.8))
    thumb = shape("M20-10L4-16Q-3-16-10-5Q-7 1 2-5L18 8Z", "#dc9f74")
    return under + thumb + shape("M-29-17L-16-13-19 12-29 10Z", RUBY) + shape("M29-17L16-13 19 12 29 10Z", "#4c84e8")


def _lens(sign: str) -> str:
    return (
        rod("M10 10L24 24", 8, PALE_WOOD, 2.2)
        + shape(oval(-7 - 7j, 22), GOLD)
        + inked(1.6, shape(oval(-7 - 7j, 17), "#e6f6f8"))
        + line(sign, 5.5)
    )


def _card() -> str:
    face = box(-16, -24, 32, 46)
    front = shape(face, WHITE, flat(box(-11.5, -19.5, 23, 37), RUBY), flat(star(-1j, 12), GOLD))
    return group(shape(face, "#4c84e8"), at=-7, turn=-15) + group(front, at=7 + 2j, turn=12)


def terrains() -> dict[str, str]:
    fir = shape(box(-3, 16, 6, 9), PALE_WOOD) + shape(
        "M0-27L11-10H6L15 4H9L18 18H-18L-9 4H-15L-6-10H-11Z", "#4fb058", shade("M0-27V18H-18L-9 4H-15L-6-10H-11Z", 0.2)
    )
    snow = flat("M-7-26L4-6-3-9-7-2-11-9-17-6Z", WHITE)
    return {
        "plains": shape(oval(8 - 6j, 14), GOLD)
        + shape(box(-29, 0, 58, 23), LEAF, flat("M-8 0H2L-4 23H-24ZM12 0H22L29 12V23H16Z", "#ecd868"))
        + rod("M-18-1V-15M-18-1L-25-11M-18-1L-11-11", 2.6, LEAF, 1.6),
        "hills": shape("M-10 20Q0-17 12-17Q24-15 29 20Z", "#bcc454")
        + shape("M-29 22Q-22-9-10-9Q2-9 16 22Z", LEAF, shade("M-29 22Q-22-9-10-9Q-19 2-17 22Z", 0.18)),
        "forest": mirrored(group(fir, at=15 - 4j, scale=0.78)) + group(fir, at=3j),
        "mountains": shape("M-2 24L16-14 30 24Z", "#8c98b4", flat("M16-14L21-1 15-4 10-1Z", WHITE))
        + shape("M-30 24L-7-26 20 24Z", "#b4bcd0", snow, shade("M-30 24L-7-26-10 4-4 24Z")),
        "desert": shape(oval(17 - 16j, 9), "#f8983c")
        + rod("M-11 14Q-14 0-9-14", 4, PALE_WOOD, 1.8)
        + inked(1.8, group(mirrored(shape("M0 0Q14-7 17 9Q8 2 0 0ZM0 0Q3-16 16-9Q8-5 0 0Z", LEAF)), at=-10 - 15j))
        + shape("M-29 26Q-22 10-8 12Q2 12 12 3Q24 10 29 26Z", SAND, flat("M12 3Q6 16 16 26H-4Q4 18 12 3Z", "#d49c50")),
    }


def _orders() -> dict[str, str]:
    gateway = shape(
        "M-22 27V-8Q-22-28 0-28T22-8V27H11V-6Q11-17 0-17T-11-6V27Z", STONE, line("M-22-6H-11M22-6H11M0-28V-17", 1.6)
    )
    trail = [-8 + 22j, 3 + 20j, 7 + 11j, -1 + 5j, -8 - 2j, -2 - 9j]
    return {
        "march": props.boot(),
        "attack": shape(star(4 - 4j, 26, 8, 0.58), "#e04a30")
        + group(gear.sword(), at=-15 + 15j, turn=45, scale=1 + 0.76j),
        "sail": group(props.anchor(), scale=0.94),
        "build": group(props.hammer(), turn=38, at=-2 + 1j),
        "trade": props.scales(),
        "transit": gateway + props.pointer("M-24 9H15", 15 + 9j, 90, LEAF),
        "route": dots(trail, 5, INK)
        + dots(trail, 3.4, GOLD)
        + shape(oval(-21 + 20j, 7.5), WHITE)
        + shape("M9-28H29L24-21 29-14H9Z", RUBY)
        + rod("M8-28V-7", 3, WHITE, 1.8),
        "undo": props.pointer("M-10 21H5A16 16 0 0 0 5-11H-13", -13 - 11j, -90),
        "zoom-in": _lens("M-16-7H2M-7-16V2"),
        "zoom-out": _lens("M-16-7H2"),
        "whole-map": props.chart(),
    }


def signs() -> dict[str, str]:
    podium = shape(box(-29, 8, 20, 19), STEEL) + shape(box(9, 14, 20, 13), BRONZE) + shape(box(-10, -3, 20, 30), GOLD)
    walls = shape("M-22 28V2H-13V8H-5V2H5V8H13V2H22V28Z", STONE, flat("M-6 28V20Q0 10 6 20V28Z", INK))
    pictures = {
        "florin": props.florin(),
        "honour": _honour(),
        "strength": _strength(),
        "technology": props.book(),
        "card": _card(),
        "hourglass": props.hourglass(),
        "capital": walls + group(gear.crown(), at=-3j, scale=0.8 + 0.7j),
        "non-aggression": _handshake(),
        "diplomacy": props.charter(),
        "standings": podium + shape(star(-17j, 13, 5, 0.48), GOLD),
    }
    return {name: token(inked(2.4, in_red(picture))) for name, picture in (pictures | _orders() | terrains()).items()}
