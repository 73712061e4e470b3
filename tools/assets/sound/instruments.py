"""Pitched voices. Each takes a pitch and how long the note is held; struck ones ring on as they please."""

from collections.abc import Callable

import numpy as np
from scipy import signal

from tools.assets.sound import dsp, materials
from tools.assets.sound.dsp import Random, Signal

Instrument = Callable[[Random, float, float], Signal]


def string(random: Random, pitch: float, seconds: float, lifetime: float, brightness: float) -> Signal:
    """A Karplus-Strong string. An all-pass supplies the fraction of a sample that keeps it in tune."""
    period = dsp.RATE / pitch
    delay = int(period - 1)
    fraction = period - 0.5 - delay  # the averaging filter delays by half a sample
    allpass = (1 - fraction) / (1 + fraction)
    loss = np.exp(-1 / (pitch * lifetime))
    feedback = np.zeros(delay + 3)
    feedback[:2] = 1, allpass
    feedback[delay:] -= loss * np.convolve((0.5, 0.5), (allpass, 1))

    # The force on the bridge of a string plucked near one end is a narrow pulse.
    pluck = (np.arange(delay) < delay * random.uniform(0.16, 0.22)) + 0.15 * random.standard_normal(delay)
    excitation = np.zeros(dsp.samples(seconds))
    excitation[:delay] = pluck - pluck.mean()
    tone = signal.lfilter((1, allpass), feedback, dsp.lowpass(excitation, brightness))
    return dsp.unit(dsp.fade(tone, 0.002, min(0.25, seconds / 2)))


def lute(random: Random, pitch: float, held: float) -> Signal:
    """A course of two strings, never quite in unison, on a small wooden body."""
    first, second = (string(random, pitch * detune, held + 0.7, 0.5, 2600) for detune in (0.9992, 1.0008))
    course = dsp.mix((0, 1, first), (0, 0.6, second), (0, 0.08, materials.wood(random, 210, 0.02)))
    return dsp.unit(course + 0.6 * dsp.bandpass(course, 180, 480))


def upright_bass(random: Random, pitch: float, held: float) -> Signal:
    return string(random, pitch, held + 0.15, 0.7, 420)


def marimba(random: Random, pitch: float, held: float) -> Signal:
    lifetime = min(0.3, 0.02 + held * 0.4)
    bar = dsp.ring(((pitch, 1, lifetime), (pitch * 4, 0.3, lifetime / 4), (pitch * 9.9, 0.08, lifetime / 10)))
    return dsp.mix((0, 1, bar), (0, 0.08, materials.burst(random, 0.003, 600, 3000)))


def bell(random: Random, pitch: float, held: float) -> Signal:
    lifetime = 0.05 + held * 0.45
    partials = ((1, 1), (1.003, 0.25), (2, 0.3), (3.01, 0.14), (4.17, 0.08), (5.43, 0.04))
    return dsp.ring((pitch * ratio, gain * random.uniform(0.9, 1), lifetime / ratio**0.8) for ratio, gain in partials)


def electric_piano(random: Random, pitch: float, held: float) -> Signal:
    seconds = held + 0.3
    phase = 2 * np.pi * pitch * dsp.timeline(seconds)
    bark = 0.35 + random.uniform(1.0, 1.4) * dsp.decay(seconds, 0.25)
    tone = np.sin(phase + bark * np.sin(phase)) + 0.04 * np.sin(7 * phase) * dsp.decay(seconds, 0.06)
    return dsp.fade(tone * dsp.decay(seconds, 1.1), 0.004, 0.3)


def recorder(random: Random, pitch: float, held: float) -> Signal:
    """Mostly odd harmonics, with breath, and the chiff of the tongue at the start."""
    seconds = held + 0.02
    wander = 1 + 0.002 * dsp.noise(random, seconds, 2, 12)
    tone = dsp.harmonics(dsp.vibrato(seconds, pitch, 0.003) * wander, (1, 0.09, 0.2, 0.03, 0.05, 0.008, 0.01))
    tone += 0.07 * dsp.noise(random, seconds, pitch, pitch * 6)
    tone *= dsp.contour(seconds, (0, 0.85), (0.35, 1), (1, 0.7))
    chiff = materials.burst(random, 0.012, pitch * 2, pitch * 5)
    return dsp.mix((0, 1, dsp.fade(tone, 0.03, 0.07)), (0, 0.12, chiff))


def brass(random: Random, pitch: float, held: float, brightness: float = 1500) -> Signal:
    """The lips scoop up to the note, and the upper partials grow faster than the lower as the breath builds."""
    seconds = held + 0.06
    waver = 1 + 0.003 * dsp.noise(random, seconds, 8, 45)
    phase = dsp.phase_of(dsp.vibrato(seconds, pitch, 0.003) * dsp.glide(seconds, 0.94, 1, 0.02) * waver)
    breath = dsp.fade(dsp.contour(seconds, (0, 1), (0.3, 0.88), (0.7, 0.95), (1, 0.75)), 0.02, 0.1)
    tone = sum(
        np.sin(number * phase) * breath ** (0.7 + 0.3 * number) * np.exp(-number * pitch / brightness) / number**0.4
        for number in range(1, int(8000 / pitch))
    )
    return dsp.unit(tone) + 0.03 * breath * dsp.noise(random, seconds, 500, 2500)


def war_horn(random: Random, pitch: float, held: float) -> Signal:
    """Two players on wide, dark horns."""
    first, second = (brass(random, pitch * detune, held, brightness=950) for detune in (1, 1.004))
    return dsp.mix((0, 1, first), (0.012, 0.45, second))


def drone(random: Random, pitch: float, held: float) -> Signal:
    """A bowed string that swells and overlaps the next stroke."""
    seconds = held + 1.5
    wander = 1 + 0.0015 * dsp.noise(random, seconds, 1, 6)
    tone = dsp.harmonics(pitch * wander, [1 / number**1.25 for number in range(1, 15)])
    return dsp.unit(dsp.fade(tone, 1.5, 1.5))


def pad(random: Random, pitch: float, held: float) -> Signal:
    """Three detuned, softened saws that brighten through the middle of the note."""
    seconds = held + 1.6
    weights = [np.exp(-number * pitch / 2600) / number for number in range(1, 13)]
    saws = sum(
        dsp.harmonics(np.full(dsp.samples(seconds), pitch * (1 + spread * random.uniform(0.7, 1.3))), weights)
        for spread in (-0.004, 0, 0.004)
    )
    opening = dsp.contour(seconds, (0, 0.1), (0.5, 1), (1, 0.1))
    return dsp.unit(dsp.fade(saws * opening + dsp.lowpass(saws, 600) * (1 - opening), 1.2, 1.8))


def synth_pluck(random: Random, pitch: float, held: float) -> Signal:
    lifetime = 0.04 + held * 0.3
    return dsp.ring(
        (pitch * number, random.uniform(0.8, 1) / number**1.2, lifetime / number**0.8) for number in range(1, 9)
    )


def synth_lead(random: Random, pitch: float, held: float) -> Signal:
    seconds = held + 0.35
    tone = dsp.harmonics(dsp.vibrato(seconds, pitch, random.uniform(0.003, 0.005)), (1, 0.3, 0.16, 0.05, 0.03))
    return dsp.fade(tone * dsp.decay(seconds, 2.5), 0.05, 0.45)


def synth_bass(random: Random, pitch: float, held: float) -> Signal:
    seconds = held + 0.1
    tone = dsp.harmonics(np.full(dsp.samples(seconds), pitch), (1, random.uniform(0.5, 0.6), 0.3, 0.12, 0.05))
    return dsp.fade(tone * dsp.decay(seconds, 1.8), 0.02, 0.2)
