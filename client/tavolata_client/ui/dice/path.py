"""The motion of a throw. It is built backwards from rest, so there is never anything to correct.

Lengths are in widths of the die, from the place where it stops; time runs from 0 to 1.
"""

import math
from bisect import bisect_right
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from tavolata_client.ui.dice.solids import Array, Solid, cross, edges_of, unit

UP = np.array([0.0, 0.0, 1.0])
RELEASE_HEIGHT = 1.25
GRAVITY = 150.0
ROCKS = 3
# The fall and then each hop: how long it lasts, its share of the thrower's push, and its spin in radians.
FLIGHTS = ((0.18, 1.0, 3.8), (0.22, 0.56, 3.9), (0.15, 0.25, 2.1), (0.09, 0.07, 0.9))


class DiePose(NamedTuple):
    x: float
    y: float
    z: float
    orientation: Array


class Spin:
    """The orientations reached from a given one about a fixed axis (Rodrigues' formula)."""

    def __init__(self, axis: Array, orientation: Array) -> None:
        x, y, z = axis.tolist()
        skew = np.array([(0, -z, y), (z, 0, -x), (-y, x, 0)])
        self._terms = np.array([orientation, skew @ orientation, skew @ skew @ orientation]).reshape(3, 9)

    def by(self, angle: float) -> Array:
        turned: Array = np.dot((1.0, math.sin(angle), 1 - math.cos(angle)), self._terms)
        return turned.reshape(3, 3)


def resting(die: Solid, number: int, askew: float) -> Array:
    """The orientation that shows a number, turned `askew` degrees anticlockwise from upright."""
    if number not in die.faces:
        raise ValueError(f"A d{len(die.faces)} has no face {number}.")
    return Spin(UP, die.showing(number)).by(math.radians(askew))


Leg = Callable[[float], DiePose]


class ThrowPath:
    """A fall, three hops, a roll over one edge, and a rocking that dies away."""

    def __init__(self, die: Solid, number: int, askew: float, start: tuple[float, float], chance: Random) -> None:
        self._die = die
        final = resting(die, number, askew)
        self.rest = DiePose(0, 0, die.depth(final), final)
        distance = math.hypot(*start)
        bearing = math.atan2(-start[1], -start[0])
        heading = np.array([math.cos(bearing), math.sin(bearing), 0])

        spans = [span * chance.uniform(0.88, 1.12) for span, _, _ in FLIGHTS]
        self._times = [sum(spans[:count]) for count in range(len(spans) + 1)]
        rolling = chance.uniform(0.16, 0.2)
        self._times += [self._times[-1] + rolling, 1.0]

        self._legs = self._on_the_ground(number, heading, distance, chance)
        landing = self._legs[0](0)
        # The hops slow down to the speed of the roll; the push makes up the rest of the way.
        drift = -np.array(landing[:2]) / rolling
        shares = [share for _, share, _ in FLIGHTS]
        push = (np.array(landing[:2]) - start - drift * sum(spans)) / np.dot(spans, shares)
        for index in reversed(range(len(FLIGHTS))):
            wobble = np.array([chance.uniform(-0.55, 0.55) for _ in range(3)])
            turn = Spin(unit(cross(UP, heading) + wobble), landing.orientation)
            spin = FLIGHTS[index][2] * chance.uniform(0.85, 1.2)
            height = die.depth(turn.by(-spin)) if index else self.rest.z + RELEASE_HEIGHT
            travel = (drift + push * shares[index]) * spans[index]
            self._legs.insert(0, self._flight(landing, turn, spin, height, travel, spans[index]))
            landing = self._legs[0](0)

        self.flat = flat = self._times[-2]
        """When the die first lies on its final face."""
        strengths = (1.0, 0.7, 0.45, 0.28, 0.36)
        self.impacts = [*zip(self._times[1:-1], strengths, strict=True), (flat + (1 - flat) / ROCKS, 0.12)]

    def at(self, time: float) -> DiePose:
        if time >= 1:
            return self.rest
        time = max(0.0, time)
        leg = bisect_right(self._times, time) - 1
        return self._legs[leg]((time - self._times[leg]) / (self._times[leg + 1] - self._times[leg]))

    def _flight(self, landing: DiePose, turn: Spin, spin: float, height: float, travel: Array, span: float) -> Leg:
        across, away = travel.tolist()
        arc = GRAVITY * span**2 / 2

        def pose(progress: float) -> DiePose:
            left = 1 - progress
            orientation = turn.by(-spin * left)
            falling = landing.z * progress + height * left + arc * progress * left
            # A corner that comes round too low scrapes along the ground.
            z = max(falling, self._die.depth(orientation))
            return DiePose(landing.x - across * left, landing.y - away * left, z, orientation)

        return pose

    def _on_the_ground(self, number: int, heading: Array, distance: float, chance: Random) -> list[Leg]:
        """The roll, over whichever edge of the underside is nearest the thrower, and the rocking."""
        die, final = self._die, self.rest.orientation
        neighbours = (die.edges[end, start] for start, end in edges_of(die.faces[die.underside(number)]))
        behind = min((final @ die.normals[face] for face in neighbours), key=lambda normal: normal @ heading)
        forward = -unit(behind * (1, 1, 0))
        turn = Spin(cross(UP, forward), final)
        tip = math.acos(-behind[2]) * chance.uniform(0.85, 1)
        rock = chance.uniform(0.2, 0.34)
        # A die dropped almost on the spot skids instead of rolling further than it was thrown.
        across, away, _ = (forward * min(1.15 * self.rest.z, 0.15 * distance / tip)).tolist()

        def tipped(angle: float) -> DiePose:
            orientation = turn.by(angle)
            return DiePose(across * angle, away * angle, die.depth(orientation), orientation)

        def rolling(progress: float) -> DiePose:
            # Slowest in the middle, where the die stands on its edge.
            return tipped(tip * (progress + 0.45 * math.sin(math.tau * progress) / math.tau - 1))

        def rocking(progress: float) -> DiePose:
            return tipped(rock * math.sin(math.pi * ROCKS * progress) * (1 - progress) ** 2)

        return [rolling, rocking]
