"""Medioevo's loop: a six-eight dance in D Dorian, with open and closed endings. A beat is an eighth note."""

from tools.assets.sound.dsp import Random, Signal
from tools.assets.sound.instruments import drone, lute, recorder
from tools.assets.sound.materials import skin
from tools.assets.sound.music.loop import Loop
from tools.assets.sound.notation import Note, pitches_of

CHORDS = {"Dm": "D3 A3 D4 F4", "C": "C3 G3 C4 E4", "F": "F2 F3 A3 C4", "G": "G2 G3 B3 D4", "Am": "A2 E3 A3 C4"}
OPEN_CHORDS = "Dm Dm C Dm F G Dm Am"
CLOSED_CHORDS = "Dm Dm C Dm F G C Dm"
HIGH_CHORDS = "F G Dm Am F C G Am"
PROGRESSION = " ".join((OPEN_CHORDS, CLOSED_CHORDS, HIGH_CHORDS, OPEN_CHORDS, CLOSED_CHORDS))
LUTE_SOLO_BARS = range(24, 32)

OPEN = """D5:2 E5 F5:2 G5 | A5:3 A5 G5 F5 | G5:2 E5 C5:2 E5 | D5:5 - |
    F5:2 G5 A5:2 C6 | B5:2 A5 G5:3 | A5 G5 F5 E5:2 D5 | E5:5 -"""
CLOSED = """D5:2 E5 F5 E5 F5 | A5:3 A5 G5 F5 | G5 F5 E5 C5:2 E5 | D5:3 A4:2 - |
    F5:2 G5 A5:2 C6 | B5:2 A5 G5:2 F5 | E5:2 D5 C5:2 E5 | D5:5 -"""
HIGH = """A5:2 A5 C6:2 A5 | B5:2 C6 D6:3 | D6 C6 B5 A5:2 F5 | E5:3 A5:2 - |
    C6:2 A5 F5:2 A5 | G5:2 E5 C5:2 E5 | D5 E5 F5 G5:2 B5 | A5:5 -"""
DIVISIONS = """D4 F4 E4 F4 E4:.5 F4:.5 G4 | A4:2 D5 A4 G4 F4 | G4 E4 G4 C4 D4 E4 | D4:3 A3 D4 E4 |
    F4 E4:.5 F4:.5 G4 A4:2 C5 | B4 C5:.5 B4:.5 A4 G4:2 B4 | A4 G4 F4 E4 F4 D4 | E4:3 A3 C4 E4"""
ORNAMENTED = """D5:2 E5 F5 E5:.5 F5:.5 G5 | A5:2 B5:.5 C6:.5 A5 G5 F5 | G5 F5:.5 G5:.5 E5 C5:2 E5 | D5:5 - |
    F5 E5:.5 F5:.5 G5 A5:2 C6 | B5 C6:.5 B5:.5 A5 G5:2 F5 | E5 F5:.5 E5:.5 D5 C5:2 E5 | D5:5 -"""
TENOR = "A4:6 | F4:3 D4:3 | E4:3 G4:3 | F4:5 - | A4:3 F4:3 | G4:3 B4:3 | G4:3 E4:3 | A4:5 -"


def accompany(loop: Loop) -> None:
    strings = loop.track(-2, pan=-0.35)
    for bar, name in enumerate(PROGRESSION.split()):
        chord = pitches_of(CHORDS[name])
        if bar in LUTE_SOLO_BARS:
            loop.note(strings, lute, bar, Note(0, chord[0], 4))
            loop.note(strings, lute, bar, Note(3, chord[1], 2), 0.5)
        elif bar % 8 in (0, 7):
            for course, pitch in enumerate(chord):
                loop.note(strings, lute, bar, Note(course * 0.08, pitch, 4), 0.65)
            loop.note(strings, lute, bar, Note(3, chord[2], 2), 0.6)
            loop.note(strings, lute, bar, Note(5, chord[1], 1), 0.5)
        else:
            for beat, course in enumerate((0, 1, 2, 3, 2, 1)):
                force = 0.55 if beat % 3 else 0.9
                loop.note(strings, lute, bar, Note(beat, chord[course], 1.5 if beat else 4), force)
    for pitch, level, pan in zip(pitches_of("D2 A2"), (-9, -13), (-0.1, 0.4), strict=True):
        viol = loop.track(level, pan)
        for bar in range(0, loop.bars, 4):
            loop.note(viol, drone, bar, Note(-3, pitch, 24))


def keep_time(loop: Loop) -> None:
    frame_drum = loop.track(-8, pan=0.2, reverb=0.25)
    for bar in range(loop.bars):
        loop.hit(frame_drum, bar, 0, skin(loop.random, 73, 0.14))
        if bar >= 8:
            loop.hit(frame_drum, bar, 3, skin(loop.random, 73, 0.09), 0.55)
        rim_beats = (2, 4, 4.5, 5) if bar % 4 == 3 else (2, 5)
        if bar >= 4 and bar not in LUTE_SOLO_BARS:
            for beat in rim_beats:
                loop.hit(frame_drum, bar, beat, skin(loop.random, 220, 0.03), 0.35)


def medioevo(random: Random) -> Signal:
    loop = Loop(random, tempo=200, beats_per_bar=6, bars=40)
    accompany(loop)
    keep_time(loop)
    descant = loop.track(0, pan=0.2, reverb=0.45)
    for bar, strain in ((0, OPEN), (8, CLOSED), (16, HIGH), (32, ORNAMENTED)):
        loop.melody(descant, recorder, bar, strain)
    loop.melody(loop.track(0, pan=-0.15, reverb=0.35), lute, LUTE_SOLO_BARS.start, DIVISIONS)
    loop.melody(loop.track(-7, pan=0.55, reverb=0.45), recorder, 32, TENOR)
    return loop.mixdown(reverb_seconds=2.2)
