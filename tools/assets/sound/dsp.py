"""Oscillators, envelopes, filters and mixing on mono signals. Times are in seconds and pitches in hertz."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100
HIGHEST_PARTIAL = 14_000

Signal = NDArray[np.float64]
Random = np.random.Generator
Layer = tuple[float, float, Signal]  # start, gain, sound


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(samples(seconds)) / RATE


def decibels(level: float) -> float:
    """The gain that changes a level by this many decibels."""
    return 10 ** (level / 20)


def unit(sound: Signal) -> Signal:
    """The sound scaled to a peak of one, so that the gains in a recipe compare."""
    return sound / np.abs(sound).max()


def contour(seconds: float, *points: tuple[float, float]) -> Signal:
    """Straight lines through (fraction of the duration, value) points."""
    fractions, values = zip(*points, strict=True)
    return np.interp(np.linspace(0, 1, samples(seconds)), fractions, values)


def decay(seconds: float, lifetime: float) -> Signal:
    return np.exp(-timeline(seconds) / lifetime)


def fade(sound: Signal, attack: float, release: float) -> Signal:
    faded = sound.copy()
    rise, fall = min(samples(attack), len(sound)), min(samples(release), len(sound))
    faded[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    faded[len(faded) - fall :] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return faded


def phase_of(pitch: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def glide(seconds: float, start: float, end: float, lifetime: float) -> Signal:
    """A pitch that slides quickly at first, then settles."""
    return end + (start - end) * decay(seconds, lifetime)


def vibrato(seconds: float, pitch: float, depth: float) -> Signal:
    """A pitch that starts straight and wavers as it is held, as a player's does."""
    time = timeline(seconds)
    return pitch * (1 + depth * np.clip(time / 0.5 - 0.3, 0, 1) * np.sin(2 * np.pi * 5.1 * time))


def harmonics(pitch: Signal, weights: Sequence[float]) -> Signal:
    """An additive tone; partials that would alias are left out."""
    phase = phase_of(pitch)
    tone = np.zeros_like(pitch)
    for number, weight in enumerate(weights[: int(HIGHEST_PARTIAL / pitch.max())], start=1):
        tone += weight * np.sin(number * phase)
    return tone


def lowpass(sound: Signal, cutoff: float) -> Signal:
    return signal.sosfilt(signal.butter(2, cutoff, "lowpass", fs=RATE, output="sos"), sound)


def highpass(sound: Signal, cutoff: float) -> Signal:
    return signal.sosfilt(signal.butter(2, cutoff, "highpass", fs=RATE, output="sos"), sound)


def bandpass(sound: Signal, low: float, high: float) -> Signal:
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), sound)


def noise(random: Random, seconds: float, low: float, high: float) -> Signal:
    return unit(bandpass(random.standard_normal(samples(seconds)), low, high))


def swept_noise(random: Random, centre: Signal, octaves: float) -> Signal:
    """Noise in a band of the given width that follows a moving centre pitch."""
    transform = signal.ShortTimeFFT(signal.windows.hann(512, sym=False), hop=128, fs=RATE)
    spectrum = transform.stft(random.standard_normal(len(centre)))
    centres = np.interp(transform.t(len(centre)) * RATE, np.arange(len(centre)), centre)
    distance = np.log2(np.maximum(transform.f, 1)[:, None] / centres) / octaves
    # Higher bands span more hertz; the square root keeps the power level during the sweep.
    return unit(transform.istft(spectrum * np.exp(-2 * distance**2) / np.sqrt(centres), k1=len(centre)))


def mix(*layers: Layer) -> Signal:
    mixed = np.zeros(max(samples(start) + len(sound) for start, _, sound in layers))
    for start, gain, sound in layers:
        mixed[samples(start) : samples(start) + len(sound)] += gain * sound
    return mixed


def ring(modes: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck body: one dying sine for each (pitch, gain, lifetime) mode."""
    partials = []
    for pitch, gain, lifetime in modes:
        if pitch < HIGHEST_PARTIAL:
            seconds = 7 * lifetime
            sine = np.sin(2 * np.pi * pitch * timeline(seconds))
            partials.append((0.0, gain, fade(sine * decay(seconds, lifetime), 0.0004, lifetime)))
    return unit(mix(*partials))
