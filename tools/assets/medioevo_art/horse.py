"""The rig of a caparisoned horse."""

from dataclasses import dataclass
from itertools import pairwise

from .pen import (
    DARK_WOOD,
    GOLD,
    INK,
    LEATHER,
    METAL,
    STEEL,
    TEAM,
    TEAM_SHADE,
    WHITE,
    dots,
    flat,
    glint,
    group,
    inked,
    joint,
    line,
    oval,
    rod,
    shade,
    shape,
    star,
    through,
    turned,
    xy,
)

SADDLE = -6 - 42j
WITHERS = 42 - 14j
BONE = 39


@dataclass(frozen=True)
class Coat:
    hide: str
    far_hide: str
    hair: str


BAY = Coat("#9a5a2e", "#683a20", "#3d2418")
GREY = Coat("#f3eee2", "#b9b2b0", "#e3cf9f")


@dataclass(frozen=True)
class Gait:
    """Hooves are far hind, far fore, near hind and near fore, placed from the ground's origin."""

    body: complex = -10 - 94j
    pitch: float = 0
    neck: float = 0
    hooves: tuple[complex, ...] = (-48 - 9j, 48 - 9j, -70 - 9j, 30 - 9j)
    wind: float = 0
    ripple: float = 0
    asleep: bool = False

    def carries(self, point: complex) -> complex:
        return self.body + turned(point, self.pitch)


def _leg(gait: Gait, hoof: complex, fore: bool, colour: str) -> str:
    root = gait.carries(46 + 8j if fore else -50 + 8j)
    knee = joint(root, hoof, BONE, 1 if fore else -1)
    shin = (hoof - knee) / abs(hoof - knee)
    thigh, cannon = through(root, knee), through(knee, hoof)
    leg = line(thigh, 24) + line(cannon, 18) + line(thigh, 18, colour) + line(cannon, 12, colour)
    foot = shape("M-9 0H10L13 8H-10Z", "#4a3c3a") + inked(2.4, shape("M-7-11H7L11 1 4-1 0 2-5-1-11 2Z", WHITE))
    return leg + group(foot, at=hoof, turn=0 if hoof.imag > -11 else -70 * shin.real)


def head(coat: Coat, asleep: bool = False) -> str:
    """The neck and head, from the withers."""
    mane = shape("M40-78Q18-88 8-74L12-71Q-6-68-9-54L-3-53Q-20-44-19-30L-12-32Q-26-20-24-8L10-20Z", coat.hair)
    neck = shape(
        "M-22-4Q-6-66 32-74L50-44Q34-26 30 20Z",
        TEAM,
        flat("M44-50L50-44Q34-26 30 20L12 12Q22-34 44-50Z", TEAM_SHADE),
        glint("M-4-36Q6-60 24-66Q8-54 0-34Z"),
    )
    skull = shape(
        "M26-70Q44-84 58-66L84-34Q90-20 76-16Q66-14 60-26Q52-34 42-34Q22-42 26-70Z",
        coat.hide,
        shade("M27-56Q28-40 42-34Q52-34 60-26Q66-14 76-16Q64-26 60-36Q36-38 27-56Z"),
        shade("M76-44L84-34Q90-20 76-16Q66-14 61-25Z", 0.18),
    )
    ear = shape("M28-68Q22-84 28-95Q40-86 40-74Z", coat.hide)
    chanfron = inked(2.2, shape("M42-78Q54-77 61-66L79-43 72-41 56-62 42-68Z", STEEL))
    bridle = line("M75-42L61-28M63-31L34-62", 3.4, GOLD) + line("M70-21L78-21", 1.8) + dots([79 - 30j], 2.2, INK)
    eye = line("M46-56Q50-51 56-54", 2.4) if asleep else dots([50 - 57j], 5, WHITE) + dots([51.5 - 57j], 3.2, INK)
    return mane + neck + skull + ear + chanfron + bridle + eye


def _caparison(gait: Gait) -> str:
    drop = min(46, -gait.body.imag - 6)
    across = (70, 50, 30, 10, -12, -34, -56, -78)
    lift = (0, -1, 4, 16, 14, 2, -1, 0)
    hem = [
        complex(x - gait.wind, drop - up - gait.wind * 0.4 + gait.ripple * (-1) ** (index // 2))
        for index, (x, up) in enumerate(zip(across, lift, strict=True))
    ]
    scallops = "".join(f"Q{xy((start + end) / 2 + 11j)} {xy(end)}" for start, end in pairwise(hem))
    outline = f"M-74-8Q-72-38-42-37Q-6-28 30-38Q70-36 73 0L{xy(hem[0])}{scallops}Z"
    folds = "".join(through(hem[index] - 2j, complex(across[index] + 3, 4), hem[index] + 9) for index in (1, 2, 5, 6))
    rump = f"M-74-8Q-73-26-62-33Q-68 0 {xy(hem[-1] + 13 + 3j)}L{xy(hem[-1])}Z"
    border = line(f"M{xy(hem[0] - 2)}{scallops}", 7, METAL)
    badges = inked(1.6, shape(star(-48 - 8j, 17) + star(52 + 4j, 14), METAL))
    return shape(
        outline,
        TEAM,
        flat(folds + rump, TEAM_SHADE),
        glint("M-60-29Q-46-37-28-31Q-46-31-58-24Z"),
        group(border, at=-3j),
        badges,
    )


def horse(coat: Coat, gait: Gait) -> str:
    colours = (coat.far_hide, coat.far_hide, coat.hide, coat.hide)
    legs = "".join(_leg(gait, hoof, index % 2 == 1, colours[index]) for index, hoof in enumerate(gait.hooves))
    tail = shape(
        "M4-2Q-24-14-29 16Q-30 38-40 52Q-26 52-20 42L-18 56Q-2 38-8 16Q-6 8 4 8Z",
        coat.hair,
        line("M-12 2Q-22 14-21 34", 1.6, INK, 0.5),
    )
    saddle = shape("M-32-32H22L19 2Q-4 10-29 2Z", METAL) + shape(
        "M-34-54Q-26-56-24-42Q-6-36 12-42Q14-54 22-50L20-28Q-6-18-32-28Z", LEATHER
    )
    bit = WITHERS + turned(64 - 27j, gait.neck)
    rein = rod(f"M{xy(bit)}Q{xy(bit - 36 + 22j)} 20-44", 2, DARK_WOOD, 1.2) + inked(1.6, shape(oval(bit, 3.5), GOLD))
    body = (
        group(tail, at=-70 - 24j, turn=gait.wind * 4.5 + gait.ripple * 3 + 20 * gait.asleep),
        group(head(coat, gait.asleep), at=WITHERS, turn=gait.neck),
        _caparison(gait),
        saddle,
        rein,
    )
    return legs + group(*body, at=gait.body, turn=gait.pitch)
