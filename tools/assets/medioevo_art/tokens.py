"""The small pictures: flying bits and icons. Each is drawn about the origin."""

from . import engines, gear, heads, horse
from .pen import (
    BRONZE,
    DARK_STONE,
    EMERALD,
    GOLD,
    INK,
    LEATHER,
    LINEN,
    MAIL,
    PALE_WOOD,
    RUBY,
    SKIN,
    STEEL,
    STONE,
    WHITE,
    WOOD,
    dots,
    dyed,
    flat,
    glint,
    group,
    inked,
    line,
    oval,
    puffs,
    rod,
    shade,
    shape,
    star,
    token,
)


def in_red(drawing: str) -> str:
    return dyed(drawing, "#dc4038", "#9c2529")


def _splash() -> str:
    crown = shape(
        "M-44 50Q-38 22-56 0Q-34 4-26 24Q-24-8-34-28Q-14-18-9 8Q-8-28 1-52Q11-26 10 8Q16-18 35-26Q24-4 27 24Q36 4 56 2"
        "Q38 22 44 50Q0 60-44 50Z",
        "#f0fbfa",
        flat("M-30 52L-28 34-17 42-14 16-5 32 1 0 7 32 16 16 18 42 29 34 31 52Q0 58-30 52Z", "#8fd2e0"),
    )
    drops = "".join(shape(oval(place, 3.5, 5), "#f0fbfa") for place in (-48 - 20j, -22 - 46j, 22 - 48j, 48 - 20j))
    return inked(2.4, crown, drops, colour="#2d6f86")


def bits() -> dict[str, str]:
    breastplate = shape(
        "M-10-25Q0-16 10-25L23-20Q16-8 21-2L16 16 21 24Q0 31-21 24L-16 16-21-2Q-16-8-23-20Z",
        STEEL,
        flat("M-10-25L0-20V27L-21 24-16 16-21-2Q-16-8-23-20Z", MAIL),
        line("M-16 15Q0 20 16 15", 4, LEATHER),
        glint("M6-12L13-13 12 4 6 8Z", 0.9),
    )
    smoke = [(-8 - 26j, 25), (24 - 14j, 26), (-32 + 2j, 24), (30 + 18j, 22), (-16 + 26j, 24), (4 + 6j, 29)]
    dust = [(-16 + 6j, 11), (-3 - 7j, 14), (16 + 2j, 12), (2 + 9j, 13)]
    chunk = shape(
        "M-22-12L6-18 22-8 18 4 22 14-6 18-20 10Z",
        STONE,
        flat("M-22-12L-8-3-6 18-20 10Z", DARK_STONE),
        line("M-22-12L-8-3 22-8M6-4L4 6 9 9", 1.8),
    )
    return {
        "arrow": token(group(gear.arrow(), at=-29.5)),
        "stone": token(group(engines.boulder(), scale=1.55)),
        "ball": token(group(engines.cannonball(), scale=1.7)),
        "helmet": token(group(heads.great_helm("out"), at=-1 + 2j, scale=0.9)),
        "breastplate": token(breastplate),
        "shield": token(group(gear.heater(), at=-2j, scale=0.82)),
        "plank": token(
            shape(
                "M-28-7H22L17-3 29 0 20 3 25 8H-26L-22 2Z",
                WOOD,
                line("M-18-2H8M-8 4H14", 1.5, PALE_WOOD),
                dots([-16 + 3j], 1.6, INK),
            )
        ),
        "rubble": token(chunk),
        "smoke": token(puffs(smoke, "#e9e4df", "#aaa3a8", "#6d6470"), size=128),
        "dust": token(puffs(dust, "#ead7ae", "#c9ad7e", "#a3855a")),
        "splash": token(_splash(), size=128),
    }


def machines() -> dict[str, str]:
    """Engines and ships redrawn with few, thick parts, which survive at icon size."""

    def wheels(*centres: complex) -> str:
        return "".join(shape(oval(centre, 7.5), GOLD) + dots([centre], 2.4, INK) for centre in centres)

    def timber(path: str, width: float = 5) -> str:
        return rod(path, width, PALE_WOOD, 2)

    waves = rod("M-27 25q5-5 9 0t9 0 9 0 9 0 9 0 9 0", 4, "#6cc3e0", 1.6)
    return {
        "catapult": timber("M11 14V-12L25 14")
        + timber("M6 14L-16-12")
        + shape("M-29-19Q-28-2-11-9Z", MAIL)
        + shape(oval(-17 - 20j, 8), STONE)
        + timber("M-26 15H26", 6)
        + wheels(-15 + 21j, 16 + 21j),
        "trebuchet": timber("M-15 26L1-8 15 26M-24 26H24")
        + timber("M-21-26L20-2")
        + line("M-22-25L-23-8", 2, LINEN)
        + shape(oval(-23 - 4j, 6), STONE)
        + shape("M14-1H26L30 17H10Z", RUBY)
        + dots([1 - 12j], 3, INK),
        "bombard": group(
            shape("M-24-8Q-32 0-24 8L18 12V-12Z", BRONZE, line("M-21-4L16-7", 3, GOLD)),
            shape("M16-15H25V15H16Z", GOLD),
            line("M-8-9V9", 3),
            at=1 - 7j,
            turn=-22,
        )
        + shape("M-28 25L-20 7H10V22Z", RUBY)
        + group(engines.wheel(0, 22), at=2 + 15j, scale=0.7),
        "galley": timber("M0 10V-22", 3)
        + shape("M-22-29L25-1-15 2Q-11-14-22-29Z", WHITE, flat("M-8-21L3-14 2 1-6 1Z", RUBY))
        + shape("M-29-2Q-24 8-14 8H18L24 2 23 13 31 17 18 21H-18Q-30 14-29-2Z", PALE_WOOD)
        + waves
        + rod("M-10 14l-5 12M1 14l-5 12M12 14l-5 12", 2.4, WHITE, 1.2),
        "merchant": timber("M0 8V-28", 3)
        + shape("M-16-24H16Q23-12 17 0H-15Q-10-12-16-24Z", WHITE, flat("M-4-24H5Q11-12 6 0H-3Q2-12-4-24Z", EMERALD))
        + shape("M-29-3H-17V6H18V-2H29Q28 16 17 25H-18Q-28 16-29-3Z", PALE_WOOD, line("M-25 12Q0 17 25 12", 3, WOOD))
        + waves,
    }


def battle_signs() -> dict[str, str]:
    blade = group(gear.sword(), at=27j, scale=1.15 + 0.95j)
    leaf = shape(
        "M0 0Q-17-10-13-21Q-7-28 0-21Q7-28 13-21Q17-10 0 0Z", "#5cc262", shade("M0 0Q-17-10-13-21Q-7-28 0-21Z", 0.2)
    )
    dove = shape(
        "M-29 8L-12 4Q-24-8-20-27Q-4-22 3-6Q6-17 15-16Q22-15 22-8Q22 16-2 18L-20 24Z",
        WHITE,
        shade("M-20 24L-2 18Q16 16 20 4Q6 15-12 10Z", 0.2),
        line("M-14-14Q-10-2-2 3", 1.5),
    )
    olive = line("M25-8Q29 4 24 18", 2, "#8fd06a") + flat(oval(22 + 19j, 3, 6) + oval(29 + 8j, 2.6, 6), "#8fd06a")
    runner = rod("M4-8L-2 8 11 14 8 26M-2 8L-9 19-20 17M3-6L-9-8-14 0M4-6L13 2 21-3", 6.5, GOLD, 2) + shape(
        oval(10 - 20j, 8), SKIN
    )
    return {
        "wall": shape(
            "M-26 27V-24H-14V-14H-6V-24H6V-14H14V-24H26V27Z",
            STONE,
            shade("M-26 27V-24H-19V27Z"),
            line("M-26-4H26M-26 11H26M-10-14V-4M10-14V-4M-17-4V11M17-4V11", 1.5, LEATHER),
        )
        + shape("M-9 27V12Q0-4 9 12V27Z", LEATHER),
        "swords": "".join(group(blade, turn=turn, scale=0.74) for turn in (-43, 43)),
        "flee": group(runner, line("M-28-18H-10M-29-10H-19M-29 8H-18", 2.6, WHITE), scale=-1 + 1j),
        "white-flag": shape(
            "M-19-23Q-8-29 3-22T28-22V8Q15 15 3 8T-19 8Z", WHITE, shade("M3-22Q9-18 15-19V11Q9 12 3 8Z", 0.18)
        )
        + rod("M-21 28V-26", 4, PALE_WOOD, 2),
        "truce": dove + shape("M21-12L29-9 22-5Z", GOLD) + dots([15 - 10j], 1.8, INK) + olive,
        "moon": shape(
            "M2-27A27 27 0 1 0 26 12A22 22 0 0 1 2-27Z", "#fbe9a0", dots([-16 + 2j, -4 + 18j], 3.4, "#dfc068")
        )
        + flat(star(16 - 12j, 10) + star(26 - 24j, 5), WHITE),
        "luck": rod("M0 0Q2 18 12 27", 3, EMERALD, 2)
        + "".join(group(leaf, at=-2j, turn=turn) for turn in (45, 135, 225, 315)),
    }


def icons() -> dict[str, str]:
    pictures = {
        "light": group(gear.spear(butt=-18), at=22 + 40j, scale=0.62)
        + group(heads.capped("calm"), at=-7 + 9j, scale=0.8),
        "archer": group(rod("M-4-30V30", 1.6, WHITE, 1), rod("M-4-30Q30 0-4 30", 5.5, PALE_WOOD, 2), turn=-45)
        + group(gear.arrow(RUBY), at=-22 + 22j, turn=-45, scale=1.12),
        "heavy": group(heads.wreathed_helm("calm"), at=-1 + 4j, scale=0.9),
        "knight": group(horse.head(horse.GREY), at=-17 + 20j, scale=0.52),
        "king": group(gear.crown(), at=19j, scale=0.94 + 1.15j),
    } | {name: group(inked(2.4, picture), scale=0.95) for name, picture in (machines() | battle_signs()).items()}
    return {name: token(in_red(picture)) for name, picture in pictures.items()}
