"""The rig of a man, on foot or in the saddle, and what each kind of piece wears."""

from collections.abc import Callable
from dataclasses import dataclass

from . import gear, heads
from .pen import (
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    LEATHER,
    LINEN,
    MAIL,
    METAL,
    SKIN,
    STEEL,
    TEAM,
    TEAM_SHADE,
    WHITE,
    box,
    dots,
    flat,
    glint,
    group,
    inked,
    joint,
    line,
    oval,
    rod,
    shape,
    star,
    through,
    turned,
)

LEG_BONE, ARM_BONE = 25, 21
NEAR_SHOULDER, FAR_SHOULDER, HEAD = -13 - 38j, 14 - 37j, 4 - 70j


@dataclass(frozen=True)
class Pose:
    """Feet are placed from the ground's origin; hands from the hip, leaning with the trunk."""

    hip: complex = -56j
    lean: float = 0
    nod: float = 0
    near_foot: complex = -15 - 8j
    far_foot: complex = 15 - 8j
    toes: float = 0
    hand: complex = -27 - 12j
    off_hand: complex = 29 - 16j
    aim: float = 0
    off_aim: float = 0
    draw: float = 0
    sway: float = 0
    mood: str = "calm"


@dataclass(frozen=True)
class Outfit:
    head: Callable[[str], str]
    trunk: Callable[[float], str]
    sleeve: str
    hose: str
    boot: str
    glove: str
    weapon: Callable[[Pose], str]
    off_hand: Callable[[Pose], str]
    back: Callable[[float], str] = lambda sway: ""


def _coat(width: float, hem: float, sway: float, *details: str) -> str:
    rear, front = -width - 4 - sway, width + 4 - sway / 2
    flank = f"M-12-50Q{-width - 4}-46 {-width}-20L{3 - width}-6 {rear:.0f} {hem}"
    outline = f"{flank}Q0 {hem + 9} {front:.0f} {hem}L{width - 2}-6Q{width + 6}-42 12-50Z"
    shadow = flat(f"{flank}L{rear + 15:.0f} {hem + 3}L{13 - width}-8Z", TEAM_SHADE)
    trim = line(f"M{rear + 3:.0f} {hem - 2}Q0 {hem + 6} {front - 3:.0f} {hem - 2}", 4.5, METAL)
    belt = rod(f"M{4 - width}-6Q0-2 {width - 3}-6", 4, LEATHER, 1.8) + inked(1.6, shape(box(3, -8, 8, 8), GOLD))
    return shape(outline, TEAM, shadow, trim, *details) + belt


def _tunic(sway: float) -> str:
    quilting = line("M-2-44V-10M9-44Q12-26 9-10M0 2V13M12 2L14 12", 1.6, TEAM_SHADE)
    return _coat(20, 16, sway, quilting)


def _jerkin(sway: float) -> str:
    cape = shape("M-14-52L-26-34-16-35-12-26-4-32 3-24 9-32 17-27 18-35 25-36 14-52Z", TEAM)
    return _coat(18, 14, sway, line("M-16-10L14-38", 5, LEATHER)) + inked(2.6, cape)


def _surcoat(sway: float) -> str:
    hauberk = shape("M-24 0L-27 29Q0 35 28 29L24 0Z", MAIL, dots([x + 29j for x in range(-20, 25, 6)], 1.2, IRON))
    badge = flat(star(1 - 26j, 12), METAL) + line("M4 2V22", 2, TEAM_SHADE) + glint("M12-44Q22-38 21-24Q18-36 12-44Z")
    return hauberk + _coat(25, 20, sway, badge) + shape("M-19-50Q2-58 21-50Q20-38 2-38Q-16-38-19-50Z", MAIL)


def _robe(sway: float) -> str:
    ermine = shape("M-18-54Q-34-44-29-30Q-12-26 3-38Q16-28 27-36Q26-50 14-54Z", WHITE)
    return _coat(24, 18, sway, flat(star(4 - 20j, 11), METAL)) + ermine + line("M-23-38v3M-14-38v3M20-41v3", 2.6)


def _cloak(sway: float) -> str:
    tip, corner = complex(-72 - 2 * sway, 8 - 4 * sway), complex(-30 - 2 * sway, 26 - 2 * sway)
    hem = through(tip, (tip + corner) / 2 + 5j, corner)
    outline = f"{hem}L0 0V-50Q-36-56 {tip.real:.0f} {tip.imag:.0f}Z"
    return shape(outline, TEAM, flat(through(-16 - 44j, (tip + corner) / 2, corner, 0), TEAM_SHADE)) + (
        rod(hem, 8, WHITE, 2.6) + dots([tip + (corner - tip) * share + 2j for share in (0.15, 0.5, 0.85)], 1.7, INK)
    )


LIGHT = Outfit(heads.capped, _tunic, LINEN, "#b99a62", LEATHER, SKIN, lambda _: gear.spear(), lambda _: gear.buckler())
ARCHER = Outfit(
    heads.hooded,
    _jerkin,
    "#a9773f",
    "#5d6b3a",
    DARK_WOOD,
    SKIN,
    lambda _: "",
    lambda pose: gear.longbow(pose.draw) + shape(oval(0, 6.5), SKIN),
    lambda _: group(gear.quiver(), at=-27 - 22j, turn=-28),
)
HEAVY = Outfit(heads.wreathed_helm, _surcoat, MAIL, MAIL, IRON, STEEL, lambda _: gear.sword(), lambda _: gear.heater())
KNIGHT = Outfit(
    heads.plumed_helm,
    _surcoat,
    MAIL,
    MAIL,
    IRON,
    STEEL,
    lambda pose: gear.lance(pose.sway, pose.aim > 60),
    lambda _: gear.heater(),
)
KING = Outfit(
    heads.crowned,
    _robe,
    GOLD,
    MAIL,
    IRON,
    WHITE,
    lambda _: group(gear.sword(), scale=1.1),
    lambda _: shape(oval(0, 7), WHITE),
    _cloak,
)


def _limb(root: complex, tip: complex, bone: float, bend: int, width: float, colour: str) -> str:
    middle = joint(root, tip, bone, bend)
    limb = rod(through(root, middle, tip), width, colour)
    limb += line(through(*(point - width * 0.3 for point in (root, middle, tip))), width * 0.36, INK, 0.2)
    if colour == MAIL:
        rings = [start + (middle - start) * share + 1.5 for start in (root, tip) for share in (0.3, 0.6)]
        limb += dots(rings, 1.2, IRON) + inked(2, shape(oval(middle + bend, 6), STEEL))
    return limb


def _leg(outfit: Outfit, hip: complex, foot: complex, toes: float) -> str:
    boot = shape("M-8-9H7L8-3Q19-1 20 7H-9Z", outfit.boot, glint("M7-1Q15 0 16 3H7Z", 0.3))
    return _limb(hip, foot, LEG_BONE, 1, 13, outfit.hose) + group(boot, at=foot, turn=toes)


def man(outfit: Outfit, pose: Pose, mounted: bool = False) -> str:
    def leg(side: float, foot: complex) -> str:
        trailing = min(55, max(0, -foot.imag - 8) * 3) if foot.real < pose.hip.real - 8 and not mounted else 0
        return _leg(outfit, pose.hip + turned(side, pose.lean), foot, pose.toes + trailing)

    # A man on his back hides what he wears there.
    behind = outfit.back(pose.sway) if pose.lean > -70 else ""
    behind += _limb(FAR_SHOULDER, pose.off_hand, ARM_BONE, -1, 11, outfit.sleeve)
    # The near arm foreshortens as the hand comes in, so that the elbow never juts.
    near_bone = min(ARM_BONE, abs(pose.hand - NEAR_SHOULDER) / 2 + 3)
    front = (
        outfit.trunk(pose.sway)
        + group(outfit.off_hand(pose), at=pose.off_hand, turn=pose.off_aim)
        + group(outfit.head(pose.mood), at=HEAD, turn=pose.nod)
        + _limb(NEAR_SHOULDER, pose.hand, near_bone, -1, 11, outfit.sleeve)
        + group(outfit.weapon(pose), at=pose.hand, turn=pose.aim - pose.lean)
        + shape(oval(pose.hand, 7), outfit.glove)
    )
    legs = ("" if mounted else leg(8, pose.far_foot)) + leg(-8, pose.near_foot)
    return group(behind, at=pose.hip, turn=pose.lean) + legs + group(front, at=pose.hip, turn=pose.lean)
