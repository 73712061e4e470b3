"""Brings finished sounds to a common loudness, with clean ends and room below full scale."""

import numpy as np
from scipy import ndimage, signal

from tools.assets.sound import dsp
from tools.assets.sound.dsp import Signal

EFFECT_LOUDNESS = -20.0
MUSIC_LOUDNESS = -27.0
CEILING = dsp.decibels(-3)  # Vorbis overshoots on sharp attacks
# Most effects are over long before a broadcast meter's 400 ms window fills.
EFFECT_WINDOW = 0.1


def weighted_power(sound: Signal) -> Signal:
    """Power after an approximation of K-weighting: little deep bass, and 4 dB more treble."""
    treble = signal.lfilter(*signal.butter(1, 1900, "highpass", fs=dsp.RATE), sound)
    return dsp.highpass(sound + (dsp.decibels(4) - 1) * treble, 60) ** 2


def effect_loudness(sound: Signal) -> float:
    power = ndimage.uniform_filter1d(weighted_power(sound), dsp.samples(EFFECT_WINDOW), mode="constant")
    return float(10 * np.log10(power.max()))


def limit(sound: Signal) -> Signal:
    """Ducks smoothly for a few milliseconds round each peak above the ceiling."""
    width = dsp.samples(0.003) | 1
    needed = CEILING / np.maximum(np.abs(sound), CEILING)
    return sound * ndimage.uniform_filter1d(ndimage.minimum_filter1d(needed, width), width)


def trim(sound: Signal) -> Signal:
    level = np.abs(dsp.unit(sound))
    return sound[np.flatnonzero(level > dsp.decibels(-40))[0] : np.flatnonzero(level > dsp.decibels(-50))[-1]]


def master_effect(sound: Signal, loudness: float) -> Signal:
    sound = trim(dsp.highpass(np.pad(sound, (0, dsp.samples(0.05))), 45))
    sound = dsp.fade(sound, 0.0005, len(sound) / dsp.RATE / 6)
    # The codec smears an attack backwards; two milliseconds of run-up keep that off the first sample.
    sound = np.pad(sound, dsp.samples(0.002))
    for _ in range(4):  # limiting costs a little loudness, which the next pass restores
        sound = limit(sound * dsp.decibels(loudness - effect_loudness(sound)))
    return sound


def master_music(channels: Signal) -> Signal:
    """Takes (channel, sample) and gives (sample, channel). The filter is circular, so the seam stays whole."""
    pitches = np.fft.rfftfreq(channels.shape[1], 1 / dsp.RATE)
    channels = np.fft.irfft(np.fft.rfft(channels) * (1 - np.exp(-((pitches / 35) ** 4))), channels.shape[1])
    loudness = 10 * np.log10(weighted_power(channels).mean())
    return channels.T * dsp.decibels(MUSIC_LOUDNESS - loudness)
