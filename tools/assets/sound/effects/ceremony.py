"""The end of a match, and the crowd."""

import numpy as np

from tools.assets.sound import dsp
from tools.assets.sound.dsp import Random, Signal, mix
from tools.assets.sound.instruments import bell, marimba
from tools.assets.sound.materials import burst, metal, skin, thud, wood
from tools.assets.sound.notation import phrase, pitch_of
from tools.assets.sound.room import reverberate


def drumroll(random: Random) -> Signal:
    """A snare that swells; one hand is always a little the weaker."""
    strokes = []
    for count, progress in enumerate(np.linspace(0, 1, 36)):
        stroke = mix((0, 0.6, skin(random, 190, 0.02)), (0, 1, burst(random, 0.03, 1500, 7000)))
        start = 1.5 * progress + random.uniform(0, 0.005)
        strokes.append((start, (0.25 + 0.75 * progress**1.5) * (0.8 if count % 2 else 1), stroke))
    return reverberate(random, mix(*strokes), 0.6, 0.2)


def applause(random: Random) -> Signal:
    """A dozen friends, each with hands and a pace of their own, who leave off one by one."""
    claps = []
    for friend in range(12):
        pitch, pace, until = random.uniform(700, 1500), random.uniform(0.19, 0.27), random.uniform(1.5, 2.8)
        for moment in np.arange(random.uniform(0, 0.3) * bool(friend), until, pace):
            weight = random.uniform(0.6, 1) * (1 - 0.7 * (moment / until) ** 2)
            late = random.uniform(0, 0.02) * bool(moment)
            claps.append((moment + late, weight, burst(random, 0.009, pitch, pitch * 3)))
    return reverberate(random, mix(*claps), 0.9, 0.45)


def firework(random: Random) -> Signal:
    crackle = [
        (0.15 + 0.7 * moment, 0.4 * (1 - moment), burst(random, 0.003, 2000, 8000)) for moment in random.random(40)
    ]
    bang = [(0, 1, burst(random, 0.03, 300, 3500)), (0, 0.5, thud(70, 0.06))]
    return reverberate(random, mix(*bang, *crackle), 1.1, 0.35)


def medal(random: Random) -> Signal:
    pinned = mix((0, 0.4, thud(150, 0.02)), (0, 0.4, metal(random, 1760, 0.07)))
    return reverberate(random, mix((0, 1, pinned), (0.03, 0.9, phrase(random, bell, 0.07, "E5 B5 E6:4"))), 0.8, 0.2)


def count(random: Random) -> Signal:
    return mix((0, 1, marimba(random, pitch_of("A5"), 0.0)), (0, 0.3, wood(random, 1500, 0.004)))[: dsp.samples(0.08)]


RECIPES = (drumroll, applause, firework, medal, count)
