"""Heraldic pieces for the leagues. Each faces the viewer."""

import numpy as np

from .fields import around
from .materials import Material
from .model import ORIGIN, Model


def star(points: int, outer: float, inner: float, material: Material) -> Model:
    tips = around(points * 2, 1, 90)
    outline = [(x * radius, y * radius) for (x, y, _), radius in zip(tips, [outer, inner] * points, strict=True)]
    return Model().plate(outline, 0, inner * 0.7, material)


def gear(radius: float, teeth: int, material: Material) -> Model:
    model = Model().ring(ORIGIN, radius * 0.88, radius * 0.12, material, pitch=90, depth=radius * 0.08)
    tooth = Model().box((0, radius * 0.94, 0), (radius * 3.4 / teeth, radius * 0.24, radius * 0.17), material, 0.7)
    for _, _, angle in around(teeth, 1):
        model.add(tooth, roll=angle)
    return model


def feather(length: float, width: float, material: Material) -> Model:
    """A blade or a leaf that points right from the origin."""
    return Model().plate(
        [(0, 0), (length * 0.6, width), (length, 0), (length * 0.6, -width)], 0, width * 0.45, material
    )


def wings(material: Material, span: float = 36) -> Model:
    model = Model()
    for step in range(8):
        model.add(feather(span - step * 2.4, 3, material), (5, -step * 0.9, -step * 0.4), roll=46 - step * 12)
    return model.mirror()


def laurel(radius: float, material: Material) -> Model:
    model = Model().ring(ORIGIN, radius, 0.5, material, pitch=90, arc=(-90, 55))
    for x, y, angle in around(11, radius, -84, 138):
        for splay in (55, 118):
            model.add(feather(9, 1.8, material), (x, y, 1), roll=angle + splay)
    return model.mirror()


def coin(metal: Material) -> Model:
    """The coin has radius 10."""
    model = Model().add(Model().drum((0, -1, 0), 10, 2, metal), pitch=90).ring((0, 0, 1), 9.2, 0.8, metal, pitch=90)
    return model.add(star(4, 7.5, 2.6, metal), (0, 0, 1))


def arrow_arc(radius: float, start: float, end: float, girth: float, material: Material) -> Model:
    """A curved arrow that turns anticlockwise, between angles in degrees."""
    head = Model().plate(
        [(radius - girth * 2.6, -0.5), (radius + girth * 2.6, -0.5), (radius - 1, girth * 4.5)],
        0,
        girth * 1.2,
        material,
    )
    return Model().ring(ORIGIN, radius, girth, material, pitch=90, arc=(start, end)).add(head, roll=end)


def helix(height: float, radius: float, first: Material, second: Material) -> Model:
    """Two strands and their rungs, centred on the origin."""
    along = np.linspace(-0.5, 0.5, 23)
    strand = np.stack([radius * np.sin(along * 9.5), along * height, radius * np.cos(along * 9.5)], -1)
    model = Model()
    for points, material in ((strand, first), (strand * (-1, 1, -1), second)):
        model.tube(points, radius * 0.13, material)
        for point in points:
            model.ball(point, radius * 0.2, material).rod(point, (0, point[1], 0), radius * 0.07, material)
    return model
