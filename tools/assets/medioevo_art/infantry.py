"""The poses of men on foot."""

import math
from dataclasses import replace

from .soldier import ARCHER, HEAVY, LIGHT, Outfit, Pose, man

BREATH = (0, 1.3, 2.6, 1.3)
# One foot's round: it lands ahead, pushes back, kicks up behind and swings through.
STRIDE = (30 - 11j, 4 - 8j, -26 - 12j, -36 - 30j, -10 - 30j, 26 - 28j)
STRIDE_BOB = (0, 3, -5)

LUNGE = Pose(hip=8 - 49j, lean=16, nod=-10, near_foot=-28 - 8j, far_foot=34 - 8j, mood="fierce", sway=4)
WIND_UP = Pose(hip=-8 - 53j, lean=-9, nod=7, near_foot=-24 - 8j, far_foot=18 - 8j, mood="fierce")
ARCHER_AIM = replace(WIND_UP, lean=-14, nod=-10, off_hand=58 - 46j, off_aim=-14)

ATTACKS = {
    "light": [
        replace(WIND_UP, hand=-28 - 20j, aim=62),
        replace(WIND_UP, hip=-12 - 51j, hand=-36 - 20j, aim=86),
        replace(LUNGE, hip=-2 - 49j, near_foot=-38 - 8j, far_foot=28 - 8j, hand=1 - 20j, off_hand=30 - 34j, aim=88),
        replace(LUNGE, hip=-3 - 53j, lean=7, far_foot=24 - 8j, hand=-10 - 14j, aim=72),
    ],
    "heavy": [
        replace(WIND_UP, hand=-36 - 52j, aim=-18),
        replace(WIND_UP, lean=-14, hand=-29 - 74j, aim=-52),
        replace(LUNGE, hand=24 - 38j, off_hand=24 - 8j, aim=84),
        replace(LUNGE, lean=20, hand=16 - 14j, off_hand=30 - 22j, aim=122),
    ],
    "archer": [
        replace(ARCHER_AIM, lean=-5, nod=-3, off_hand=54 - 36j, off_aim=-8, hand=26 - 32j, draw=28, mood="calm"),
        replace(ARCHER_AIM, hand=9 - 34j, draw=50),
        replace(ARCHER_AIM, hand=-30 - 42j, off_hand=61 - 47j, sway=3),
        replace(ARCHER_AIM, lean=-6, hand=-32 - 24j, off_hand=54 - 34j, off_aim=-4, mood="calm"),
    ],
}


def _running(carry: Pose, frame: int) -> Pose:
    swing = math.cos(frame * math.tau / 6)
    return replace(
        carry,
        hip=complex(-4, -54 + STRIDE_BOB[frame % 3]),
        lean=12,
        nod=-8,
        mood="fierce",
        sway=4 + 2 * swing,
        near_foot=STRIDE[frame] - 8,
        far_foot=STRIDE[(frame + 3) % 6],
        hand=carry.hand - 7 * swing,
        off_hand=carry.off_hand + 3 * swing,
        aim=carry.aim + 3 * swing,
    )


FALL = [
    Pose(-2 - 54j, -22, -14, -18 - 8j, 26 - 20j, -15, -34 - 30j, 48 - 32j, -30, 8, mood="hurt"),
    Pose(14 - 48j, -52, -12, 36 - 14j, 58 - 44j, -50, -26 - 20j, 48 - 36j, -57, 0, mood="hurt"),
    Pose(28 - 32j, -82, 12, 72 - 36j, 66 - 60j, -80, -4 - 4j, 36 - 24j, -76, 0, mood="hurt"),
    Pose(30 - 26j, -82, 22, 78 - 10j, 68 - 14j, -70, -8 - 2j, 20 - 14j, -90, 4, sway=-5, mood="out"),
]


def _poses(name: str, rest: Pose, carry: Pose, cheer: Pose) -> dict[str, list[Pose]]:
    jump = replace(cheer, hip=-63j, near_foot=-17 - 17j, far_foot=19 - 20j, hand=cheer.hand - 5j, aim=cheer.aim + 8)
    return {
        "idle": [
            replace(rest, hip=rest.hip + dip * 1j, nod=dip, hand=rest.hand - dip * 0.6j, aim=rest.aim + sway, sway=sway)
            for dip, sway in zip(BREATH, (0, 1, 0, -1), strict=True)
        ],
        "run": [_running(carry, frame) for frame in range(6)],
        "attack": ATTACKS[name],
        "hit": [replace(FALL[0], hip=-8 - 53j, lean=-15, far_foot=18 - 11j, near_foot=-26 - 8j, aim=-22)],
        "fall": FALL,
        "cheer": [replace(cheer, hip=-53j), jump],
    }


def infantry() -> dict[str, dict[str, list[str]]]:
    glad = Pose(mood="glad", lean=-3, nod=-12, hand=-38 - 66j, off_hand=38 - 34j, aim=-8)
    kinds: dict[str, tuple[Outfit, Pose, Pose, Pose]] = {
        "light": (LIGHT, Pose(hand=-36 - 14j, aim=-2), Pose(hand=-16 - 14j, aim=66), replace(glad, hand=-42 - 48j)),
        "archer": (
            ARCHER,
            Pose(hand=-20 - 4j, off_hand=52 - 24j, off_aim=3),
            Pose(hand=-20 - 12j, off_hand=52 - 30j, off_aim=6),
            replace(glad, off_hand=54 - 54j, off_aim=8),
        ),
        "heavy": (
            HEAVY,
            Pose(hand=-33 - 16j, aim=-12, near_foot=-18 - 8j, far_foot=18 - 8j),
            Pose(hand=-36 - 36j, aim=-12),
            glad,
        ),
    }
    return {
        name: {action: [man(outfit, pose) for pose in poses] for action, poses in _poses(name, *stances).items()}
        for name, (outfit, *stances) in kinds.items()
    }
