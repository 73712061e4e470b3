"""Galaxy's loop: slow synthesisers in A minor, with an echoing arpeggio under a theme told three ways."""

from tools.assets.sound.dsp import Random, Signal
from tools.assets.sound.instruments import bell, pad, synth_bass, synth_lead, synth_pluck
from tools.assets.sound.materials import burst, thud, whoosh
from tools.assets.sound.music.loop import Loop
from tools.assets.sound.notation import Note, pitch_of, pitches_of

# The bass note, then the pad's voicing. Each chord lasts two bars.
CHORDS = {
    "Am": ("A1", "A3 C4 E4 B4"),
    "F": ("F2", "A3 C4 E4 G4"),
    "C": ("C2", "G3 D4 E4 G4"),
    "G": ("G1", "G3 B3 D4 A4"),
    "Dm": ("D2", "F3 C4 E4 A4"),
    "Em": ("E2", "G3 B3 E4 G4"),
}
PROGRESSION = "Am F C G   Dm Am F G   Am F Dm Em"
# Eighths grouped three, three and two, as indices into the voicing.
ARPEGGIOS = ((0, 2, 3, 0, 2, 3, 1, 2), (0, 1, 3, 1, 2, 3, 2, 1))
PULSE_BARS = range(4, 22)

THEME = "- A4 E5:2 | B5:1.5 A5:.5 E5:2 | - A4 E5:2 | G5:1.5 F5:.5 C5:2 | - G4 D5 E5 | G5:3 E5 | D5:4 | -:2 B4 C5"
ANSWER = "D5:1.5 E5:.5 F5:2 | A5:3 G5 | E5:4 | -:2 C5 E5 | A5:1.5 B5:.5 C6:2 | B5 A5 G5 E5 | G5:2 D5:2 | -:4"
REPRISE = """- A4 E5 A5 | B5:1.5 C6:.5 B5 E5 | - A4 E5 A5 | G5:1.5 A5:.5 G5 C5 |
    F5:2 E5 D5 | A4:3 C5 | B4:4 | -:4"""
STARS = "-:4 | -:2.5 E6:1.5 | -:4 | -:2.5 A6:1.5 | -:4 | -:3 E6 | -:2 D6:2 | G6:1.5 D6:1.5 B5"


def accompany(loop: Loop) -> None:
    pads = [loop.track(-5, pan=side, reverb=0.7) for side in (-0.7, 0.7)]
    bass = loop.track(-4, reverb=0.03)
    arpeggio = loop.track(-8, pan=0.2, reverb=0.5, echo_beats=0.75)
    for number, name in enumerate(PROGRESSION.split()):
        first_bar = 2 * number
        root, voicing = pitch_of(CHORDS[name][0]), pitches_of(CHORDS[name][1])
        for side in pads:
            for pitch in voicing:
                # The pad is slow to speak, so it comes in early.
                loop.note(side, pad, first_bar, Note(-0.75, pitch, 8))
        for beat, beats, force in ((0, 3.3, 1), (3.5, 0.4, 0.6), (4, 2.8, 0.85), (7, 0.8, 0.6)):
            loop.note(bass, synth_bass, first_bar, Note(beat, root, beats), force)
        octave = 2 if 8 <= first_bar < 16 else 1
        for bar, pattern in enumerate(ARPEGGIOS, start=first_bar):
            for eighth, voice in enumerate(pattern):
                force = (1 if eighth % 3 == 0 else 0.6) / octave**0.7
                loop.note(arpeggio, synth_pluck, bar, Note(eighth / 2, voicing[voice] * octave, 0.5), force)


def keep_time(loop: Loop) -> None:
    pulse = loop.track(-12, reverb=0.1)
    ticks = loop.track(-27, pan=-0.35, echo_beats=0.75)
    wind = loop.track(-24, reverb=1.0)
    for bar in PULSE_BARS:
        for beat, force in ((0, 1), (1.5, 0.5), (2, 0.75)):
            loop.hit(pulse, bar, beat, thud(55, 0.05), force)
        for beat in (1, 2.5, 3):
            loop.hit(ticks, bar, beat, burst(loop.random, 0.016, 4500, 9000))
    for bar in (7, 15, 23):
        loop.hit(wind, bar, 0, whoosh(loop.random, loop.seconds(7), 500, 4000, crest=0.55))


def galaxy(random: Random) -> Signal:
    loop = Loop(random, tempo=80, beats_per_bar=4, bars=24)
    accompany(loop)
    keep_time(loop)
    glass = loop.track(-1, pan=-0.15, reverb=0.6, echo_beats=1.5)
    lead = loop.track(-1, pan=0.1, reverb=0.55, echo_beats=0.75)
    loop.melody(glass, bell, 0, THEME)
    loop.melody(lead, synth_lead, 8, ANSWER)
    loop.melody(lead, synth_lead, 16, REPRISE)
    loop.melody(loop.track(-14, pan=0.5, reverb=0.9, echo_beats=0.75), bell, 16, STARS)
    return loop.mixdown(reverb_seconds=4.5)
