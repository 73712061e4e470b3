"""A stereo mixing desk whose tape is a ring: notes, echoes and reverb that pass the end come back at the start."""

from dataclasses import dataclass, field

import numpy as np
from scipy import signal

from tools.assets.sound import dsp, notation, room
from tools.assets.sound.dsp import Random, Signal
from tools.assets.sound.instruments import Instrument

TIMING_SLIP = 0.006


@dataclass(eq=False)
class Track:
    """One player. `level` is the player's loudness in decibels against the others, while playing."""

    level: float
    pan: float = 0.0
    reverb: float = 0.3
    echo_beats: float = 0.0
    sounds: list[tuple[int, Signal]] = field(default_factory=list)


@dataclass
class Loop:
    random: Random
    tempo: float
    beats_per_bar: int
    bars: int
    swing: float = 0.0  # how late, in beats, an off-beat falls
    tracks: list[Track] = field(default_factory=list)

    def seconds(self, beats: float) -> float:
        return beats * 60 / self.tempo

    def track(self, level: float, pan: float = 0.0, reverb: float = 0.3, echo_beats: float = 0.0) -> Track:
        self.tracks.append(Track(level, pan, reverb, echo_beats))
        return self.tracks[-1]

    def hit(self, track: Track, bar: int, beat: float, sound: Signal, force: float = 1.0) -> None:
        """Places a sound a little late and a little uneven, as a hand would."""
        beats = bar * self.beats_per_bar + beat + (self.swing if beat % 1 == 0.5 else 0)
        start = dsp.samples(self.seconds(beats) + self.random.uniform(0, TIMING_SLIP))
        track.sounds.append((start, sound * force * self.random.uniform(0.85, 1)))

    def note(self, track: Track, instrument: Instrument, bar: int, note: notation.Note, force: float = 1.0) -> None:
        self.hit(track, bar, note.beat, instrument(self.random, note.pitch, self.seconds(note.beats)), force)

    def melody(self, track: Track, instrument: Instrument, bar: int, melody: str) -> None:
        for note in notation.read(melody, self.beats_per_bar):
            accent = 1.0 if note.beat % self.beats_per_bar == 0 else 0.85
            self.note(track, instrument, bar, note, accent)

    def stem(self, track: Track) -> Signal:
        """The track alone in stereo, at its level."""
        tape = np.zeros(dsp.samples(self.seconds(self.bars * self.beats_per_bar)))
        for start, sound in track.sounds:
            tape[(start + np.arange(len(sound))) % len(tape)] += sound
        tape *= dsp.decibels(track.level) / playing_level(tape)
        stereo = panned(tape, track.pan)
        if track.echo_beats:
            dull = room.round_the_loop(tape, dsp.lowpass(signal.unit_impulse(256), 2500))
            for repeat in range(1, 5):
                delay = dsp.samples(self.seconds(repeat * track.echo_beats))
                stereo += 0.38**repeat * panned(np.roll(dull, delay), 0.8 * (-1) ** repeat)
        return stereo

    def mixdown(self, reverb_seconds: float) -> Signal:
        dry = send = 0.0
        for track in self.tracks:
            stem = self.stem(track)
            dry = dry + stem
            send = send + track.reverb * stem
        wet = [room.round_the_loop(channel, room.response(self.random, reverb_seconds)) for channel in send]
        # Starting just ahead of the downbeat keeps its attack off the seam, where the codec is least exact.
        return np.roll(dry + np.array(wet), dsp.samples(0.06), axis=1)


def playing_level(tape: Signal) -> float:
    """The amplitude of the louder seconds, so that rests do not count."""
    seconds = tape[: len(tape) // dsp.RATE * dsp.RATE].reshape(-1, dsp.RATE)
    return float(np.percentile(seconds.std(axis=1), 90))


def panned(sound: Signal, pan: float) -> Signal:
    angle = (pan + 1) * np.pi / 4
    return np.outer((np.cos(angle), np.sin(angle)), sound)
