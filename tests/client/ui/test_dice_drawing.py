import math
from functools import cache

import numpy as np
import pygame
import pytest

from tavolata_client.platform import text
from tavolata_client.platform.canvas import Canvas
from tavolata_client.ui.dice import die_image
from tavolata_client.ui.dice.mesh import LETTERING
from tavolata_client.ui.dice.painter import EYE, camera
from tavolata_client.ui.dice.solids import solid
from tests.support.dice import WatchedThrow

SIDES = (4, 6, 8, 10)
REST = (200, 200)
GROUND = (0, 120, 0)
RED = (170, 20, 20)
GRID = (20, 28)


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def throw(sides, face, seed=0, size=150, color=RED, **options):
    return WatchedThrow(sides, face, (120, 140), REST, size=size, color=color, seed=seed, **options)


def picture(thrown, time, alpha=1.0, scale=1.0):
    canvas = Canvas(pygame.Surface((400, 400), 0, 32), scale)
    canvas.surface.fill(GROUND)
    thrown.draw(canvas, time, alpha)
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def ivory(pixels):
    return pixels[..., 2] > 175


def blobs(ink):
    surface = pygame.surfarray.make_surface(np.dstack([ink * 255] * 3))
    surface.set_colorkey((0, 0, 0))
    return pygame.mask.from_surface(surface).connected_components(minimum=12)


def shape_of(ink):
    """The ink, cropped and stretched over a small grid."""
    across, down = np.nonzero(ink)
    cropped = ink[across.min() : across.max() + 1, down.min() : down.max() + 1]
    surface = pygame.Surface(cropped.shape, 0, 32)
    pygame.surfarray.blit_array(surface, np.dstack([cropped * 255] * 3))
    return pygame.surfarray.array_red(pygame.transform.smoothscale(surface, GRID)) / 255


@cache
def printed(words):
    return shape_of(pygame.surfarray.array_alpha(text.line(words, "bold", 90, (255, 255, 255))) > 128)


def read(ink):
    shape = shape_of(ink)
    candidates = [*(str(number) for number in range(1, 11)), "6.", "9."]
    return min(candidates, key=lambda words: np.square(printed(words) - shape).sum())


def top_as_seen_square_on(thrown, pixels):
    """The uppermost face's pixels, with up as the viewer sees it. For a d4, the tip of the face towards the viewer."""
    die, view = solid(thrown.sides), camera(thrown.sides)
    corners = die.corners @ thrown.orientation(thrown.duration).T
    wanted = view[2] if thrown.sides == 4 else (0, 0, 1)
    face = max((corners[list(face)] for face in die.faces.values()), key=lambda face: face.mean(axis=0) @ wanted)
    middle = face.mean(axis=0)
    out = np.cross(face[1] - face[0], face[2] - face[0])
    out /= np.linalg.norm(out)
    tips = (face + np.roll(face, 1, axis=0)) / 2 if thrown.sides == 6 else face
    up = max(tips, key=lambda tip: tip[2 if thrown.sides == 4 else 1]) - middle
    up /= np.linalg.norm(up)
    height, lift = LETTERING[thrown.sides]
    half = height * (0.8 if thrown.sides == 6 else 0.6)
    across, down = np.mgrid[-half:half:70j, -half:half:70j][..., None]
    spots = middle + across * np.cross(up, out) + (lift - down) * up
    inwards = np.cross(out, np.roll(face, -1, axis=0) - face)
    margins = ((spots[..., None, :] - face) * inwards).sum(axis=3) / np.linalg.norm(inwards, axis=1)
    seen = (spots + die.rounding * out) @ view.T
    x, y = (seen[..., :2] * thrown.size * EYE / (EYE - seen[..., 2:]) + REST).astype(int).transpose(2, 0, 1)
    top = np.where(margins.min(axis=2, keepdims=True) > 0.015, pixels[x, y], GROUND)
    return top, math.degrees(math.atan2(view[0] @ up, -view[1] @ up))


@pytest.mark.parametrize(("sides", "face"), [(sides, face) for sides in SIDES for face in range(1, sides + 1)])
def test_the_number_painted_on_top_is_the_one_rolled_and_about_upright(sides, face):
    for seed, size in enumerate((150, 150, 150, 64 if sides == 6 else 110)):
        thrown = throw(sides, face, seed, size)
        top, lean = top_as_seen_square_on(thrown, picture(thrown, thrown.duration))
        assert abs(lean) < 21
        if sides == 6:
            assert len(blobs(ivory(top))) == face
        else:
            assert read(ivory(top)) == (f"{face}." if face in (6, 9) else str(face))


def test_a_light_die_is_marked_in_ink():
    thrown = throw(8, 5, color=(236, 226, 200))
    top, _ = top_as_seen_square_on(thrown, picture(thrown, 9))
    assert read(top.max(axis=2) < 90) == "5"


@pytest.mark.parametrize("sides", SIDES)
@pytest.mark.parametrize("spin_rate", [None, 30])
def test_the_picture_does_not_jump_as_the_die_stops(sides, spin_rate):
    thrown = throw(sides, 3, spin_rate=spin_rate)
    final = thrown.orientation(thrown.duration)
    moving = (time for time in np.arange(1.6, 0, -0.002) if not np.array_equal(thrown.orientation(time), final))
    still = picture(thrown, thrown.duration)

    def changed(pixels):
        return (np.abs(pixels - still).max(axis=2) > 110).sum()

    assert changed(picture(thrown, next(moving))) < changed(np.roll(still, 1, axis=0)) / 4


@pytest.mark.parametrize("spin_rate", [None, 30])
def test_a_frame_depends_only_on_its_time(spin_rate):
    played = throw(10, 7, spin_rate=spin_rate)
    for time, alpha, scale in [(2, 0.5, 0.5), (0.7, 1, 1), (0.705, 0.3, 1), (0.705, 1, 0.5), (3, 1, 1), (0.2, 1, 1)]:
        fresh = throw(10, 7, spin_rate=spin_rate)
        assert np.array_equal(picture(played, time, alpha, scale), picture(fresh, time, alpha, scale))


def test_slow_motion_shows_a_new_picture_every_frame():
    thrown = throw(6, 2, size=64)
    assert len({picture(thrown, 0.5 + frame / 240).tobytes() for frame in range(10)}) == 10


def test_a_die_is_unseen_before_it_is_thrown_or_when_faded_out():
    assert (picture(throw(6, 1), -0.1) == GROUND).all()
    assert (picture(throw(6, 1), 0.5, alpha=0) == GROUND).all()


def test_the_shadow_is_fainter_under_a_die_in_the_air():
    def darkest_ground(time):
        pixels = picture(throw(6, 1, size=64), time)
        bare = (pixels[..., 0] < 8) & (pixels[..., 1] > 30)
        return np.percentile(pixels[bare & (pixels[..., 1] < 118)][:, 1], 10)

    assert darkest_ground(9) + 10 < darkest_ground(0.05) < 110


@pytest.mark.parametrize("sides", SIDES)
def test_an_icon_fills_its_square_with_smooth_edges(sides):
    icon = die_image(sides, sides, 48, RED)
    alpha = pygame.surfarray.array_alpha(icon)
    assert icon.size == (48, 48) and max(icon.get_bounding_rect().size) >= 47
    assert alpha[0, 0] == 0 and alpha[24, 24] > 245
    assert ((alpha > 20) & (alpha < 235)).sum() > 40
    assert pygame.image.tobytes(icon, "RGB") != pygame.image.tobytes(die_image(sides, 1, 48, RED), "RGB")
