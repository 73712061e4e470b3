"""The icons of the ten modules and of what they bring, and their miniatures for the map."""

from . import gear, heads, props
from .pen import (
    BRONZE,
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    LEATHER,
    LINEN,
    MAIL,
    PALE_WOOD,
    RUBY,
    SAPPHIRE,
    SKIN,
    STEEL,
    TEAM,
    TEAM_SHADE,
    WATER,
    WHITE,
    box,
    dots,
    flat,
    glint,
    group,
    inked,
    line,
    mirrored,
    oval,
    rod,
    shade,
    shape,
    star,
    token,
)
from .pieces import SIZE
from .signs import LEAF, terrains
from .tokens import battle_signs, in_red

PITCH, FUR, HALO, BLUE = "#34303c", "#b98a55", "#fff0a8", "#4c84e8"


def _reliquary() -> str:
    """A gabled casket in a halo, with no sign of any one faith."""
    chest = shape(
        box(-19, 2, 38, 19), GOLD, flat(box(-14, 6, 28, 11), SAPPHIRE), dots([-8 + 11.5j, 8 + 11.5j], 2.4, HALO)
    )
    lid = shape("M-22 2L-14-13H14L22 2Z", GOLD, flat("M-22 2L-14-13H-8L-13 2Z", BRONZE), dots([-5j], 4, RUBY))
    feet = mirrored(shape("M9 21H18L20 27H11Z", BRONZE))
    halo = inked(1.6, shape(star(-1j, 30, 12, 0.76), HALO))
    return halo + feet + chest + flat(star(11.5j, 5), WHITE) + lid + shape(oval(-18j, 4.5), RUBY)


def _crown() -> str:
    return group(gear.crown(), at=13j, scale=0.92 + 1.08j) + shape(
        "M-21 11Q0 7 21 11V23Q0 19-21 23Z", WHITE, dots([-12 + 16j, 15j, 12 + 16j], 2, INK)
    )


def _army_token() -> str:
    face = shape(oval(-2j, 25), RUBY, line(oval(-2j, 19.5), 2, HALO))
    return shape(oval(4j, 25), "#8c1f2a") + face + group(heads.wreathed_helm("calm"), at=0, scale=0.5)


def _in_hand() -> str:
    palm = shape("M-20 11Q-9 5 2 10L10 12 24 4Q31 5 27 12L11 25Q-4 28-20 23Z", SKIN, line("M-3 17H8Q12 16 10 12", 1.8))
    return group(heads.wreathed_helm("calm"), at=2 - 9j, scale=0.58) + palm + shape(box(-29, 8, 10, 19), RUBY)


def _prisoners() -> str:
    window = "M-25 27V-8Q-25-28 0-28T25-8V27Z"
    bars = rod("M-13-23V26M13-23V26M0-27V26M-24 14H24", 2.8, STEEL, 1.3)
    return (
        shape(window, IRON) + group(heads.capped("calm"), at=-4 + 1j, scale=0.72) + bars + rod(window, 3.4, MAIL, 1.8)
    )


def _upgrade() -> str:
    helm = group(heads.wreathed_helm("calm"), at=-9 + 9j, scale=0.7)
    return helm + props.pointer("M17 24V-13", 17 - 13j, 0, LEAF, 7)


def _khan() -> str:
    face = shape("M-16-4H16V10Q14 24 0 25Q-14 24-16 10Z", "#e2ac78")
    eyes = line("M-12 3L-4 6M12 3L4 6", 2.6) + dots([-7 + 8j, 7 + 8j], 1.8, INK)
    whiskers = line("M-1 14Q-11 13-11 27M1 14Q11 13 11 27M0 22V29", 3.2)
    flaps = mirrored(shape("M15-4H23L26 20 16 15Z", LEATHER, line("M18 4H23M18 11H24", 1.4)))
    helm = shape("M-18-8Q-16-20-3-23L0-30 3-23Q16-20 18-8Z", GOLD, line("M0-22V-9", 3, RUBY))
    brim = shape("M-24-4Q-26-13-16-12Q0-15 16-12Q26-13 24-4Q22 2 14 0Q0-3-14 0Q-22 2-24-4Z", FUR)
    return flaps + face + eyes + whiskers + helm + brim


def _skull() -> str:
    bones = line("M-13 4L13 15M13 4L-13 15", 3.4, WHITE)
    head = flat(oval(-6j, 9.5, 8.5) + box(-5, -1, 10, 7), WHITE)
    return bones + head + dots([-4 - 5j, 4 - 5j], 2.6, PITCH) + line("M-1.7 3V6M1.7 3V6", 1, PITCH)


def _black_flag() -> str:
    cloth = "M-21-24Q-8-30 3-24T28-24V16Q15 22 3 16T-21 16Z"
    return (
        line(cloth, 5, LINEN) + shape(cloth, PITCH) + group(_skull(), at=4 - 5j) + rod("M-23 28V-27", 4, PALE_WOOD, 2)
    )


def _market() -> str:
    stripes = flat("M-15-26H-5L-6-6H-18ZM5-26H15L18-6H6Z", WHITE)
    awning = shape("M-23-26H23L29-8Q24 1 18-6Q12 1 6-6Q0 1-6-6Q-12 1-18-6Q-24 1-29-8Z", RUBY, stripes)
    wares = group(props.coins(3), at=9 + 13j, scale=0.85) + shape(oval(-10 + 8j, 7), LEAF)
    return rod("M-22-8V20M22-8V20", 3, PALE_WOOD, 1.8) + awning + wares + shape(box(-26, 14, 52, 13), PALE_WOOD)


def _alliance() -> str:
    def shield(colour: str) -> str:
        return shape("M-15-19H15V0Q14 14 0 22Q-14 14-15 0Z", colour, glint(box(-15, -19, 30, 8), 0.35))

    rings = rod(oval(-6 + 15j, 9), 3.4, GOLD, 1.6) + rod(oval(6 + 15j, 9), 3.4, GOLD, 1.6)
    return group(shield(RUBY), at=-12 - 5j, turn=-12) + group(shield(BLUE), at=12 - 5j, turn=12) + rings


def _toll() -> str:
    boom = rod("M-22-2L25-22", 6, WHITE, 2) + line("M-9-7.5L-4-9.7M10-15.6L15-17.7", 6, RUBY)
    waves = rod("M-27 25q5-5 9 0t9 0 9 0 9 0 9 0 9 0", 4, WATER, 1.6)
    return shape(box(-27, -9, 11, 33), PALE_WOOD) + boom + waves + group(props.florin(), at=10 + 6j, scale=0.52)


def _return() -> str:
    flag = shape("M-4-13H15L10-7 15-1H-4Z", RUBY) + rod("M-5 14V-14", 2.6, WHITE, 1.6)
    return props.pointer("M16-17A23 23 0 1 1-21-8", -20 - 10j, 28, LEAF, 5.5) + group(flag, at=1 + 2j)


def module_icons() -> dict[str, str]:
    signs = battle_signs()
    pictures = {
        "relic": _reliquary(),
        "crown": _crown(),
        "token": _army_token(),
        "in-hand": _in_hand(),
        "prisoners": _prisoners(),
        "upgrade": _upgrade(),
        "khan": _khan(),
        "pirates": _black_flag(),
        "market": _market(),
        "alliance": _alliance(),
        "bribe": group(props.purse(), at=-5 + 1j, scale=0.95) + group(_black_flag(), at=16 - 14j, scale=0.48),
        "toll": _toll(),
        "return": _return(),
    }
    combat = group(signs["swords"], scale=1.08) + group(heads.wreathed_helm("calm"), at=9j, scale=0.62)
    ground = group(terrains()["mountains"], at=3j) + group(gear.sword(), at=19 + 16j, scale=0.8 + 0.68j)
    emblems = [combat, signs["white-flag"], pictures["market"], pictures["relic"], pictures["alliance"]]
    emblems += [pictures["return"], pictures["crown"], pictures["khan"], ground, pictures["pirates"]]
    pictures |= {f"module-{number}": emblem for number, emblem in enumerate(emblems, 1)}
    return {name: token(inked(2.4, in_red(picture))) for name, picture in pictures.items()}


def _king() -> str:
    mantle = shape("M-33 43Q-34 16-8 14H12Q36 16 35 43Z", TEAM, flat("M-33 43Q-34 16-8 14Q-20 26-18 43Z", TEAM_SHADE))
    return mantle + group(heads.crowned("calm"), at=1 + 1j, scale=0.86)


def _khan_and_horde() -> str:
    spears = "".join(group(gear.spear(), at=x + 14j, turn=x * 0.3, scale=0.46) for x in (-30, -19, 19, 30))
    pelt = shape("M-38 44Q-38 18-12 16H12Q38 18 38 44Z", "#9c2529", shade("M-38 44Q-38 18-12 16L-20 44Z"))
    return spears + pelt + line("M-14 24L12 43", 5, FUR) + group(inked(2.2, _khan()), at=-3j, scale=1.25)


def _pirate_galley() -> str:
    hull = shape(
        "M-29-2Q-24 8-14 8H18L24 2 23 13 31 17 18 21H-18Q-30 14-29-2Z", DARK_WOOD, line("M-22 12H22", 2.4, RUBY)
    )
    sail = shape("M-17-27H18Q23-12 18 3H-17Q-13-12-17-27Z", PITCH) + group(_skull(), at=2 - 12j, scale=0.8)
    waves = rod("M-27 25q5-5 9 0t9 0 9 0 9 0 9 0 9 0", 4, WATER, 1.6)
    oars = rod("M-10 14l-5 12M1 14l-5 12M12 14l-5 12", 2.4, PALE_WOOD, 1.2)
    return group(inked(2.2, rod("M0 10V-29", 3, PALE_WOOD, 2), sail, hull, waves, oars), scale=1.44)


def module_pieces() -> dict[str, str]:
    pictures = {
        "king": _king(),
        "relic": group(inked(2.2, _reliquary()), scale=1.5),
        "khan": _khan_and_horde(),
        "pirates": _pirate_galley(),
    }
    return {name: token(picture, size=SIZE) for name, picture in pictures.items()}
