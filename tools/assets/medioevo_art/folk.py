"""The people of the cards, on the soldiers' rig, and the tools they hold."""

from collections.abc import Callable
from dataclasses import replace

from . import heads
from .easel import blend
from .pen import (
    BRONZE,
    GOLD,
    INK,
    LINEN,
    MAIL,
    METAL,
    PALE_WOOD,
    RUBY,
    SKIN,
    STEEL,
    TEAM,
    TEAM_SHADE,
    WHITE,
    dyed,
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
)
from .soldier import LIGHT, Outfit, Pose, man

Head = Callable[[str], str]
RED, BLUE, GREEN, BROWN, OCHRE, SOOT = "#cf3434", "#3468c8", "#3f8a48", "#8a5a34", "#dc9c34", "#46405a"
STEP = Pose(near_foot=-26 - 10j, far_foot=24 - 8j, hip=-53j, lean=5)
REACH = Pose(off_hand=52 - 32j, hand=-24 - 6j)
HAIL = Pose(hand=-40 - 58j, off_hand=40 - 30j, nod=-8, mood="fierce", near_foot=-22 - 8j, far_foot=20 - 8j)
GAZE = Pose(nod=-26, lean=-6, off_hand=52 - 58j, hand=-24 - 6j)


def in_colour(drawing: str, colour: str) -> str:
    return dyed(drawing, colour, blend(colour, "#2a1838", 0.38))


def _beard(colour: str) -> str:
    return shape("M-13 4Q-4 13 8 9H23Q27 26 12 36Q-10 30-13 4Z", colour)


def _hair(colour: str) -> str:
    return shape("M-18-18Q-31 0-24 16L-12 14Q-8 0-5-16Z", colour)


def straw_hatted(mood: str) -> str:
    hat = shape("M-20-18Q-18-42 2-42T22-18Z", "#ecc868", line("M-18-24H20", 5, TEAM)) + shape(
        "M-38-11Q0-32 40-15Q0-12-38-11Z", "#ecc868"
    )
    return heads.face(mood) + _hair("#8a4a1f") + hat


def brimmed(mood: str) -> str:
    return straw_hatted(mood).replace("#ecc868", "#5c4434") + inked(1.8, shape("M8-24L1-33Q8-43 15-33Z", WHITE))


def veiled(mood: str) -> str:
    veil = shape(
        "M25-12Q22-34-4-31Q-32-28-32 8L-38 34Q-16 38-8 24Q-14 4-6-10Q8-18 25-12Z",
        WHITE,
        shade("M-30-4L-38 34-24 35Q-22 6-20-20Z", 0.16),
    )
    return heads.face(mood) + veil + line("M-22-16Q0-28 22-18", 4, TEAM)


def turbaned(mood: str) -> str:
    turban = shape(
        "M-24-6Q-38-36-4-44Q32-46 26-13Q0-18-24-6Z", WHITE, line("M-26-16Q-4-22 14-41M-24-30Q0-32 24-16", 1.8)
    )
    return heads.face(mood, _beard("#3a2c2c")) + turban + inked(2, shape(oval(12 - 25j, 5), RUBY))


def elder(mood: str) -> str:
    cap = shape("M-22-12L-28-34Q0-46 27-34L22-15Q0-20-22-12Z", TEAM_SHADE, line("M-21-16Q0-23 21-18", 4, GOLD))
    return _hair(WHITE) + heads.face(mood, _beard(WHITE)) + cap


def burgher(mood: str) -> str:
    hat = (
        shape("M-16-28Q-8-52 16-38L18-26Z", TEAM)
        + shape("M-26-24Q-44-8-38 22L-28 18Q-30 0-20-12Z", TEAM)
        + rod("M-21-18Q0-29 21-22", 12, TEAM_SHADE)
    )
    return heads.face(mood) + _hair("#4a3020") + hat


def masked(mood: str) -> str:
    scarf = shape("M-12 5Q8 9 28 3Q28 22 12 34Q-10 26-12 5Z", TEAM_SHADE)
    return heads.hooded(mood).replace(METAL, TEAM_SHADE) + scarf


def raider(mood: str) -> str:
    horns = mirrored(shape("M16-26Q32-30 28-54Q48-30 22-13Z", LINEN))
    helm = shape("M-23-11Q-22-40 1-40T24-13Z", MAIL, line("M-21-16H22M2-38V-16", 5, BRONZE))
    return horns + _hair("#d9722a") + heads.face(mood, _beard("#d9722a")) + helm


def skull(_mood: str) -> str:
    cowl = shape("M28-16Q14-42-12-36Q-40-30-34 30H18Q34 10 28-16Z", TEAM)
    bone = shape(
        "M-12-6Q-12-24 7-24T25-4Q25 8 19 10V23H-1V11Q-12 8-12-6Z",
        WHITE,
        line("M0 16H19M5 12V22M10 12V22M15 12V22", 1.6),
    )
    return cowl + bone + flat(oval(2 - 4j, 6) + oval(18 - 4j, 4.4, 6) + "M11 2L14 9H8Z", INK)


def _gown(sway: float) -> str:
    folds = flat("M-12-50Q-26-44-22-10L-32 44-16 47-10-8Z", TEAM_SHADE) + line("M4 4V46M15 4L20 44", 1.8, TEAM_SHADE)
    hem = line("M-29 41Q0 50 28 41", 5, METAL)
    return shape(f"M-12-50Q-26-44-22-10L{-32 - sway:g} 44Q0 54 31 44L21-10Q27-42 12-50Z", TEAM, folds, hem) + rod(
        "M-20-8Q0-2 19-8", 3.5, LINEN, 1.8
    )


def dressed(head: Head, holds: str = "", offers: str = "", gown: bool = False) -> Outfit:
    """`holds` is in the near hand and `offers` in the far one."""
    plain = replace(LIGHT, head=head, weapon=lambda _: holds, off_hand=lambda _: offers + shape(oval(0, 6.5), SKIN))
    return replace(plain, trunk=_gown, sleeve=TEAM, hose=TEAM) if gown else plain


def place(drawing: str, foot: complex, size: float, colour: str = RED, shadow: float = 42) -> str:
    """Stand a drawing on the ground. A negative size turns it to face left."""
    ground = shade(oval(0, shadow, 7), 0.24) if shadow else ""
    return group(ground, in_colour(drawing, colour), at=foot, scale=complex(size, abs(size)))


def figure(outfit: Outfit, pose: Pose, foot: complex, size: float, colour: str) -> str:
    return place(man(outfit, pose), foot, size, colour)


def shaft(top: float, butt: float = 50) -> str:
    return rod(f"M0 {butt:g}V{top:g}", 4.5, PALE_WOOD, 2.5)


def flame(at: complex, size: float = 1) -> str:
    """Forty high at size 1, burning upwards from `at`."""
    outline = "M0 0Q-18-2-14-20Q-11-14-8-15Q-10-30 2-42Q0-30 8-24Q11-27 11-32Q24-6 0 0Z"
    tongues = flat("M0-1Q-11-4-7-13L-3-10Q-4-20 1-27Q2-17 9-15Q12-4 0-1Z", GOLD) + flat(
        "M0-2Q-6-6 1-14Q6-5 0-2Z", WHITE
    )
    return group(inked(round(2.2 / size, 2), shape(outline, "#f06a24", tongues), colour="#8c2014"), at=at, scale=size)


PITCHFORK = shaft(-70) + rod("M-13-100V-80Q0-62 13-80V-100M0-70V-104", 3, STEEL, 2)
SCYTHE = shaft(-108, 62) + shape(
    "M-2-110Q56-128 92-78Q50-104-2-94Z", STEEL, glint("M6-108Q50-120 78-92Q46-110 6-104Z", 0.8)
)
SICKLE = shaft(-12, 10) + shape("M-2-14Q-26-26-14-48Q0-64 22-48Q2-54-6-42Q-12-28 4-16Z", STEEL)
PICK = shaft(-56, 16) + shape("M-36-40Q0-76 36-40Q0-58-36-40Z", STEEL)
AXE = shaft(-72, 30) + shape(
    "M0-66L26-78Q38-56 26-36L0-50Z", STEEL, glint("M20-74L26-77Q36-56 26-38L20-41Q28-56 20-74Z", 0.9)
)
TORCH = shaft(-34, 16) + flame(-32j, 1.1)
STAFF = (
    shaft(-78, 76)
    + shape(oval(-80j, 6), PALE_WOOD)
    + inked(2.2, shape("M8-66q-7 4-1 10q-10 16 6 17q14-4 2-17q3-8-7-10Z", OCHRE))
)
