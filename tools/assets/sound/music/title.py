"""The title loop: an easy swing in C major. Marimba sings the verse, recorder the bridge, and bells join the return."""

from tools.assets.sound.dsp import Random, Signal
from tools.assets.sound.instruments import bell, electric_piano, lute, marimba, recorder, upright_bass
from tools.assets.sound.materials import burst, thud, whoosh, wood
from tools.assets.sound.music.loop import Loop
from tools.assets.sound.notation import Note, pitches_of

# The bass's root and fifth, then the piano's voicing.
CHORDS = {
    "C": ("C3 G2", "G3 B3 D4 E4"),
    "C6": ("C3 G2", "G3 A3 C4 E4"),
    "Dm": ("D2 A2", "F3 A3 C4 E4"),
    "Em": ("E2 B2", "G3 B3 D4 E4"),
    "F": ("F2 C3", "A3 C4 E4 G4"),
    "G": ("G2 D3", "G3 B3 D4 E4"),
    "G7": ("G2 D3", "F3 A3 B3 D4"),
    "Gsus": ("G2 D3", "F3 A3 C4 D4"),
    "Am": ("A2 E2", "G3 A3 C4 E4"),
}
PROGRESSION = "C Am F G Em Am Dm G7   F G Em Am Dm Em F Gsus   C Am F G Dm G7 C6 Gsus"
BRIDGE_BARS = range(8, 16)

VERSE = """E5 G5:.5 A5:.5 G5:1.5 E5:.5 | C5 E5 A4:1.5 -:.5 | A4:.5 C5:.5 E5 F5:.5 E5:.5 C5 | D5:3 - |
    E5 G5:.5 A5:.5 B5:1.5 G5:.5 | A5 E5 C5:1.5 E5:.5 | F5 E5:.5 D5:.5 A4 C5 | D5:2 B4 -"""
BRIDGE = """A4 C5 A5:2 | G5:1.5 E5:.5 D5:1.5 -:.5 | G4 B4 G5:2 | E5:1.5 D5:.5 C5:1.5 -:.5 |
    D5 E5 F5:2 | E5 G5 B5:1.5 -:.5 | A5:1.5 G5:.5 F5 E5 | D5:3 -"""
RETURN = """E5 G5:.5 A5:.5 G5:.5 E5:.5 D5:.5 E5:.5 | C5 E5 A5:1.5 G5:.5 | A5:.5 C6:.5 A5 G5:.5 E5:.5 C5 | D5:2 - E5 |
    F5 A5:.5 F5:.5 E5 D5 | B4 D5:.5 G5:.5 F5 D5 | C5:3 - | -:2 G4:.5 A4:.5 C5:.5 D5:.5"""
DESCANT = "G5:4 | E5:4 | F5:4 | -:2 B5 G5 | A5:4 | G5:4 | - E5 G5 C6 | D6:2 -:2"


def accompany(loop: Loop) -> None:
    piano = loop.track(-4, pan=-0.3)
    bass = loop.track(-2, reverb=0.05)
    picking = loop.track(-10, pan=0.5)
    for bar, name in enumerate(PROGRESSION.split()):
        (root, fifth), voicing = map(pitches_of, CHORDS[name])
        rhythm = ((0, 3.6, 0.8),) if bar in BRIDGE_BARS else ((0, 1.2, 1), (1.5, 2, 0.7))
        for beat, beats, force in rhythm:
            for pitch in voicing:
                loop.note(piano, electric_piano, bar, Note(beat, pitch, beats), force)
        loop.note(bass, upright_bass, bar, Note(0, root, 1.8))
        loop.note(bass, upright_bass, bar, Note(2, fifth, 1.3), 0.8)
        if bar % 2:
            loop.note(bass, upright_bass, bar, Note(3.5, root, 0.4), 0.6)
        if bar >= BRIDGE_BARS.start:
            for beat, voice in ((0.5, 0), (1, 2), (2, 3), (2.5, 1), (3.5, 2)):
                loop.note(picking, lute, bar, Note(beat, voicing[voice], 0.7))


def keep_time(loop: Loop) -> None:
    shaker = loop.track(-24, pan=0.4, reverb=0.15)
    kit = loop.track(-13, reverb=0.15)
    for bar in range(loop.bars):
        for eighth in range(8):
            shake = whoosh(loop.random, 0.09, 5000, 6500, crest=0.2)
            loop.hit(shaker, bar, eighth / 2, shake, 0.55 if eighth % 2 else 1)
        loop.hit(kit, bar, 0, thud(60, 0.04))
        loop.hit(kit, bar, 1, burst(loop.random, 0.04, 900, 4500), 0.35)
        if bar not in BRIDGE_BARS:
            loop.hit(kit, bar, 2.5, thud(60, 0.035), 0.6)
        loop.hit(kit, bar, 3, wood(loop.random, 780, 0.014), 0.5)


def title(random: Random) -> Signal:
    loop = Loop(random, tempo=96, beats_per_bar=4, bars=24, swing=0.1)
    accompany(loop)
    keep_time(loop)
    mallets = loop.track(0, pan=0.15, reverb=0.35)
    loop.melody(mallets, marimba, 0, VERSE)
    loop.melody(loop.track(-2, pan=-0.1, reverb=0.45), recorder, 8, BRIDGE)
    loop.melody(mallets, marimba, 16, RETURN)
    loop.melody(loop.track(-10, pan=-0.5, reverb=0.6), bell, 16, DESCANT)
    return loop.mixdown(reverb_seconds=1.8)
