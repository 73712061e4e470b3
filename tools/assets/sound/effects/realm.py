"""The business of a campaign: taxes, masons and columns on the road."""

from tools.assets.sound.dsp import Random, Signal, mix
from tools.assets.sound.materials import burst, metal, rubble, thud, wood
from tools.assets.sound.room import reverberate


def coins(random: Random) -> Signal:
    """A purse emptied on a table."""
    poured = [
        (0.42 * moment, 0.6 - 0.4 * moment, metal(random, random.uniform(1900, 3300), 0.035))
        for moment in (0, *random.random(15) ** 1.4)
    ]
    return mix((0, 0.5, wood(random, 380, 0.015)), *poured)


def build(random: Random) -> Signal:
    """Three blows of a mallet, and a stone set down."""
    blows = [(0.13 * blow, 0.7 + 0.1 * blow, wood(random, 520 + 40 * blow, 0.022)) for blow in range(3)]
    stone = [(0.42, 0.5, thud(95, 0.035)), (0.42, 0.5, rubble(random, 0.15, 8, 500, 1800))]
    return reverberate(random, mix(*blows, *stone), 0.5, 0.15)


def march(random: Random) -> Signal:
    """Four paces of boots that never quite land together, and the jingle of mail."""
    layers = []
    for pace, weight in enumerate((0.8, 1, 0.9, 0.6)):
        for lag in (0, *random.uniform(0, 0.035, 3)):
            boot = mix((0, 1, burst(random, 0.02, 200, 1500)), (0, 0.35, thud(random.uniform(90, 120), 0.016)))
            layers.append((0.19 * pace + lag, weight * random.uniform(0.6, 1), boot))
        layers.append((0.19 * pace + 0.04, 0.2 * weight, metal(random, random.uniform(2600, 3400), 0.02)))
    return mix(*layers)


RECIPES = (coins, build, march)
