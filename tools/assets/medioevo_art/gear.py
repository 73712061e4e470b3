"""Weapons and shields. Each is upright, with its grip at the origin."""

from .pen import (
    BRONZE,
    DARK_WOOD,
    GOLD,
    LEATHER,
    LINEN,
    METAL,
    PALE_WOOD,
    RUBY,
    STEEL,
    TEAM,
    TEAM_SHADE,
    WHITE,
    WOOD,
    dots,
    flat,
    glint,
    group,
    inked,
    line,
    oval,
    polygon,
    rod,
    shade,
    shape,
    through,
)


def spear(butt: int = 62) -> str:
    head = shape("M0-112Q13-90 4-79H-4Q-13-90 0-112Z", STEEL, shade("M0-112V-79H-4Q-13-90 0-112Z"))
    return rod(f"M0 {butt}V-80", 4, PALE_WOOD, 2.5) + rod("M-3-75H3", 5, TEAM, 2.5) + head


def sword() -> str:
    blade = shape("M-6-9V-62L0-76 6-62V-9Z", WHITE, flat("M-6-9V-62L0-76V-9Z", "#aebccb"))
    return blade + rod("M0-8V12", 4, LEATHER) + rod("M-14-11Q0-7 14-11", 4, GOLD, 2.5) + shape(oval(15j, 5), GOLD)


def lance(flutter: float, couched: bool) -> str:
    """A couched lance is held further back, and its pennon streams along it."""
    cloth = f"M0 0Q-20 {flutter - 4:.0f}-46 {4 - flutter:.0f}L-30 14-44 {26 - flutter:.0f}Q-20 {22 + flutter:.0f} 0 26Z"
    if couched:
        cloth = f"M0 0Q-22 8 {-20 - flutter / 2:.0f} 56L-12 42-7 58 0 30Z"
    pennon = group(shape(cloth, TEAM), at=-126j)
    bands = "".join(
        polygon(-3 + y * 1j, 3 + (y - 5) * 1j, 3 + (y - 14) * 1j, -3 + (y - 9) * 1j) for y in range(-20, -120, -20)
    )
    shaft = shape("M-4 52L-5-10-3-130H3L5-10 4 52Z", METAL, flat(bands, TEAM))
    point, guard = shape("M0-152L6-134 0-127-6-134Z", STEEL), shape("M-12-7L-4-20H4L12-7Z", STEEL)
    return group(pennon, shaft, point, at=-14j if couched else 0) + guard


def arrow(feathers: str = WHITE) -> str:
    """Points right, from its nock at the origin."""
    fletching = shape("M0-6H10L17 0 10 6H0L4 0Z", feathers)
    return inked(1.8, fletching, rod("M3 0H50", 2, PALE_WOOD, 1.5), shape("M46-5L59 0 46 5 48 0Z", STEEL))


def longbow(draw: float) -> str:
    """Shoots to the right. `draw` is how far behind the grip the string is pulled, or 0 at rest."""
    tip = complex(-17 - draw * 0.2, -72 + draw * 0.13)
    string = through(tip, -draw or tip.real, tip.conjugate())
    stave = f"M{tip.real:.0f} {tip.imag:.0f}Q0-42 0 0Q0 42 {tip.real:.0f} {-tip.imag:.0f}"
    nocked = group(arrow(), at=-draw - 2, scale=1.3) if draw else ""
    return rod(string, 1.4, LINEN, 0.8) + rod(stave, 5, PALE_WOOD, 2.6) + line("M0-10V10", 5, LEATHER) + nocked


def quiver() -> str:
    feathers = "".join(group(shape("M-4 0V-16L0-12 4-16V0Z", WHITE), at=x - 26j, turn=x * 2) for x in (-6, 6, 0))
    return inked(2.2, feathers) + shape("M-10-26H10L8 26Q0 32-8 26Z", LEATHER, line("M-9-19H9M-8 16H8", 4, BRONZE))


def buckler() -> str:
    quarters = flat("M0 0V-21A18 21 0 0 1 18 0ZM0 0V21A18 21 0 0 1-18 0Z", METAL)
    face = shape(oval(0, 18, 21), TEAM, quarters, shade("M-9-18A18 21 0 0 0 12 16Q-16 14-9-18Z"))
    return shape(oval(-2, 21, 24), WOOD) + inked(2, face, shape(oval(1, 6), STEEL)) + dots([2 - 2j], 2, WHITE)


def heater() -> str:
    outline = "M-24-28Q0-34 24-28Q27 16 0 36Q-27 16-24-28Z"
    return shape(
        outline,
        TEAM,
        flat("M-24-28L-15-30Q-17 12 6 31L0 36Q-27 16-24-28Z", TEAM_SHADE),
        flat("M-22 3L0-19 22 3 17 15 0-3-17 15Z", METAL),
        line("M-22 3L0-19 22 3M17 15L0-3-17 15", 1.5),
        glint("M8-28L20-26V-8Q17-22 8-28Z"),
        dots([-14 - 20j, 14 - 20j, 16j], 3.2, METAL),
    )


def crown() -> str:
    points = shape(
        "M-21 0L-27-27-13-15-1-33 11-15 26-27 21 0Q0-4-21 0Z", GOLD, flat("M-21 0L-27-27-13-15-11-2Z", BRONZE)
    )
    pearls = "".join(shape(oval(tip, 3.5), WHITE) for tip in (-27 - 28j, -1 - 34j, 26 - 28j))
    return points + inked(2, pearls) + line("M-22-7Q0-11 22-7", 1.5, DARK_WOOD) + dots([-1 - 16j], 3.6, RUBY)
