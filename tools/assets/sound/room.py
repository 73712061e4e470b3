"""Reverberation, by convolution with decaying noise."""

import numpy as np
from scipy import signal

from tools.assets.sound import dsp
from tools.assets.sound.dsp import Random, Signal

# Low edge, high edge and share of the decay time: air and walls swallow the treble first.
BANDS = ((150, 700, 1.0), (700, 2500, 0.8), (2500, 7000, 0.45))
PRE_DELAY = 0.018


def response(random: Random, seconds: float) -> Signal:
    """The echo of a room that falls by 60 dB in `seconds`, scaled to unit energy."""
    white = random.standard_normal(dsp.samples(seconds))
    tail = sum(dsp.bandpass(white, low, high) * dsp.decay(seconds, seconds * share / 6.9) for low, high, share in BANDS)
    tail = dsp.mix((PRE_DELAY, 1, dsp.fade(tail, 0.01, seconds / 10)))
    return tail / np.linalg.norm(tail)


def reverberate(random: Random, sound: Signal, seconds: float, wet: float) -> Signal:
    return dsp.mix((0, 1, sound), (0, wet, signal.fftconvolve(sound, response(random, seconds))))


def round_the_loop(loop: Signal, echo: Signal) -> Signal:
    """Circular convolution: what rings past the end of the loop is heard at its start."""
    return np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(echo, len(loop)), len(loop))
