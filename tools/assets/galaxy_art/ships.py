"""Spacecraft. Each is centred on the origin and flies towards +x."""

from . import materials as mat
from .fields import Point, around
from .materials import Material
from .model import ORIGIN, Model


def engine(at: Point, radius: float, flame: str, length: float = 14) -> Model:
    x, y, z = at
    model = Model().rod((x + radius * 5, y, z), at, (radius * 0.7, radius * 1.15, radius), mat.STEEL)
    model.rod(at, (x - radius * 0.6, y, z), (radius * 0.8, radius), mat.DARK)
    return model.jet((x - radius, y, z), (x - radius * length, y, z), radius, flame)


def fighter(skin: Material = mat.WHITE, trim: Material = mat.RED, flame: str = "#48b8ff") -> Model:
    """40 long."""
    model = Model().hull(
        [
            (22, -0.5, 0),
            (21, -0.5, 0.8),
            (2, 2.6, 0),
            (2, 1, 3),
            (0, -2.4, 2),
            (0, -2.4, 0),
            (-14, 2, 0),
            (-14, 0, 3.4),
        ],
        skin,
    )
    model.hull([(5, 0, 2), (-11, 0.9, 2), (-11, -0.9, 2), (-15, -1.5, 17), (-10, -1.5, 17)], skin)
    model.hull([(-1, -1.5, 17), (-16, 0, 17), (-16, -3, 17), (-14, -1.5, 18.5), (-12, -1, 14)], trim)
    model.hull([(-5, 1.5, 2), (-13, 1.5, 1.5), (-13, 1.5, 2.8), (-17, 8.5, 5), (-14, 8.5, 5)], trim)
    model.add(engine((-15, 0.3, 4.6), 1.8, flame, 24)).rod((-6, -0.8, 9), (7, -0.8, 9), 0.35, mat.DARK)
    return model.mirror(2).ball((6, 1.8, 0), (5, 1.6, 1.5), mat.gem("#186090"))


def cruiser(skin: Material = mat.STEEL, trim: Material = mat.RED, flame: str = "#48b8ff") -> Model:
    """A hammer-headed warship, 70 long."""
    model = Model().box((-4, -4, 0), (54, 7, 9), mat.building("#485068", "#b0e8ff", 3))
    model.hull(
        [(36, -1, 2), (36, 0.5, 2), (20, 4.5, 1), (20, -6, 1), (14, 3, 9), (14, -4, 9), (10, 0, 1), (28, 0, 8)], skin
    )
    model.hull([(2, 0, 4), (-8, 3.5, 6), (-28, 3.5, 6), (-28, -5, 6), (-26, -1, 15), (-14, -1, 14)], skin)
    model.box((17, -4.2, 7), (3, 7.6, 5), trim).box((-20, -1.5, 14), (18, 2, 3), trim).add(
        engine((-32, 0, 7), 2.8, flame)
    )
    model.mirror(2).box((-8, 3, 0), (34, 2.5, 8), skin, 0.85).box((-16, 5, 0), (11, 6, 6), skin, 0.6)
    model.box((-15, 10.5, 0), (6, 2.4, 10), mat.building(skin.colour, cell=2)).rod(
        (-17, 12, 0), (-17, 19, 0), 0.2, skin
    )
    for x in (-4, 3, 20):
        model.dome((x, 4.8, 0), 2.3, trim).rod((x, 6, 0), (x + 7, 7.4, 0), 0.4, mat.DARK)
    return model


def freighter(*cargo: Material) -> Model:
    """70 long, with containers of each kind of `cargo` in turn."""
    model = Model().add(engine((-33, 0, 4), 2.8, "#48b8ff")).mirror(2).box((-24, -5, 0), (10, 11, 11), mat.WHITE, 0.8)
    model.rod((-25, 0, 0), (25, 0, 0), 1.8, mat.DARK).ball((27, 0, 0), (10, 5.5, 6), mat.WHITE)
    model.ball((31, 1.7, 0), (5, 2.8, 4.6), mat.gem("#1878b0"))
    slots = [(x, y, z) for x in (-14, -5, 4, 13) for y in (-5.6, 0.3) for z in (-3.3, 3.3)]
    for index, slot in enumerate(slots):
        model.box(slot, (8.3, 5.4, 6), cargo[(index + index // 4) % len(cargo)])
    return model


def shuttle(trim: Material = mat.BLUE, flame: str = "#48b8ff") -> Model:
    """A plump civilian craft, 30 long."""
    model = Model().hull([(4, -1, 3), (-9, 0, 3), (-9, -2, 3), (-12, -1, 12), (-7, -1, 12)], trim)
    model.add(engine((-12, -0.5, 6), 1.6, flame, 20)).mirror(2).rod(
        (-13, 0, 0), (16, 0, 0), (3, 4.2, 4.4, 4, 3, 0.4), mat.WHITE
    )
    model.hull([(-3, 3, 0), (-12, 3, 0.7), (-12, 3, -0.7), (-15, 10, 0), (-11, 10, 0)], trim)
    return model.ball((8, 1.8, 0), (4.5, 2, 2.7), mat.gem("#186090"))


def rocket(trim: Material = mat.RED) -> Model:
    """The rocket stands on the origin, 40 high."""
    model = Model().lathe(ORIGIN, [(2.5, 3), (4.3, 12), (4.4, 22), (3, 32)], mat.WHITE, curved=True)
    model.lathe(ORIGIN, [(3, 32), (1.8, 36.5), (0, 40)], trim, curved=True).ball((0, 26, 3.6), 1.4, mat.CYAN_LIGHT)
    fin = Model().plate([(3, 15), (9, 6), (9.5, -1), (3, 5)], 0, 0.6, trim)
    for _, _, angle in around(4, 1, 30):
        model.add(fin, yaw=angle)
    return model


def alien_ship(prongs: int = 3, flame: str = "#ffc020") -> Model:
    """Golden claws about a burning eye, 60 long."""
    claw = Model().tube([(-24, 3, 0), (-10, 12, 0), (10, 12, 0), (32, 4, 0)], (0.5, 4, 3, 0), mat.ALIEN_GOLD, 5)
    claw.rod((-8, 0, 0), (-6, 12, 0), 2, mat.ALIEN).hull(
        [(-14, 11, 1), (-14, 11, -1), (2, 13, 0), (-27, 22, 0)], mat.ALIEN
    )
    model = Model().ball((-6, 0, 0), (19, 8, 8), mat.ALIEN).ball((12, 0, 0), 4, mat.ALIEN_LIGHT)
    for _, _, angle in around(prongs, 1, 90 if prongs == 2 else 0):
        model.add(claw, pitch=angle)
    return model.jet((-25, 0, 0), (-60, 0, 0), 3, flame)


def wheel(walls: Material, trim: Material = mat.CYAN_LIGHT, spokes: int = 6) -> Model:
    """A ring station of radius 30 that lies flat."""
    model = Model().ring(ORIGIN, 30, 2.4, walls, depth=2.2).ring(ORIGIN, 32.5, 0.3, trim)
    for x, z, angle in around(spokes, 30):
        model.rod(ORIGIN, (x, 0, z), 0.9, mat.STEEL).add(
            Model().box((0, -3, 0), (7, 6, 6), mat.WHITE), (x, 0, z), yaw=-angle
        )
    return model.lathe(ORIGIN, [(0, -20), (1.5, -12), (4, -6), (7, -2), (7, 2), (3, 5), (2, 13), (0, 22)], walls)
