"""The realms' shields. Each charge is drawn about the origin, to fit a shield 54 wide."""

from tavolata_client.games.medioevo.palette import LIVERIES
from tavolata_client.platform.theme import hex_of

from .pen import (
    BRONZE,
    GOLD,
    INK,
    LINEN,
    RUBY,
    STEEL,
    WHITE,
    box,
    dots,
    flat,
    group,
    inked,
    line,
    mirrored,
    oval,
    shade,
    shape,
    token,
)

SHIELD = "M-27-29H27V-3Q27 20 0 30Q-27 20-27-3Z"
SABLE = "#2c2430"


def _silhouette(body: str, colour: str, *limbs: tuple[str, float]) -> str:
    """A body and its limbs under one outline."""
    outline = line(body, 2.8) + "".join(line(path, width + 2.8) for path, width in limbs)
    return outline + flat(body, colour) + "".join(line(path, width, colour) for path, width in limbs)


def lion() -> str:
    body = "M-9-9L3-12Q3-2 8 4Q12 10 7 13L0 10Q-1 4-7 0Z"
    legs = "M-5-5L-13-5-18-10M-4-1L-11 4-17 2M4 8L-4 10-6 15-10 14M7 10L8 16 3 19 3 22-1 22"
    claws = "M-21-10L-18-10-18-14M-20 0L-17 2-20 4"
    tuft = "M16-11Q9-16 17-25Q16-20 20-18Q22-13 16-11Z"
    mane = "M-6-24L-1-26 0-23 5-22 3-19 8-16 4-14 7-9 2-9 2-4-2-7-5-3-7-8-10-7-8-13Z"
    head = "M-2-22Q-7-25-10-22L-16-20-15-17-9-16-14-13-12-11Q-1-11-2-22Z"
    beast = _silhouette(body + tuft, GOLD, (legs, 4.4), (claws, 1.8), ("M9 7Q20 6 16-3Q13-8 16-13", 2.6))
    return beast + inked(1.2, shape(mane, "#eda42c"), shape(head, GOLD)) + dots([-8 - 20j], 1.1, INK)


def fleur_de_lis() -> str:
    petal = shape("M3 3Q4-14 14-14Q22-13 21-4Q20 2 14 2Q17-5 12-5Q8-4 8 3Z", GOLD)
    foot = shape("M2 7H7Q8 12 13 10Q12 18 6 16Q3 14 2 7Z", GOLD)
    middle = shape(
        "M0-25Q12-14 3 2V8Q6 17 0 23Q-6 17-3 8V2Q-12-14 0-25Z", GOLD, flat("M0-25Q-12-14-3 2H0Z", BRONZE, 0.6)
    )
    return mirrored(petal, foot) + middle + shape(box(-10, 2, 20, 5), GOLD)


def _castle() -> str:
    walls = "M-15 15V-5L-19-8V-17H-15V-14H-13V-17H-9V-4H-5V-13L-7-15V-24"
    walls += "H-3V-21H3V-24H7V-15L5-13V-4H9V-17H13V-14H15V-17H19V-8L15-5V15Z"
    openings = "M-5 15V7Q0-2 5 7V15Z" + box(-1.5, -15, 3, 7) + box(-14.5, -10, 3, 5) + box(11.5, -10, 3, 5)
    return shape(walls, WHITE, shade("M-15 15V-4H-10V15Z", 0.18), flat(openings, "#7c2428"))


def eagle() -> str:
    wing = "M0-9L6-7Q11-9 10-15Q14-23 23-22L19-17 23-14 19-11 23-7 18-6 20 0 15-2 14 4 10-1 5 1 4 9 8 18 3 16 0 24Z"
    leg = line("M4 6L11 11M15 9L11 11 14 14M11 11V15", 2.2, RUBY)
    head = flat("M-4-6L-3-16-7-18Q-6-26 2-24L6-22 4-19 6-15 4-14 5-6Z", SABLE)
    beak = flat("M-5-23Q-12-23-11-17L-6-18-8-15-3-16Z", RUBY)
    return mirrored(leg, flat(wing, SABLE)) + line("M0-8V20", 2, SABLE) + beak + head + dots([-2 - 21j], 1.2, WHITE)


def _double_cross() -> str:
    cross = "M-3.5-24H3.5V-18H12V-11H3.5V-6H18V1H3.5V16H-3.5V1H-18V-6H-3.5V-11H-12V-18H-3.5Z"
    return shape(cross, WHITE) + shape("M-14 18Q-13 11-6 14Q0 6 6 14Q13 11 14 18L0 26Z", RUBY)


def _firesteels() -> str:
    cross = shape("M-3-27H3V-7H25V-1H3V26H-3V-1H-25V-7H-3Z", GOLD)
    steel = shape("M-4-7Q5-10 7-6Q8-3 4-3Q1-3 1 0T4 3Q8 3 7 6Q5 10-4 7Q-7 0-4-7Z", WHITE)
    return cross + mirrored(group(steel, at=13 - 17j, scale=0.95), group(steel, at=12 + 8j, scale=0.8))


def _trident() -> str:
    prongs = "M-18-23Q-9-17-10-3Q-9 3-3 4Q-6-10 0-26Q6-10 3 4Q9 3 10-3Q9-17 18-23V4Q18 12 6 12L0 24-6 12Q-18 12-18 4Z"
    return shape(prongs, WHITE, flat("M0 6L3 11 0 17-3 11Z", GOLD))


def _steppe_horse() -> str:
    neck = "M-7 17Q-9 8-1-2Q-5-2-8-4L-15 1Q-22 0-20-6L-9-18-8-25-3-20Q15-18 11 17Z"
    mane = "M-3-21L6-24 6-20 15-19 13-15 20-10 16-8 21-1 16 0 19 7 14 7 14 14 6 17Z"
    return (
        shape(mane, GOLD)
        + shape(neck, WHITE, shade("M-1-2Q4-4 4-9Q7 4-1 17H-7Q-9 8-1-2Z", 0.18))
        + dots([-8 - 12j, -17 - 4j], 1.4, INK)
    )


def cup() -> str:
    bowl = "M-19-21H19Q19-3 4-1V9Q5 13 12 15V19H-12V15Q-5 13-4 9V-1Q-19-3-19-21Z"
    return shape(bowl, GOLD, line("M-17-14H17", 3, WHITE), flat("M-19-21Q-19-3-4-1Q-13-7-13-21Z", BRONZE)) + shape(
        oval(3j, 6, 3), WHITE
    )


def _crescent() -> str:
    return group(shape("M-11-17A20 20 0 1 0 11-17A15 15 0 1 1-11-17Z", WHITE), at=1 - 4j, turn=50)


def horned_helm() -> str:
    horn = shape("M9-9Q18-12 15-25Q27-12 13 0Z", LINEN)
    mask = "M-13 0Q-14-16 0-17Q14-16 13 0V12L5 20V8L9 5V2H2V12H-2V2H-9V5L-5 8V20L-13 12Z"
    bands = line("M-12-2H12M0-16V-2", 3, BRONZE)
    return mirrored(horn) + flat(box(-10, 0, 20, 15), INK) + shape(mask, STEEL, shade("M-13 12V-6L-8-14V16Z"), bands)


ARMS = {
    "england": lion,
    "france": fleur_de_lis,
    "castile": _castle,
    "empire": eagle,
    "hungary": _double_cross,
    "byzantium": _firesteels,
    "rus": _trident,
    "horde": _steppe_horse,
    "mamluks": cup,
    "hafsids": _crescent,
    "barbarians": horned_helm,
}


def coat_of_arms(realm: str) -> str:
    field, charge = hex_of(LIVERIES[realm].main), ARMS[realm]
    rim = line("M-25-27H25V-3Q25 18.5 0 28Q-25 18.5-25-3Z", 1.4, WHITE, 0.45)
    flank = shade("M-27-29H-21V-3Q-21 18 4 28L0 30Q-27 20-27-3Z", 0.16)
    return inked(2.6, shape(SHIELD, field, flank, rim, inked(1.5, charge())))


def shields() -> dict[str, str]:
    return {realm: token(coat_of_arms(realm)) for realm in ARMS}
