"""The poses of riders and their horses."""

import math
from dataclasses import replace

from .horse import BAY, GREY, SADDLE, Coat, Gait, horse
from .infantry import BREATH, FALL
from .pen import group
from .soldier import KING, KNIGHT, Outfit, Pose, man

RIDER_SCALE = 0.92
SEAT = Pose(hip=-4j, near_foot=10 + 52j, toes=8, hand=-30 - 16j, off_hand=30 - 20j)
HIND = (-28 - 9j, -62 - 9j, -100 - 16j, -116 - 44j, -76 - 40j, -30 - 32j)
FORE = (14 - 42j, 62 - 52j, 100 - 50j, 88 - 14j, 42 - 9j, 0 - 16j)
REAR = Gait(-14 - 108j, -22, 10, (-34 - 9j, 76 - 84j, -58 - 9j, 52 - 70j), 3)
CROUCH = Gait(-18 - 97j, -9, 2, (-44 - 9j, 52 - 42j, -68 - 9j, 34 - 12j), 1)
COLLAPSE = (
    replace(REAR, neck=-10),
    Gait(-6 - 84j, 4, 0, (-44 - 9j, 66 - 9j, -66 - 9j, 30 - 9j), 4),
    Gait(2 - 54j, 8, 20, (-30 - 9j, 40 - 9j, -52 - 9j, 20 - 9j), 5),
    Gait(14 - 34j, 0, 40, (42 - 16j, 122 - 14j, 44 - 14j, 112 - 11j), 8, asleep=True),
)
THROWN = (-44 - 140j, -58 - 112j, -58 - 58j, -52 - 27j)


def gallop(frame: int) -> Gait:
    angle = frame * math.tau / 6
    hooves = (HIND[(frame + 1) % 6] + 8, FORE[(frame + 1) % 6] + 4, HIND[frame], FORE[frame])
    body = complex(-10, -94 - 4 * math.sin(angle))
    return Gait(body, -5 * math.cos(angle - 1), 22 - 5 * math.cos(angle - 1), hooves, 11, 3 * math.sin(angle))


def ridden(outfit: Outfit, coat: Coat, gait: Gait, pose: Pose) -> str:
    rider = man(outfit, replace(pose, aim=pose.aim - gait.pitch * 0.7), mounted=True)
    return horse(coat, gait) + group(rider, at=gait.carries(SADDLE), turn=gait.pitch * 0.7, scale=RIDER_SCALE)


def _rider(outfit: Outfit, coat: Coat, charge: Pose, blows: list[Pose], salute: Pose) -> dict[str, list[str]]:
    scenes = {
        "idle": [
            (Gait(-10 - 94j + dip * 0.5j, neck=dip * 1.5, ripple=sway), replace(SEAT, nod=dip, aim=-5, sway=sway * 1.5))
            for dip, sway in zip(BREATH, (0, 1, 0, -1), strict=True)
        ],
        "run": [(gallop(frame), replace(charge, sway=8 + 3 * math.sin(frame * math.tau / 6))) for frame in range(6)],
        "attack": list(zip((CROUCH, REAR, gallop(3), gallop(4)), blows, strict=True)),
        "hit": [(replace(CROUCH, neck=-16), replace(SEAT, lean=-20, nod=-14, aim=-28, mood="hurt"))],
        "cheer": [(CROUCH, salute), (REAR, replace(salute, lean=10, sway=4))],
    }
    frames = {action: [ridden(outfit, coat, *scene) for scene in shots] for action, shots in scenes.items()}
    frames["fall"] = []
    for gait, pose, hip, lance_aim in zip(COLLAPSE, FALL, THROWN, (-20, 20, 70, 88), strict=True):
        dropped = replace(pose, aim=lance_aim) if outfit is KNIGHT else pose
        rider = group(man(outfit, dropped), at=hip - pose.hip * RIDER_SCALE, scale=RIDER_SCALE)
        frames["fall"].append(horse(coat, gait) + rider)
    return frames


def cavalry() -> dict[str, dict[str, list[str]]]:
    fierce = replace(SEAT, mood="fierce", lean=12, nod=-8, sway=5)
    couched = replace(fierce, hand=4 - 20j, off_hand=32 - 30j, aim=84)
    thrusts = [
        replace(fierce, lean=0, hand=-24 - 18j, aim=48),
        replace(fierce, hand=-28 - 22j, aim=70),
        replace(couched, lean=20, hand=16 - 26j, aim=90),
        replace(couched, aim=80),
    ]
    raised = replace(fierce, hand=-36 - 58j, aim=-8)
    cuts = [
        replace(raised, lean=0, aim=-25),
        replace(raised, hand=-32 - 72j, aim=-50),
        replace(fierce, lean=22, hand=26 - 34j, aim=78),
        replace(fierce, lean=20, hand=20 - 14j, aim=120),
    ]
    glad = replace(SEAT, mood="glad", nod=-10, hand=-38 - 66j, aim=-8)
    return {
        "knight": _rider(KNIGHT, BAY, couched, thrusts, replace(glad, hand=-38 - 26j, aim=-14)),
        "king": _rider(KING, GREY, raised, cuts, glad),
        "horse": {"run": [horse(BAY, gallop(frame)) for frame in range(6)]},
    }
