"""Siege engines: at rest, then straining, loosing, overshooting and settling."""

from .flags import pennant
from .gear import heater
from .pen import (
    BRONZE,
    DARK_STONE,
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    LINEN,
    METAL,
    PALE_WOOD,
    STEEL,
    STONE,
    TEAM,
    TEAM_SHADE,
    WHITE,
    WOOD,
    box,
    dots,
    flat,
    glint,
    group,
    inked,
    line,
    oval,
    polar,
    polygon,
    puffs,
    rod,
    shade,
    shape,
    star,
    through,
    xy,
)


def beam(start: complex, end: complex, width: float = 13, colour: str = WOOD) -> str:
    side = (end - start) / abs(end - start) * 0.5j * width
    grain = line(through(start * 0.8 + end * 0.2 - side * 0.4, start * 0.4 + end * 0.6 - side * 0.4), 1.8, PALE_WOOD)
    dark = shade(polygon(start + side, end + side, end + side * 0.3, start + side * 0.3))
    inset = (end - start) / abs(end - start) * 7
    plank = shape(polygon(start - side, end - side, end + side, start + side), colour, dark, grain)
    return plank + dots([start + inset, end - inset], 2, INK)


def wheel(centre: complex, radius: float, turn: float = 0) -> str:
    spokes = "".join(through(polar(radius - 4, angle), -polar(radius - 4, angle)) for angle in (0, 60, 120))
    rim = rod(oval(0, radius - 6), 7, PALE_WOOD, 2.6)
    return group(rod(spokes, 4, WOOD, 2), rim, shape(oval(0, radius * 0.26), IRON), at=centre, turn=turn)


def boulder() -> str:
    return shape(
        "M-15-4L-8-14 6-15 15-5 14 8 3 16-11 12Z",
        STONE,
        flat("M-15-4L-5 5 6 8 14 8 3 16-11 12Z", DARK_STONE),
        glint("M-5-11L5-12 10-5 1-7Z", 0.7),
    )


def cannonball() -> str:
    return shape(oval(0, 12), IRON, shade("M-10-6A12 12 0 0 0 8 9Q-8 8-10-6Z", 0.5), dots([4 - 4j], 3, STEEL))


def _pile(shot: str, at: complex, size: float) -> str:
    return "".join(group(shot, at=at + size * place) for place in (-1 - 1j, 1 - 1j, -2.6j))


def catapult(swing: float, loaded: bool, kick: float = 0) -> str:
    cup = shape("M2-164Q-26-160-24-138Q-22-118 2-116Z", IRON, glint("M-4-158Q-18-154-19-142Q-14-152-4-153Z"))
    stone = group(boulder(), at=10 - 140j, scale=1.15) if loaded else ""
    arm = beam(10j, -122j, 14, PALE_WOOD) + line("M-6-60H6M-6-100H6", 9, TEAM) + stone + cup
    pivot = 8 - 50j
    rope = rod(through(pivot + polar(92, swing), -84 - 48j), 2, LINEN, 1.4) if swing < -60 else ""
    hoarding = shape(
        "M44-120L106-52H44Z", TEAM, flat("M44-120L56-106V-52H44Z", TEAM_SHADE), flat(star(70 - 70j, 13), METAL)
    )
    frame = (
        group(pennant(kick, 48), at=44 - 148j),
        rope,
        group(arm, at=pivot, turn=swing),
        hoarding,
        beam(112 - 44j, 42 - 126j, 11),
        beam(40 - 40j, 40 - 150j, 16),
        shape(oval(30 - 134j, 11, 16), LINEN),
        beam(-116 - 40j, 122 - 40j, 22),
        line("M-40-40H50", 9, TEAM),
        shape(oval(pivot, 15), LINEN),
        line(oval(pivot, 8), 1.8),
        dots([pivot], 4, IRON),
        wheel(-76 - 28j, 28, kick * 9),
        wheel(84 - 28j, 28, kick * 9),
    )
    return group(*frame, at=-kick)


def bombard(recoil: float, blast: float, fuse: bool = False) -> str:
    hoops = "".join(shape(box(x, -half, 9, 2 * half), IRON) for x, half in ((-58, 24), (-20, 28), (22, 30)))
    barrel = shape(
        "M-76-16Q-90 0-76 16L-40 21-34 25 70 28V-28L-34-25-40-21Z",
        BRONZE,
        shade("M-82 6L70 12V28L-34 25-76 16Z"),
        line("M-70-9L-38-13 64-17", 5, GOLD),
    )
    muzzle = shape("M62-33H78Q86 0 78 33H62Q68 0 62-33Z", BRONZE, glint("M68-28H76L78-10H70Z"))
    spark = inked(1.6, shape(star(-70 - 38j, 13, 7), GOLD)) if fuse else ""
    flash = ""
    if blast == 1:
        flash = (
            inked(2.4, shape(star(114, 44, 9, 0.55), "#f2802b"))
            + flat(star(110, 27, 7, 0.55), GOLD)
            + dots([104], 10, WHITE)
        )
    elif blast:
        cloud = [(104 - 4j, 20), (126 - 20j, 22), (128 + 10j, 18), (106 - 34j, 15)]
        flash = puffs([(centre - (1 - blast) * 26j, radius * blast) for centre, radius in cloud], WHITE, "#bdb6b4")
    gun = group(line("M-62-20Q-60-32-70-36", 3), spark, barrel, hoops, muzzle, flash, at=4 - 92j, turn=-14 - recoil / 4)
    cheek = shape(
        "M-112-12L-104-44-52-52-44-70H40L58-34 52-24Z",
        TEAM,
        flat("M-112-12L-109-25 56-38 52-24Z", TEAM_SHADE),
        dots([-92 - 36j, -70 - 39j, -48 - 43j, -30 - 60j], 3.4, METAL),
    )
    carriage = gun + cheek + wheel(-88 - 19j, 19, -recoil * 3) + wheel(16 - 38j, 38, -recoil * 2)
    return group(carriage, at=-recoil) + _pile(cannonball(), 92, 12)


def trebuchet(swing: float, sling: float, loaded: bool, rock: float = 0) -> str:
    pivot = 22 - 178j
    tip, butt = pivot + polar(164, swing), pivot - polar(58, swing)
    pouch = tip + polar(44, sling)
    shot = group(boulder(), at=pouch) if loaded else shape(oval(pouch, 8, 5), DARK_WOOD)
    weight = shape(
        "M-26 22H26L38 78Q0 92-38 78Z",
        TEAM,
        flat("M-26 22H-14L-22 83-38 78Z", TEAM_SHADE),
        line("M-27 29H27M-35 73Q0 85 35 73", 5, METAL),
    )
    cords = rod(f"M{xy(pouch - 6)}L{xy(tip)} {xy(pouch + 6)}", 1.6, LINEN, 1.2)
    return "".join(
        (
            beam(-40 - 14j, pivot + 8, 11, DARK_WOOD),
            beam(118 - 14j, pivot + 8, 11, DARK_WOOD),
            group(pennant(rock, 50), at=pivot),
            cords,
            shot,
            beam(butt, tip, 14, PALE_WOOD),
            line(through(pivot + polar(112, swing), pivot + polar(140, swing)), 10, TEAM),
            group(rod("M-20 24L0 0 20 24", 5, IRON), weight, at=butt, turn=rock),
            beam(-62 - 14j, pivot, 15),
            beam(100 - 14j, pivot, 15),
            beam(-42 - 62j, 84 - 62j, 12),
            beam(-136 - 11j, 138 - 11j, 20),
            shape(oval(pivot, 12), IRON),
            dots([pivot], 4, GOLD),
            wheel(-46 - 44j, 24, swing),
            group(heater(), at=22 - 52j, scale=0.8),
            _pile(boulder(), 146, 14),
        )
    )


def engines() -> dict[str, dict[str, list[str]]]:
    return {
        "catapult": {
            "idle": [catapult(-72, True)],
            "fire": [
                catapult(-80, True, -1),
                catapult(-40, True, 2),
                catapult(8, False, 7),
                catapult(-8, False, 3),
                catapult(-42, False),
            ],
        },
        "bombard": {
            "idle": [bombard(0, 0)],
            "fire": [bombard(0, 0, True), bombard(-3, 0, True), bombard(16, 1), bombard(24, 0.95), bombard(8, 0.6)],
        },
        "trebuchet": {
            "idle": [trebuchet(-128, 160, True)],
            "fire": [
                trebuchet(-106, 195, True, 4),
                trebuchet(-54, 268, True, 8),
                trebuchet(4, 40, False, -6),
                trebuchet(30, 110, False, -12),
                trebuchet(-24, 170, False, 6),
            ],
        },
    }
