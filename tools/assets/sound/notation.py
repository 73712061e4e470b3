"""Melodies as text: `E5:1.5` is a note held a beat and a half, `E5` lasts one beat, `-:2` rests and `|` ends a bar."""

from collections.abc import Iterator
from typing import NamedTuple

from tools.assets.sound import dsp
from tools.assets.sound.dsp import Random, Signal
from tools.assets.sound.instruments import Instrument

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Note(NamedTuple):
    beat: float
    pitch: float
    beats: float


def pitch_of(name: str) -> float:
    semitones = SEMITONES_FROM_A[name[0]] + ACCIDENTALS[name[1:-1]] + 12 * (int(name[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def pitches_of(chord: str) -> list[float]:
    return [pitch_of(name) for name in chord.split()]


def read(melody: str, beats_per_bar: int | None = None) -> Iterator[Note]:
    beat = 0.0
    for number, bar in enumerate(melody.split("|"), start=1):
        for word in bar.split():
            name, _, length = word.partition(":")
            beats = float(length or 1)
            if name != "-":
                yield Note(beat, pitch_of(name), beats)
            beat += beats
        if beats_per_bar is not None and beat != number * beats_per_bar:
            raise ValueError(f"bar {number} does not have {beats_per_bar} beats: {bar.strip()}")


def phrase(random: Random, instrument: Instrument, beat_seconds: float, melody: str) -> Signal:
    """A short run of notes for an effect."""
    layers = [
        (note.beat * beat_seconds, 1.0, instrument(random, note.pitch, note.beats * beat_seconds))
        for note in read(melody)
    ]
    return dsp.unit(dsp.mix(*layers))
