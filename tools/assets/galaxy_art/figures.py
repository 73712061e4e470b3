"""People and robots. Each stands on the origin, about 40 high, and faces the viewer."""

import numpy as np

from . import materials as mat
from .fields import Point, floats
from .materials import Material
from .model import Model

Arm = tuple[Point, Point]  # elbow and hand, for the arm on the viewer's right
HANGING: Arm = ((7.5, 24, 0), (7.5, 17, 2))
RAISED: Arm = ((9, 35, 1), (10, 43, 2))
REACHING: Arm = ((10, 26, 2), (17, 28, 4))
HOLDING: Arm = ((7.5, 23, 2), (2, 24, 7))


def _arms(left: Arm, right: Arm) -> list[list[Point]]:
    return [floats([(5, 30, 0), *arm]) * floats([side, 1, 1]) for side, arm in ((-1, left), (1, right))]


def gown(robe: Material) -> Model:
    height, angle = np.meshgrid(np.linspace(0, 1, 16), np.linspace(0, 2 * np.pi, 61), indexing="ij")
    radius = np.interp(height, (0, 0.6, 0.88, 1), (8, 4.6, 5.6, 2)) * (1 + 0.13 * (1 - height) * np.sin(angle * 10))
    return Model().sheet(np.stack([radius * np.cos(angle), height * 34, radius * np.sin(angle) * 0.7], -1), robe)


def robed(robe: Material, left: Arm = HOLDING, right: Arm = HOLDING, face: Material = mat.BLACK) -> Model:
    model = gown(robe)
    for joints in _arms(left, right):
        model.tube(joints, (1.9, 1.8, 2.1), robe).ball(joints[0], 2, robe).ball(joints[2], 1.4, face)
    return model.ball((0, 36, 0), (3.4, 4.2, 3.6), robe).ball((0, 35.6, 1.7), (2.2, 2.8, 2.3), face)


def _limbs(suit: Material, joint: Material, left: Arm, right: Arm, girth: float) -> Model:
    model = (
        Model()
        .rod((2.5, 20, 0), (4, 11, 1.5), (girth * 1.2, girth * 1.35, girth), suit)
        .ball((4, 10.7, 1.7), girth * 1.05, joint)
    )
    model.rod((4, 10, 1.5), (5, 1, 0), (girth, girth * 1.2, girth * 0.8), suit).box(
        (5, 0, 1), (girth * 2.1, 2.8, 6.5), joint, 0.7
    ).mirror()
    for shoulder, elbow, hand in _arms(left, right):
        model.rod(shoulder, elbow, girth * 0.9, suit).rod(elbow, hand, (girth * 0.8, girth, girth * 0.7), suit)
        model.ball(shoulder, girth * 1.2, suit).ball(elbow, girth * 0.9, joint).ball(hand, girth * 0.85, joint)
    return model.ball((0, 20, 0), (4.2, 3, 3), joint)


def astronaut(
    suit: Material = mat.IVORY, left: Arm = HANGING, right: Arm = HANGING, visor: Material = mat.GOLD
) -> Model:
    model = (
        _limbs(suit, mat.STEEL, left, right, 2)
        .ball((0, 26.5, 0), (5.2, 7, 3.8), suit)
        .box((0, 21, -4.5), (8, 12, 4), mat.STEEL)
    )
    model.ball((0, 36, 0), 4.1, suit).ball((0, 36, 1.7), (3.2, 2.7, 3), visor).ring((0, 32.6, 0), 3.2, 0.7, mat.ORANGE)
    return model.box((0, 25, 3.5), (4, 3.4, 1.4), mat.DARK).ball((1, 27, 4.2), 0.5, mat.CYAN_LIGHT)


def trooper(armour: Material, eyes: Material = mat.CYAN_LIGHT, left: Arm = HOLDING, right: Arm = HOLDING) -> Model:
    """Powered armour, or a robot of the same build."""
    model = Model().add(Model().box((0, 0, 0), (6.5, 4.2, 7), armour, 0.65), (6.6, 29, 0), roll=-24)
    model.rod((3.5, 25, -5), (3.5, 36, -5), 1.4, mat.DARK).ball((2.9, 35.5, 0), (0.9, 1.6, 1.6), mat.DARK).mirror()
    model.add(_limbs(armour, mat.DARK, left, right, 2.2)).box((0, 24, 0), (7.5, 8.5, 5.6), armour, 1.45)
    for y in (21.6, 23):
        model.drum((0, y, 0), 3.4, 1.2, mat.STEEL)
    model.ball((0, 35.6, 0), (3.1, 3.4, 3.4), armour).box((0, 32.4, 2.4), (2.4, 2.6, 2.6), mat.DARK, 1.3)
    model.ball((0, 35.9, 1.3), (2.8, 1.2, 2.5), mat.BLACK).tube(
        [(-2.3, 36.2, 2.9), (0, 35.8, 3.8), (2.3, 36.2, 2.9)], 0.4, eyes
    )
    return model.plate([(-1.6, 30.5), (1.6, 30.5), (0, 27.5)], 4, 0.4, eyes)


def rifle(glow: Material = mat.CYAN_LIGHT) -> Model:
    """The rifle points right, from a grip at the origin."""
    model = Model().box((2, 0, 0), (15, 3.2, 2), mat.DARK).rod((8, 1.8, 0), (16, 1.8, 0), 0.65, mat.STEEL)
    model.box((4, 1.3, 0.9), (7, 0.6, 0.6), glow).box((4, -3, 0), (2, 3.5, 1.4), mat.STEEL).rod(
        (0, 4, 0), (5, 4, 0), 0.6, mat.STEEL
    )
    return model.box((-6, -1.2, 0), (4, 4, 1.6), mat.STEEL)


def soldier(armour: Material, eyes: Material = mat.CYAN_LIGHT) -> Model:
    return trooper(armour, eyes).add(rifle(eyes), (-1, 23.5, 8), roll=22)


def eye(iris: str, radius: float, slit: bool = False) -> Model:
    model = Model().ball((0, 0, 0), (radius, radius, radius * 0.6), Material(iris, glow=0.7, gloss=1.5))
    model.ball(
        (0, 0, radius * 0.4),
        (radius * (0.18 if slit else 0.55), radius * (0.8 if slit else 0.55), radius * 0.3),
        mat.BLACK,
    )
    model.ring((0, 0, 0), radius, radius * 0.14, mat.BLACK, pitch=90)
    return model.ball((-radius * 0.3, radius * 0.35, radius * 0.65), radius * 0.14, mat.lamp("#ffffff", 1.5))
