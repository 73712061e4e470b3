"""Faces and headgear, each centred on the origin and looking right."""

from .gear import crown
from .pen import (
    BLUSH,
    BRONZE,
    GOLD,
    INK,
    MAIL,
    METAL,
    SKIN,
    STEEL,
    TEAM,
    TEAM_SHADE,
    WHITE,
    dots,
    flat,
    glint,
    group,
    inked,
    line,
    oval,
    shade,
    shape,
)

_OPEN_EYES = flat(oval(4 - 1j, 4.4, 4.6) + oval(17 - 1j, 3.2, 4.4), WHITE) + dots([5.5 - 1j, 18 - 1j], 2.6, INK)
_EYES = {
    "calm": _OPEN_EYES + line("M-1-8L9-6M15-6L21-8", 2.6),
    "fierce": _OPEN_EYES + line("M-1-9L10-4M14-4L21-8", 3.2),
    "hurt": line("M0-5L8-1 0 2M21-5L15-1 21 2", 2.4),
    "out": line("M0-1Q4 3 9-1M14-1Q17 3 20-1", 2.4),
    "glad": line("M0 0Q4-7 9 0M14 0Q17-7 20 0", 2.4),
}
_SHOUT = flat("M4 12Q11 10 18 12Q17 21 11 21Q5 21 4 12Z", "#5a1616") + line("M7 12.5H15", 2, WHITE)
_MOUTHS = {"calm": line("M5 14Q10 17 16 15"), "out": flat(oval(11 + 16j, 3), INK)}


def face(mood: str, beard: str = "") -> str:
    skin = shape(
        "M-20-6Q-20-24 1-24Q23-24 23-4Q25 24 5 24Q-20 24-20-6Z",
        SKIN,
        flat("M-20-6Q-20 24 5 24Q-11 16-10-14Z", "#dc9f74"),
        dots([-1 + 8j], 4.5, BLUSH),
    )
    nose = inked(2.2, shape("M13 0Q27 2 27 7Q26 11 14 9", "#f0ac84"))
    return skin + beard + _EYES[mood] + _MOUTHS.get(mood, _SHOUT) + nose


def capped(mood: str) -> str:
    hair = shape("M-20-14Q-30 4-23 16L-17 12-12 15Q-8 0-5-12Z", "#8a4a1f")
    cap = shape(
        "M-22-14Q-25-38-2-42Q14-47 20-38Q21-33 16-31Q23-24 23-15Z",
        TEAM,
        flat("M-22-14Q-25-38-2-42Q-14-32-11-15Z", TEAM_SHADE),
        glint("M2-39Q12-43 16-37Q8-38 2-34Z"),
    )
    return face(mood) + hair + cap + shape("M-24-17Q0-24 25-19V-12Q0-16-24-8Z", BRONZE)


def hooded(mood: str) -> str:
    back = shape(
        "M27-14Q18-36-6-33Q-26-34-40-22Q-52-12-50 10Q-42-6-29-8Q-31 22-8 28H14Q29 16 27-14Z",
        TEAM,
        flat("M-50 10Q-42-6-29-8Q-31 22-8 28H6Q-22 14-21-16Q-42-20-50 10Z", TEAM_SHADE),
    )
    goatee = inked(2, shape("M3 20Q11 23 19 18Q19 29 13 33Q6 29 3 20Z", "#c96a22"))
    brim = shape(
        "M31-13Q20-37-6-33Q-22-24-21 0Q-19 20-4 27Q-13 10-8-6Q2-19 31-13Z", TEAM, glint("M0-30Q16-30 23-19Q12-26-3-25Z")
    )
    feather = inked(2.4, shape("M-9-22Q-30-28-30-50Q-10-44-9-22Z", METAL))
    return back + group(face(mood, goatee), at=1 + 1j, scale=0.94) + brim + feather


def great_helm(mood: str) -> str:
    steel = shape(
        "M-22-26Q0-35 23-26L27-4 25 22Q4 30-23 21Q-26-2-22-26Z",
        STEEL,
        flat("M-22-26L-11-30Q-15 0-10 25L-23 21Q-26-2-22-26Z", MAIL),
        glint("M-5-28L2-29 0-14H-7Z", 0.9),
    )
    cross = inked(1.8, shape("M-12-12H10V-29L17-28 18-12H26L27 1H19L18 24 11 25V1H-12Z", GOLD))
    eyes = dots([5 - 5.5j, 22 - 5.5j], 1.7, WHITE) if mood != "out" else ""
    breaths = dots([-2 + 9j, 4 + 9j, -2 + 16j, 4 + 16j, 22 + 9j, 22 + 15j], 1.4, INK)
    return steel + cross + line("M-6-5.5H9M20-5.5H25", 5.4) + eyes + breaths


def wreathed_helm(mood: str) -> str:
    wreath = shape(
        "M-25-29Q0-41 25-29L25-22Q0-31-25-20Z", TEAM, line("M-12-32L-15-25M2-34L-1-28M16-31L13-26", 4, METAL)
    )
    return great_helm(mood) + wreath


def plumed_helm(mood: str) -> str:
    upper = shape(
        "M4-30Q14-62-14-62Q-38-62-48-38Q-36-46-28-44Q-42-34-42-18Q-26-38-6-30Z",
        TEAM,
        flat("M-28-44Q-42-34-42-18Q-26-38-6-30Q-10-48-28-44Z", TEAM_SHADE),
        line("M0-36Q2-56-20-54", 3.5, METAL),
    )
    return upper + wreathed_helm(mood)


def crowned(mood: str) -> str:
    hair = shape(
        "M-18-18Q-32-4-30 14Q-34 24-22 25Q-8 22-7-14Z", WHITE, shade("M-18-18Q-32-4-30 14Q-34 24-22 25Q-24 4-18-18Z")
    )
    beard = shape(
        "M-11 3Q-4 13 8 9H23Q29 26 15 43Q12 36 7 40Q4 33-2 35Q-13 22-11 3Z",
        WHITE,
        shade("M-11 3Q-13 22-2 35Q4 33 7 40Q-5 22-6 8Z", 0.2),
    )
    return hair + face(mood, beard) + group(crown(), at=1 - 12j, turn=-4, scale=1.05)
