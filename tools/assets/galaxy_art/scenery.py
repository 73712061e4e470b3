"""Ground, plants and buildings that several scenes share."""

import numpy as np

from . import materials as mat
from .fields import Point, around, floats, noise, smoothstep
from .materials import Material
from .model import ORIGIN, Model
from .picture import Picture


def terrain(pic: Picture, material: Material, peaks: float = 70, rough: float = 1, clearing: float = 60) -> Model:
    """Land that is level about the origin and rises into mountains beyond the `clearing`."""
    distance, across = np.meshgrid(np.geomspace(45, 1100, 230), np.linspace(-1, 1, 210), indexing="ij")
    x, z = across * (distance * 0.42 + 30), 150 - distance
    shift = pic.random.random()
    crests = np.exp(-np.abs(noise(x / 1500 + shift, z / 2300, smoothness=1.35)) * 0.9)
    valley = smoothstep(clearing, clearing + 330, np.hypot(x * 2.2, np.minimum(z, 0) * 0.7))
    height = peaks * crests**1.4 * valley + rough * (noise(x / 260 + shift, z / 260, smoothness=1.15) - 0.5)
    return Model().sheet(np.stack([x, height, z], -1), material, casts_shadow=False)


def floor(material: Material) -> Model:
    # In tiles, because a triangle that reaches behind the camera is dropped whole.
    x, z = np.meshgrid(np.sinh(np.linspace(-4, 4, 41)) * 33, np.sinh(np.linspace(-4.5, 2, 41)) * 33)
    return Model().sheet(np.stack([x, x * 0, z], -1), material, casts_shadow=False)


def boulders(pic: Picture, material: Material, count: int = 24) -> Model:
    model = Model()
    for x, z, size in pic.scatter(count, (-55, 55), (-30, 65), (0.7, 2.8)):
        model.rock((x, 0, z), (size * 1.3, size, size), material)
    return model


def debris(pic: Picture, material: Material, count: int, spread: Point, largest: float = 3) -> Model:
    model = Model()
    for *at, size in pic.scatter(count, *[(-reach, reach) for reach in spread], (0.4, 1)):
        model.rock(at, largest * size**3 + 0.2, material)
    return model


def crystals(pic: Picture, material: Material, count: int = 9) -> Model:
    """A cluster 20 high."""
    model = Model().crystal(ORIGIN, (0.5, 20, 0), 2.8, material)
    for x, z, height in pic.scatter(count, (-9, 9), (-6, 7), (5, 14)):
        model.crystal((x * 0.3, -1, z * 0.4), (x, height, z), 0.8 + height * 0.1, material)
    return model


def spire(height: float, radius: float, walls: Material, trim: Material = mat.CYAN_LIGHT) -> Model:
    profile = [(1.25, 0), (1, 0.1), (0.9, 0.5), (0.65, 0.54), (0.6, 0.75), (0.3, 0.82), (0.07, 0.88), (0, 1)]
    model = Model().lathe(ORIGIN, [(wide * radius, up * height) for wide, up in profile], walls, 8)
    return model.drum((0, height * 0.5, 0), radius * 0.95, 0.5, trim, 8).drum(
        (0, height * 0.74, 0), radius * 0.66, 0.4, trim, 8
    )


def city(pic: Picture, walls: Material, count: int, spread: Point, tallest: float, girth: float = 3) -> Model:
    """Towers that grow taller towards the middle."""
    model = Model()
    for x, z, share, style in pic.scatter(count, (-1, 1), (-1, 1), (0.35, 1), (0, 1)):
        height, at = tallest * share * (1 - 0.65 * abs(x)), (x * spread[0], 0, z * spread[1])
        if style < 0.45:
            model.add(spire(height * 1.2, girth, walls), at)
        else:
            block = Model().box(ORIGIN, (girth * 1.8, height * 0.7, girth * 1.8), walls)
            model.add(block.box(ORIGIN, (girth * 1.3, height * 0.9, girth * 1.3), walls), at, yaw=35)
    return model


def habitat(walls: Material = mat.WHITE, windows: Material = mat.WARM_LIGHT) -> Model:
    """A domed hut of radius 10."""
    model = (
        Model()
        .drum(ORIGIN, 10.4, 2.5, mat.STEEL)
        .drum((0, 2.5, 0), 9.8, 1.1, windows)
        .dome((0, 3.6, 0), (10, 8, 10), walls)
    )
    for x, z, _ in around(14, 10):
        model.rod((x, 2, z), (x, 4, z), 0.5, walls)
    model.box((0, 0, 10), (5, 6, 5), walls, 0.8).box((0, 0.5, 12.3), (2.2, 4, 0.6), windows)
    return model.rod((2, 11, 0), (2, 17, 0), 0.18, mat.STEEL)


def tree(pic: Picture, leaves: Material) -> Model:
    """A broad tree 20 high."""
    bark = mat.cloth("#583828")
    model = Model().tube([ORIGIN, (0.8, 6, 0), (0, 13, 0)], (1.5, 0.8, 0.6), bark)
    for x, y, z in pic.scatter(26, (-7, 7), (0, 6), (-5, 5)):
        model.rock((x, 12 + y * (1.2 - abs(x) / 9), z), (2.9, 2, 2.9), leaves)
    return model


def pine(leaves: Material) -> Model:
    tiers = [
        point for tier in range(6) for point in ((5 - tier * 0.75, 2 + tier * 2.8), (2.2 - tier * 0.44, 6 + tier * 2.8))
    ]
    return Model().lathe(ORIGIN, [(0.6, 0), (0.6, 2), *tiers], leaves, 9)


def frond(leaves: Material, stem: float = 0) -> Model:
    """A fern, or a palm when it has a `stem`."""
    model = Model().tube(
        [(-stem * 0.2, 0, 0), (-stem * 0.04, stem / 2, 0), (0, stem + 0.1, 0)], (0.9, 0.5), mat.cloth("#805030")
    )
    leaf = Model()
    for along in np.linspace(0.05, 1, 12):
        x, y = along * 11, 15 * along * (0.85 - along)
        leaf.facets(floats([[(x - 0.7, y + 0.2, 0), (x + 0.7, y, 0), (x + 1, y - 2, 3 - 2 * along)]]), leaves)
    leaf.mirror(2)
    for _, _, angle in around(9, 1):
        model.add(Model().add(leaf, roll=angle * 7 % 45), (0, stem, 0), yaw=angle)
    return model


def truss(start: Point, end: Point, width: float, material: Material) -> Model:
    model = Model()
    run = floats(end) - floats(start)
    side = floats([-run[1], run[0], 0]) / np.hypot(run[0], run[1]) * width / 2
    joints = np.linspace(start, end, max(3, int(np.linalg.norm(run) / width) + 1))
    for sign in (-1, 1):
        model.rod(joints[0] + side * sign, joints[-1] + side * sign, width * 0.11, material, 4)
        for index in range(len(joints) - 1):
            model.rod(joints[index] + side * sign, joints[index + 1] - side * sign, width * 0.06, material, 4)
    return model


def dish(material: Material = mat.WHITE) -> Model:
    """An aerial of radius 10 that points up."""
    model = (
        Model()
        .lathe(ORIGIN, [(0, 0), (4, 0.5), (7.5, 1.9), (10, 3.6)], material, curved=True)
        .ring((0, 3.6, 0), 10, 0.3, mat.STEEL)
    )
    for x, z, _ in around(3, 9, 30):
        model.rod((x, 3, z), (0, 10, 0), 0.18, mat.STEEL)
    return model.ball((0, 10, 0), 0.8, mat.RED_LIGHT)


def flag(material: Material, pole: float = 30) -> Model:
    """A flag 18 long, flying to the right."""
    down, along = np.meshgrid(np.linspace(0, 1, 10), np.linspace(0, 1, 30), indexing="ij")
    wave = np.sin(along * 9 + down * 2) * along**0.5
    fly = along * (18 - 4 * (1 - np.abs(down * 2 - 1)))
    model = Model().sheet(np.stack([fly, pole - down * 10 + wave * 0.9, wave * 1.8], -1), material)
    return model.rod(ORIGIN, (0, pole + 1, 0), 0.35, mat.SILVER)


def turret(armour: Material, elevation: float = 30) -> Model:
    """Twin guns that point right."""
    guns = Model().rod((0, 0, 1.6), (17, 0, 1.6), 0.6, mat.STEEL).rod((0, 0, 1.6), (9, 0, 1.6), 1.1, armour)
    guns.rod((15, 0, 1.6), (17.5, 0, 1.6), 0.95, mat.DARK).mirror(2)
    return (
        Model()
        .drum(ORIGIN, 6, 2.5, mat.DARK)
        .box((0, 2.5, 0), (10, 6, 9), armour, 0.65)
        .add(guns, (1, 5.5, 0), roll=elevation)
    )


def crate(material: Material, size: Point = (8, 6, 6)) -> Model:
    model = Model().box((size[0] * 0.33, -0.1, 0), (size[0] * 0.1, size[1] + 0.3, size[2] + 0.4), mat.DARK)
    return model.mirror().box(ORIGIN, size, material)


def obelisk(height: float, width: float) -> Model:
    """An alien pillar with a floating cap."""
    model = (
        Model()
        .box(ORIGIN, (width, height, width), mat.ALIEN, 0.65)
        .box(ORIGIN, (width * 1.4, width * 0.4, width * 1.4), mat.ALIEN_GOLD, 0.8)
    )
    return model.lathe(
        (0, height + 0.6, 0), [(0, 0), (width * 0.45, width * 0.35), (0, width * 1.3)], mat.ALIEN_GOLD, 4
    )
