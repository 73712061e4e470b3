"""Cards, chips and the moments of a card game."""

import numpy as np

from tools.assets.sound import dsp
from tools.assets.sound.dsp import Random, Signal, mix
from tools.assets.sound.instruments import bell, brass, marimba, synth_pluck
from tools.assets.sound.materials import bubble, burst, metal, slide, snap, thud, whoosh, wood
from tools.assets.sound.notation import phrase, pitch_of, pitches_of
from tools.assets.sound.room import reverberate


def card_deal(random: Random) -> Signal:
    return mix((0, 0.5, snap(random, 1500)), (0, 0.8, slide(random, 0.11, 1700, 4200)))


def card_flip(random: Random) -> Signal:
    return mix(
        (0, 0.55, slide(random, 0.07, 1000, 3400, crest=0.7)),
        (0.055, 1, snap(random, 1400)),
        (0.058, 0.3, thud(210, 0.01)),
    )


def card_place(random: Random) -> Signal:
    """A slap on felt, with the table under it."""
    return mix(
        (0, 1, burst(random, 0.016, 500, 3800)),
        (0, 0.55, thud(135, 0.018)),
        (0.002, 0.4, wood(random, 290, 0.018)),
        (0.018, 0.35, snap(random, 1700)),
    )


def card_discard(random: Random) -> Signal:
    return mix((0, 1, slide(random, 0.17, 3400, 900, crest=0.25)), (0.115, 0.45, burst(random, 0.012, 250, 1800)))


def shuffle(random: Random) -> Signal:
    """A riffle that gathers speed, the halves pushed together, and two taps to square the deck."""
    riffle = [
        (0.46 * progress**0.8, random.uniform(0.4, 0.8), snap(random, random.uniform(1000, 1500) + 500 * progress))
        for progress in np.linspace(0, 1, 26)
    ]
    taps = [(start, 0.55, wood(random, 330, 0.014)) for start in (0.72, 0.82)]
    return mix(*riffle, (0.47, 0.55, slide(random, 0.22, 3200, 1600)), *taps)


def chip(random: Random) -> Signal:
    """Clay on a stack: one clack and its chatter."""
    clacks = [
        (start, gain, wood(random, pitch, 0.011))
        for start, gain, pitch in ((0, 1, 2250), (0.034, 0.6, 2500), (0.056, 0.3, 2400), (0.07, 0.12, 2450))
    ]
    return mix(*clacks, (0, 0.35, wood(random, 640, 0.012)))


def good(random: Random) -> Signal:
    return mix(
        (0, 1, bubble(380, 0.022)),
        (0.045, 0.6, phrase(random, marimba, 0.1, "A5")),
        (0.045, 0.2, phrase(random, bell, 0.06, "E6")),
    )


def sell(random: Random) -> Signal:
    coins = [
        (start, 0.4 - start, metal(random, random.uniform(2100, 3000), 0.03)) for start in (0, 0.045, 0.1, 0.14, 0.21)
    ]
    return mix(*coins, (0, 0.4, wood(random, 420, 0.012)), (0.02, 0.8, phrase(random, bell, 0.07, "A5 E6:2.5")))


def phase(random: Random) -> Signal:
    lamp = mix(
        (0, 0.5, thud(110, 0.03)),
        (0, 0.25, whoosh(random, 0.25, 900, 5000, crest=0.3)),
        (0, 1, phrase(random, synth_pluck, 0.035, "A4 E5 A5:9")),
    )
    return reverberate(random, lamp, 0.7, 0.3)


def conquer(random: Random) -> Signal:
    """A blow, then bare fifths."""
    fifths = [(0.0, 0.4, phrase(random, brass, 0.11, melody)) for melody in ("G2 A2:3", "G3 A3:3", "D4 E4:3")]
    blow = [(0, 0.4, thud(80, 0.04)), (0.11, 0.5, thud(62, 0.09)), (0.11, 0.4, burst(random, 0.07, 400, 4500))]
    return reverberate(random, mix(*fifths, *blow, (0.11, 0.25, metal(random, 440, 0.15))), 0.9, 0.25)


def warp(random: Random) -> Signal:
    """Engines wind up for a second, then the jump opens on a chord."""
    run_up = 1.0
    pitch = np.geomspace(80, 880, dsp.samples(run_up))
    engines = sum(dsp.harmonics(pitch * detune, (1, 0.5, 0.3, 0.15)) for detune in (0.99, 1.01, 1.5))
    flutter = 1 + 0.35 * np.sin(dsp.phase_of(pitch / 22))
    engines = dsp.fade(dsp.unit(engines * flutter) * dsp.contour(run_up, (0, 0.3), (1, 1)), 0.01, 0.08)
    chord = [(run_up, 0.2, synth_pluck(random, note, 1.0)) for note in pitches_of("A3 E4 B4 E5 A5")]
    jump = mix(
        (0, 0.7, engines),
        (0, 0.5, whoosh(random, run_up + 0.1, 300, 6000, crest=0.85)),
        (run_up, 0.4, thud(55, 0.14)),
        (run_up, 0.4, whoosh(random, 0.8, 5000, 400, crest=0.03)),
        *chord,
        (run_up, 0.15, bell(random, pitch_of("E6"), 0.5)),
    )
    return reverberate(random, jump, 1.4, 0.3)


RECIPES = (card_deal, card_flip, card_place, card_discard, shuffle, chip, good, sell, phase, conquer, warp)
