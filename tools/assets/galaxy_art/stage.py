"""Light a model and draw it on a picture, in perspective."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from .fields import Field, Point, blur, dot, floats, mix, rgb, smoothstep, unit
from .model import Beam, Model, Part, face_normals
from .picture import Picture
from .raster import rasterise

EYE = 150  # the camera's distance from the model's origin


@dataclass
class Surface:
    """The pixels that a model covers, and what is seen at each of them."""

    covered: NDArray[np.bool_]
    depth: Field
    place: Field
    normal: Field
    colour: Field
    emitted: Field
    gloss: Field
    metal: Field


def draw(
    pic: Picture,
    model: Model,
    at: Point = (50, 42),
    size: float = 1,
    yaw: float = 0,
    pitch: float = 0,
    roll: float = 0,
    fog: float = 0,
) -> None:
    """Put the model's origin at `at`. At size 1, a unit of the model is a unit of the picture there."""
    posed = Model().add(model, size=size, yaw=yaw, pitch=pitch, roll=roll)
    solid = [part for part in posed.parts if not part.material.clear]
    seen = _look(pic, solid, at)
    light = _shade(pic, seen, _sunlit(pic, solid, seen), posed.beams) * _creases(pic, seen)[:, None] + seen.emitted
    light *= 1 + _bevels(pic, seen)[:, None]
    if fog:
        light = mix(light, pic.haze, 1 - np.exp(np.minimum(seen.place[:, 2] + 10, 0) * fog / 520))
    pic.pixels[seen.covered] = light
    if clear := [part for part in posed.parts if part.material.clear]:
        pane = _look(pic, clear, at)
        shine = _shade(pic, pane, np.ones_like(pane.gloss), []) + pane.emitted
        alpha = 0.1 + 0.75 * (1 - np.abs(pane.normal[:, 2])) ** 2 + 0.3 * smoothstep(1.5, 4, shine.min(axis=1))
        in_front = (pane.depth < seen.depth)[pane.covered]
        pic.pixels[pane.covered] = mix(pic.pixels[pane.covered], shine, alpha * in_front)
    for beam in posed.beams:
        _streak(pic, beam, at, seen.depth)


def landscape(pic: Picture, model: Model, y: float = 74, pitch: float = 7, fog: float = 1) -> None:
    """Draw a model that stands on the ground at height `y`; each degree of pitch lifts the horizon by 2.6."""
    draw(pic, model, (50, y), pitch=pitch, fog=fog)
    # A foreground in shadow leads the eye to the subject and sets off the card's icons.
    distance = np.hypot((pic.x - 50) * 0.35, np.maximum(pic.y - max(y, 68) + 6, 0))
    pic.cover(pic.pixels * rgb("#686090"), smoothstep(6, 34, distance) * smoothstep(50, 75, pic.y))


def _project(points: Field, at: Point) -> Field:
    distance = EYE - points[..., 2]
    nearness = np.where(distance > 5, EYE / np.maximum(distance, 5), 0)
    return np.stack([at[0] + points[..., 0] * nearness, at[1] - points[..., 1] * nearness, nearness], -1)


def _look(pic: Picture, parts: list[Part], at: Point) -> Surface:
    corners, normals, local = (
        np.concatenate([getattr(part, name) for part in parts]) for name in ("corners", "normals", "local")
    )
    screen = _project(corners, at) * floats([pic.scale, pic.scale, 1])
    triangles, nearness, planes = rasterise(screen, pic.rows, pic.columns)
    covered = nearness > 0
    row, column = np.nonzero(covered)
    triangle = triangles[covered]
    weights = floats(np.einsum("pij,pj->pi", planes[triangle], np.stack([column, row, np.ones(len(row))], -1)))
    weights *= screen[triangle, :, 2] / nearness[covered][:, None]
    place, normal, texel = (np.einsum("pi,pij->pj", weights, values[triangle]) for values in (corners, normals, local))
    flat = face_normals(corners)[triangle]
    normal = unit(normal) * np.sign(dot(flat, floats([0, 0, EYE]) - place) * dot(flat, normal))[:, None]

    materials = list(dict.fromkeys(part.material for part in parts))
    kind = np.repeat([materials.index(part.material) for part in parts], [len(part.corners) for part in parts])[
        triangle
    ]
    depth = np.where(covered, EYE / np.maximum(nearness, 1e-6), 1e5)
    organic = np.array([material.organic for material in materials])[kind]
    if organic.any():
        spread = np.zeros_like(pic.pixels)
        spread[covered] = normal * organic[:, None]
        normal[organic] = unit(blur(spread, pic.scale * 0.7)[covered][organic]) * 0.8 + normal[organic] * 0.2
    colour, emitted, facing = np.zeros_like(place), np.zeros_like(place), face_normals(local)
    for index, material in enumerate(materials):
        chosen = np.flatnonzero(kind == index)
        colour[chosen], emitted[chosen], bump = material.sample(texel[chosen], facing[triangle[chosen]])
        normal[chosen] += bump
    gloss, metal = floats([(material.gloss, material.metal) for material in materials])[kind].T
    return Surface(covered, depth, place, unit(normal), colour, emitted, gloss, metal)


def _sunlit(pic: Picture, parts: list[Part], seen: Surface) -> Field:
    """How much of the key light reaches each pixel, from a shadow map."""
    casters = [part.corners for part in parts if part.casts_shadow]
    if not casters:
        return np.ones_like(seen.gloss)
    side = unit(np.cross(pic.sun, (0, 1, 0.01)))
    frame = np.stack([side, np.cross(pic.sun, side), pic.sun], -1)
    corners = np.concatenate(casters) @ frame
    low, high = corners.min(axis=(0, 1)) - 2, corners.max(axis=(0, 1)) + 2
    size = 700
    zoom = floats([size / (high[0] - low[0]), size / (high[1] - low[1]), 1])
    _, nearest, _ = rasterise((corners - low) * zoom, size, size)
    texel = float(1 / zoom[:2].min())
    probe = ((seen.place + seen.normal * (0.2 + texel * 2)) @ frame - low) * zoom
    reach = np.maximum(probe[:, 2] + 0.3 + texel, 0)
    offsets = [(-0.8, 0), (0.5, -0.8), (1.8, 0.5), (0.5, 1.8)]
    taps = (np.clip(probe[:, :2] + floats(offset), 0, size - 1).astype(int) for offset in offsets)
    return floats(np.mean([nearest[tap[:, 1], tap[:, 0]] <= reach for tap in taps], axis=0))


def _creases(pic: Picture, seen: Surface) -> Field:
    """Darken whatever lies just behind its neighbours."""
    cover = floats(seen.covered)
    depth = np.minimum(seen.depth, EYE * 1.5)
    nearby = blur(depth * cover, pic.scale * 1.1) / np.maximum(blur(cover, pic.scale * 1.1), 1e-3)
    behind = (depth - nearby)[seen.covered]
    # Distant ground is not shaded by a thing that merely stands in front of it.
    gap = (seen.depth - ndimage.minimum_filter(seen.depth, round(pic.scale * 5)))[seen.covered]
    return 1.04 - 0.5 * smoothstep(0, 3, behind) * smoothstep(36, 12, gap)


def _bevels(pic: Picture, seen: Surface) -> Field:
    """Brighten the sharp edges of glossy things."""
    normals = np.zeros_like(pic.pixels)
    normals[seen.covered] = seen.normal
    step = max(1, round(pic.scale * 0.2))
    turn = 1 - dot(normals, np.roll(normals, (step, step), (0, 1)))[seen.covered]
    return smoothstep(0.03, 0.25, turn) * np.minimum(seen.gloss, 1)


def _shade(pic: Picture, seen: Surface, sunlit: Field, beams: list[Beam]) -> Field:
    normal, view = seen.normal, unit(floats([0, 0, EYE]) - seen.place)
    facing = np.clip(dot(normal, view), 0, 1)
    sunward = np.clip(dot(normal, pic.sun), 0, 1) * sunlit
    rimward = np.clip(dot(normal, unit([-np.sign(pic.sun[0]), 0.02, -0.4])), 0, 1)
    light = pic.key * sunward[:, None] + pic.fill * (0.85 + 0.5 * normal[:, 1:2]) + pic.rim * (rimward * 0.55)[:, None]
    for beam in beams:
        if np.array_equal(*beam.ends) and beam.widths[0] >= 2:
            offset = beam.ends[0] - seen.place
            falloff = beam.power / (1 + dot(offset, offset) / (beam.widths[0] * 3) ** 2) ** 1.5
            light += rgb(beam.colour) * (falloff * np.clip(dot(normal, unit(offset)) + 0.15, 0, 1))[:, None]
    mirrored = 2 * facing[:, None] * normal - view
    glare = dot(mirrored, pic.sun)
    # Metal reflects a studio of soft bands, which gives each facet its own tone.
    sweep = (seen.place[:, 1] - seen.place[:, 0] * 0.6) * 0.13
    bands = smoothstep(-0.6, 1, np.sin(mirrored[:, 1] * 5 + mirrored[:, 0] * 3 + sweep + 1))
    reflected = 0.04 + 0.3 * bands + (0.45 + 0.6 * bands) * smoothstep(0.2, 1, glare)
    studio = pic.key * reflected[:, None] + pic.rim * rimward[:, None]
    light = seen.colour * mix(light, studio + light * 0.25, seen.metal)
    highlight = np.maximum(glare, 0.01) ** 18 * sunlit * seen.gloss
    edge = (1 - facing) ** 2 * rimward * (0.5 + np.minimum(seen.gloss, 0.6) * 1.2)
    return light + pic.key * (highlight * 0.55)[:, None] + pic.rim * edge[:, None]


def _streak(pic: Picture, beam: Beam, at: Point, depth: Field) -> None:
    start, end = _project(beam.ends, at).tolist()
    run_x, run_y = end[0] - start[0], end[1] - start[1]
    widths = (beam.widths * floats([start[2], end[2]])).tolist()
    window = pic.window(start[0] + run_x / 2, start[1] + run_y / 2, max(abs(run_x), abs(run_y)) / 2 + max(widths) * 5)
    x, y = pic.x[window] - start[0], pic.y[window] - start[1]
    along = np.clip((x * run_x + y * run_y) / (run_x**2 + run_y**2 + 1e-6), 0, 1)
    offset = np.hypot(x - along * run_x, y - along * run_y) / (widths[0] + along * (widths[1] - widths[0]) + 1e-3)
    amount = np.exp(-2 * offset**2) + 0.12 * np.exp(-offset) * smoothstep(5, 2, offset)
    if beam.fades:
        amount *= (1 - along) ** 2.5
    distance = EYE / (start[2] + along * (end[2] - start[2]) + 1e-6)
    pic.shine(beam.colour, amount * beam.power * smoothstep(-2 - widths[0], 0, depth[window] - distance), window)
