"""Models of things being hit, rubbed and broken. Each sound peaks at about one."""

import numpy as np

from tools.assets.sound import dsp
from tools.assets.sound.dsp import Random, Signal

# Mode ratios. Neither series is harmonic, which keeps a knock or a clang from sounding like a note.
BLOCK_MODES = (1.0, 1.58, 2.31, 2.92, 3.87, 5.1)
PLATE_MODES = (1.0, 1.47, 2.09, 2.76, 3.41, 4.23, 5.4, 6.31, 7.52, 8.93)
MEMBRANE_MODES = (1.0, 1.594, 2.136, 2.296, 2.653, 2.918, 3.156, 3.501, 4.06, 4.6)


def burst(random: Random, lifetime: float, low: float, high: float) -> Signal:
    """The noise of a contact."""
    seconds = 7 * lifetime
    return dsp.unit(dsp.fade(dsp.noise(random, seconds, low, high) * dsp.decay(seconds, lifetime), 0.0005, lifetime))


def wood(random: Random, pitch: float, lifetime: float) -> Signal:
    body = dsp.ring(
        (pitch * ratio * random.uniform(0.98, 1.02), random.uniform(0.7, 1) / ratio, lifetime / ratio**0.6)
        for ratio in BLOCK_MODES
    )
    return dsp.mix((0, 1, body), (0, 0.25, burst(random, 0.002, 1200, 6000)))


def metal(random: Random, pitch: float, lifetime: float) -> Signal:
    """Each mode is split into a close pair, whose beating is the shimmer of an imperfect plate."""
    body = dsp.ring(
        (pitch * ratio * split, random.uniform(0.4, 1) / ratio**0.6, lifetime / ratio**0.55)
        for ratio in PLATE_MODES
        for split in (1, random.uniform(1.002, 1.008))
    )
    return dsp.mix((0, 1, body), (0, 0.35, burst(random, 0.004, 2000, 9000)))


def skin(random: Random, pitch: float, lifetime: float) -> Signal:
    """A drumhead, which goes sharp while the blow stretches it."""
    seconds = 7 * lifetime
    phase = dsp.phase_of(dsp.glide(seconds, pitch * 1.25, pitch, 0.02))
    head = sum(
        np.sin(ratio * phase) * dsp.decay(seconds, lifetime / ratio**0.7) * random.uniform(0.7, 1) / ratio
        for ratio in MEMBRANE_MODES
    )
    return dsp.mix((0, 1, dsp.unit(dsp.fade(head, 0.001, lifetime))), (0, 0.3, burst(random, 0.012, 300, 2500)))


def thud(pitch: float, lifetime: float) -> Signal:
    """A dull weight. Saturation adds the overtones that a television's speakers can play."""
    seconds = 7 * lifetime
    sine = np.sin(dsp.phase_of(dsp.glide(seconds, pitch * 2, pitch, lifetime / 2)))
    return dsp.unit(dsp.fade(np.tanh(2.2 * sine * dsp.decay(seconds, lifetime)), 0.001, lifetime))


def whoosh(random: Random, seconds: float, start: float, end: float, crest: float = 0.5) -> Signal:
    """Air round a moving thing, loudest at the fraction `crest` of its flight."""
    air = dsp.swept_noise(random, np.geomspace(start, end, dsp.samples(seconds)), 1.0)
    return dsp.unit(dsp.fade(air * dsp.contour(seconds, (0, 0.35), (crest, 1), (1, 0)) ** 2, 0.003, 0.005))


def slide(random: Random, seconds: float, start: float, end: float, crest: float = 0.4) -> Signal:
    """Card on card: a whoosh roughened by the grain of the paper."""
    grain = 1 + 0.8 * dsp.noise(random, seconds, 60, 500)
    return dsp.unit(whoosh(random, seconds, start, end, crest) * grain)


def snap(random: Random, pitch: float) -> Signal:
    """The edge of a card springing free."""
    return dsp.mix((0, 0.8, burst(random, 0.007, pitch, pitch * 4)), (0, 0.45, wood(random, pitch / 2, 0.007)))


def rubble(random: Random, seconds: float, pieces: int, low: float, high: float) -> Signal:
    """Fragments that land ever fewer and softer."""
    layers = []
    for moment in random.random(pieces) ** 1.7:
        pitch = low * (high / low) ** random.random()
        piece = dsp.mix((0, 0.5, wood(random, pitch, 0.007)), (0, 1, burst(random, 0.01, pitch / 2, pitch * 2)))
        layers.append((moment * seconds, random.uniform(0.3, 1) * (1 - 0.9 * moment) ** 1.5, piece))
    return dsp.unit(dsp.mix(*layers))


def creak(random: Random, seconds: float, start: float, end: float, pitch: float) -> Signal:
    """Timber under load: it sticks and slips, from `start` to `end` times a second."""
    layers = []
    moment = 0.0
    while moment < seconds:
        progress = moment / seconds
        layers.append((moment, 0.3 + np.sin(np.pi * progress), wood(random, pitch, 0.007)))
        moment += random.uniform(0.9, 1.1) / (start + (end - start) * progress)
    return dsp.unit(dsp.mix(*layers))


def bubble(pitch: float, lifetime: float) -> Signal:
    """A bubble's note rises as it nears the surface."""
    seconds = 6 * lifetime
    sine = np.sin(dsp.phase_of(pitch * dsp.contour(seconds, (0, 1), (1, 1.9))))
    return dsp.fade(sine * dsp.decay(seconds, lifetime), 0.002, lifetime)


def water(random: Random, seconds: float) -> Signal:
    spray = whoosh(random, seconds, 2600, 1100, crest=0.07)
    bubbles = [
        (moment * seconds * 0.85, 0.3 * (1.1 - moment), bubble(pitch, 12 / pitch))
        for moment, pitch in zip(random.random(45), 400 * 6 ** random.random(45), strict=True)
    ]
    return dsp.unit(dsp.mix((0, 1, spray), *bubbles))
