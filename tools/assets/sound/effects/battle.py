"""Dice, arms, siege engines and signals."""

import numpy as np

from tools.assets.sound import dsp
from tools.assets.sound.dsp import Random, Signal, mix
from tools.assets.sound.instruments import bell, string, war_horn
from tools.assets.sound.materials import bubble, burst, creak, metal, rubble, skin, snap, thud, water, whoosh, wood
from tools.assets.sound.notation import phrase
from tools.assets.sound.room import reverberate


def dice_throw(random: Random) -> Signal:
    """Two shakes in the hand, then the release."""
    rattle = [
        (shake + offset, random.uniform(0.4, 1), wood(random, random.uniform(1200, 2200), 0.007))
        for shake in (0, 0.115)
        for offset in (0, *random.uniform(0.008, 0.07, 5))
    ]
    return mix(*rattle, (0.18, 0.4, whoosh(random, 0.18, 700, 2200)))


def die_bounce(random: Random) -> Signal:
    """The die's own click over the lower note of the table."""
    return mix((0, 0.8, wood(random, 1250, 0.01)), (0, 1, wood(random, 410, 0.02)), (0, 0.25, thud(170, 0.01)))


def die_settle(random: Random) -> Signal:
    """Each rock from edge to edge is shorter and softer by the same ratio."""
    rocks = [
        (0.17 * (1 - 0.68**count), 0.72**count, wood(random, 1150 + 170 * (count % 2), 0.008)) for count in range(7)
    ]
    return mix(*rocks, (0, 0.5, wood(random, 430, 0.015)), (0.16, 0.25, wood(random, 380, 0.015)))


def steel(random: Random) -> Signal:
    clash = mix(
        (0, 1, metal(random, 870, 0.12)),
        (0.004, 0.7, metal(random, 1340, 0.1)),
        (0, 0.6, burst(random, 0.015, 900, 7000)),
        (0.01, 0.2, whoosh(random, 0.22, 3800, 7000, crest=0.15)),
        (0, 0.35, thud(180, 0.012)),
    )
    return reverberate(random, clash, 0.5, 0.15)


def bowstring(random: Random) -> Signal:
    return mix(
        (0, 1, string(random, 147, 0.3, 0.055, 2400)),
        (0, 0.6, wood(random, 480, 0.01)),
        (0.02, 0.4, whoosh(random, 0.3, 4200, 1700, crest=0.2)),
    )


def arrow_hit(random: Random) -> Signal:
    """The head bites and the shaft quivers."""
    quiver = [(0.025 + count / 42, 0.3 * 0.76**count, wood(random, 560, 0.008)) for count in range(9)]
    return mix((0, 0.7, snap(random, 1300)), (0, 1, wood(random, 300, 0.02)), (0, 0.5, thud(140, 0.015)), *quiver)


def catapult(random: Random) -> Signal:
    """The catch, the groan of the arm, its blow on the crossbar and the stone in flight."""
    shot = mix(
        (0, 0.6, wood(random, 700, 0.012)),
        (0.02, 0.6, creak(random, 0.2, 40, 130, 330)),
        (0.08, 0.4, whoosh(random, 0.18, 250, 900, crest=0.8)),
        (0.23, 1, wood(random, 230, 0.045)),
        (0.23, 0.35, thud(80, 0.05)),
        (0.25, 0.6, whoosh(random, 0.6, 1300, 400, crest=0.2)),
    )
    return reverberate(random, shot, 0.6, 0.15)


def bombard(random: Random) -> Signal:
    blast = mix(
        (0, 0.9, burst(random, 0.02, 500, 6000)),
        (0, 1.3, burst(random, 0.11, 120, 1100)),
        (0, 0.7, thud(52, 0.12)),
        (0.04, 0.55, burst(random, 0.28, 50, 320)),
    )
    return reverberate(random, np.tanh(1.6 * blast), 1.4, 0.35)


def wall_crack(random: Random) -> Signal:
    collapse = mix(
        (0, 1, burst(random, 0.012, 900, 7000)),
        (0, 0.35, thud(75, 0.05)),
        (0.01, 0.9, rubble(random, 0.1, 12, 700, 2800)),
        (0.09, 0.9, rubble(random, 0.85, 55, 220, 1800)),
        (0.02, 0.4, burst(random, 0.18, 60, 380)),
    )
    return reverberate(random, collapse, 0.7, 0.2)


def charge(random: Random) -> Signal:
    """Three horses draw near at a gallop: three hoofbeats to the stride, then a gap."""
    layers = []
    for lag, presence in ((0, 1), (0.04, 0.45), (0.105, 0.3)):
        for stride, nearness in enumerate((0.55, 0.8, 1, 0.65)):
            for offset, weight, pitch in ((0, 0.6, 520), (0.075, 0.7, 450), (0.155, 1, 370)):
                hoof = mix(
                    (0, 0.8, wood(random, pitch * random.uniform(0.9, 1.1), 0.013)),
                    (0, 0.3, thud(random.uniform(85, 115), 0.018)),
                    (0, 0.4, burst(random, 0.018, 200, 1600)),
                )
                start = lag + stride * 0.33 + offset + random.uniform(0, 0.008)
                layers.append((start, presence * nearness * weight, hoof))
    return reverberate(random, mix(*layers), 0.5, 0.15)


def fall(random: Random) -> Signal:
    """Knees, body, then loose armour."""
    armour = [
        (start, gain, metal(random, random.uniform(600, 1300), 0.025))
        for start, gain in ((0.005, 0.25), (0.13, 0.4), (0.2, 0.25), (0.29, 0.14), (0.34, 0.07))
    ]
    body = [(0, 0.25, thud(125, 0.02)), (0.12, 0.35, thud(82, 0.04)), (0.12, 0.8, burst(random, 0.04, 200, 1200))]
    return mix(*body, *armour)


def horn(random: Random) -> Signal:
    return reverberate(random, phrase(random, war_horn, 0.14, "D3:1.5 A3 D4:5.5"), 1.3, 0.3)


def horn_retreat(random: Random) -> Signal:
    call = phrase(random, war_horn, 0.15, "D4 A3:2 D4 A3:2 D3:4")
    return reverberate(random, dsp.lowpass(call, 1700), 1.4, 0.4)


def drum(random: Random) -> Signal:
    stroke = mix((0, 1, skin(random, 92, 0.13)), (0, 0.35, burst(random, 0.035, 250, 1800)))
    return reverberate(random, stroke, 0.7, 0.2)


def modifier(random: Random) -> Signal:
    """A stamp with a glint on it."""
    return mix((0, 0.7, thud(165, 0.016)), (0, 0.6, snap(random, 1100)), (0.008, 0.8, phrase(random, bell, 0.04, "D6")))


def splash(random: Random) -> Signal:
    return mix(
        (0, 0.6, burst(random, 0.02, 400, 4000)),
        (0.01, 0.5, bubble(150, 0.04)),
        (0.02, 1, water(random, 0.8)),
    )


def ram(random: Random) -> Signal:
    """Two hulls boom, planks splinter and groan, and the sea washes in."""
    collision = mix(
        (0, 0.7, wood(random, 140, 0.09)),
        (0, 0.35, thud(62, 0.08)),
        (0.05, 0.6, wood(random, 245, 0.06)),
        (0, 1.2, rubble(random, 0.3, 26, 600, 2800)),
        (0.16, 0.35, creak(random, 0.55, 85, 28, 260)),
        (0.22, 0.35, water(random, 0.85)),
    )
    return reverberate(random, collision, 0.7, 0.15)


def slow_motion(random: Random) -> Signal:
    """A low fifth that swells and sags like a slowing tape."""
    seconds = 1.6
    pitch = dsp.glide(seconds, 125, 55, 0.45)
    weights = [1 / number for number in range(1, 9)]
    tone = dsp.unit(sum(dsp.harmonics(pitch * ratio, weights) for ratio in (1, 1.007, 1.5)))
    swell = dsp.fade(tone * dsp.contour(seconds, (0, 0.25), (0.4, 1), (1, 0.3)), 0.01, 0.6)
    return reverberate(random, mix((0, 1, swell), (0, 0.35, whoosh(random, 1.4, 1600, 200, crest=0.35))), 1.0, 0.3)


RECIPES = (
    *(dice_throw, die_bounce, die_settle),
    *(steel, bowstring, arrow_hit, catapult, bombard, wall_crack, charge, fall),
    *(horn, horn_retreat, drum, modifier, splash, ram, slow_motion),
)
