from itertools import pairwise

import numpy as np
import pytest

from tavolata_client.ui.dice.solids import solid
from tests.support.dice import WatchedThrow

SIDES = (4, 6, 8, 10)
FACES = [(sides, face) for sides in SIDES for face in range(1, sides + 1)]
REST = (900, 600)
STARTS = [(100, 200), (1800, 1000), (900, -100), REST]
SIZE = 150


def throw(sides, face, seed, **options):
    return WatchedThrow(
        sides, face, STARTS[seed % 4], REST, **{"size": SIZE, "color": (190, 40, 44), "seed": seed, **options}
    )


def clearance(thrown, time):
    die = solid(thrown.sides)
    return thrown.height(time) + SIZE * ((die.corners @ thrown.orientation(time).T)[:, 2].min() - die.rounding)


@pytest.mark.parametrize(("sides", "face"), FACES)
def test_a_die_rests_flat_on_the_ground_with_the_rolled_number_on_top(sides, face):
    die = solid(sides)
    for seed in range(8):
        thrown = throw(sides, face, seed)
        heights = (die.corners @ thrown.orientation(thrown.duration).T)[:, 2]
        highest = set(np.flatnonzero(np.isclose(heights, heights.max())))
        assert highest == ({face - 1} if sides == 4 else set(die.faces[face]))
        assert np.isclose(heights, heights.min()).sum() == len(die.faces[1])
        assert clearance(thrown, thrown.duration) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("sides", [6, 8, 10])
def test_opposite_faces_add_up_to_one_more_than_the_sides(sides):
    die = solid(sides)
    middles = {number: die.corners[list(face)].mean(axis=0) for number, face in die.faces.items()}
    assert sorted(middles) == list(range(1, sides + 1))
    for number, middle in middles.items():
        assert np.allclose(middles[sides + 1 - number], -middle)


@pytest.mark.parametrize("sides", SIDES)
def test_a_die_is_convex_and_its_faces_are_flat_and_alike(sides):
    die = solid(sides)
    shapes = []
    for number, face in die.faces.items():
        reach = die.corners @ die.normals[number]
        assert set(np.flatnonzero(np.isclose(reach, reach.max()))) == set(face)
        polygon = die.corners[list(face)]
        shapes.append([reach.max(), *sorted(np.linalg.norm(polygon - np.roll(polygon, 1, axis=0), axis=1))])
    assert np.allclose(shapes, shapes[0])


@pytest.mark.parametrize("sides", SIDES)
@pytest.mark.parametrize("seed", range(4))
def test_a_throw_never_jumps_or_sinks_and_slows_to_a_stop(sides, seed):
    thrown = throw(sides, 1 + seed, seed)
    times = np.linspace(0, 1.7, 851)
    turns = np.linalg.norm(np.diff([thrown.orientation(time) for time in times], axis=0), axis=(1, 2))
    moves = np.linalg.norm(np.diff([thrown.position(time) for time in times], axis=0), axis=1)
    assert turns.max() < 0.07 and moves.max() < 8
    assert turns.sum() > 10
    last = np.flatnonzero(turns)[-1]
    assert times[last] < thrown.duration
    assert turns[last - 8 :].max() < 0.001 and moves[last - 8 :].max() < 0.05
    assert min(clearance(thrown, time) for time in times) > -1e-9
    assert thrown.position(0) == pytest.approx(STARTS[seed])
    assert thrown.position(thrown.duration) == pytest.approx(REST)


@pytest.mark.parametrize("sides", SIDES)
def test_impacts_are_when_the_die_strikes_the_ground(sides):
    thrown = throw(sides, 2, 5, duration=2.5)
    times, strengths = zip(*thrown.impacts, strict=True)
    assert list(times) == sorted(times) and times[0] > 0 and times[-1] < 2.5
    assert strengths[0] == max(strengths) == 1 and min(strengths) > 0
    assert all(clearance(thrown, time) < 1e-6 for time in times)
    for before, after in pairwise(times[:3]):
        assert clearance(thrown, (before + after) / 2) > 10


def test_the_seed_decides_the_tumble():
    assert np.array_equal(throw(8, 3, 1).orientation(0.5), throw(8, 3, 1).orientation(0.5))
    assert not np.allclose(throw(8, 3, 1).orientation(0.5), throw(8, 3, 5).orientation(0.5))


@pytest.mark.parametrize(
    ("sides", "face", "options", "complaint"),
    [(7, 1, {}, "not 7"), (6, 7, {}, "no face 7"), (10, 0, {}, "no face 0"), (6, 1, {"duration": 0}, "above zero")],
)
def test_an_impossible_throw_is_refused(sides, face, options, complaint):
    with pytest.raises(ValueError, match=complaint):
        throw(sides, face, 0, **options)
