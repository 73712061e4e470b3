"""Menus, turns and the end of a match. What goes ahead rises; what goes back falls."""

from tools.assets.sound import dsp, materials
from tools.assets.sound.dsp import Random, Signal, mix
from tools.assets.sound.instruments import bell, brass, electric_piano, lute, marimba, upright_bass
from tools.assets.sound.materials import bubble, burst, creak, skin, slide, thud, wood
from tools.assets.sound.notation import phrase, pitch_of
from tools.assets.sound.room import reverberate


def focus(random: Random) -> Signal:
    return dsp.lowpass(wood(random, pitch_of("C6"), 0.007), 2800)


def select(random: Random) -> Signal:
    return mix((0, 0.5, wood(random, 1100, 0.006)), (0, 1, phrase(random, marimba, 0.03, "E5 A5:2")))


def deselect(random: Random) -> Signal:
    return mix((0, 0.4, wood(random, 800, 0.006)), (0, 1, phrase(random, marimba, 0.03, "E5 C5:1.5")))


def confirm(random: Random) -> Signal:
    rise = phrase(random, marimba, 0.05, "C5 G5 C6:3")
    return mix((0, 0.4, thud(150, 0.018)), (0, 1, rise), (0.1, 0.25, phrase(random, bell, 0.08, "G6")))


def back(random: Random) -> Signal:
    return mix((0, 0.3, wood(random, 520, 0.008)), (0, 1, phrase(random, marimba, 0.065, "C5 G4:1.5")))


def refuse(random: Random) -> Signal:
    """Two muffled knocks a semitone apart: a shake of the head rather than a buzzer."""
    layers = []
    for start, note in ((0, "F3"), (0.11, "E3")):
        tone = dsp.harmonics(dsp.glide(0.12, 1.06, 1, 0.02) * pitch_of(note), (1, 0.5, 0.6, 0.2, 0.25))
        layers.append((start, 1.0, dsp.fade(tone * dsp.decay(0.12, 0.05), 0.003, 0.04)))
        layers.append((start, 0.6, wood(random, 340, 0.012)))
    return mix(*layers)


def join(random: Random) -> Signal:
    """A chair drawn up, and a greeting."""
    greeting = mix(
        (0, 0.25, creak(random, 0.07, 80, 150, 420)),
        (0, 0.5, bubble(330, 0.02)),
        (0.06, 0.9, phrase(random, lute, 0.07, "G4 C5 E5")),
        (0.27, 0.6, phrase(random, marimba, 0.25, "G5")),
    )
    return reverberate(random, greeting, 0.5, 0.15)


def your_turn(random: Random) -> Signal:
    chime = mix((0, 0.8, bell(random, pitch_of("G5"), 0.3)), (0.14, 1, bell(random, pitch_of("C6"), 0.45)))
    return reverberate(random, mix((0, 1, chime), (0.14, 0.25, bell(random, pitch_of("E5"), 0.4))), 0.9, 0.2)


def relic(random: Random) -> Signal:
    """Handbells in a high vault."""
    return reverberate(random, phrase(random, bell, 0.1, "D5 A5 D6 E6 A6:4"), 1.1, 0.3)


def knell(random: Random) -> Signal:
    """Two strokes of a great bell, with the minor third that makes it mourn."""
    stroke = mix((0, 1, bell(random, pitch_of("D3"), 0.7)), (0, 0.5, bell(random, pitch_of("F4"), 0.5)))
    return reverberate(random, mix((0, 1, stroke), (0, 0.4, thud(90, 0.03)), (0.55, 0.8, stroke)), 0.9, 0.2)


def tick(random: Random) -> Signal:
    pitch = pitch_of("E6")
    return mix((0, 1, dsp.ring(((pitch, 1, 0.014), (pitch * 2, 0.25, 0.007)))), (0, 0.3, wood(random, 660, 0.006)))


def tip(random: Random) -> Signal:
    """A light goes on."""
    return mix((0, 0.6, bubble(520, 0.02)), (0.04, 1, phrase(random, bell, 0.08, "B5 E6:2")))


def lesson_step(random: Random) -> Signal:
    return reverberate(random, phrase(random, lute, 0.06, "C5 E5 G5:2"), 0.5, 0.15)


def page(random: Random) -> Signal:
    return mix((0, 0.8, slide(random, 0.16, 1200, 3600, crest=0.5)), (0.13, 0.6, burst(random, 0.014, 400, 2600)))


def whoosh(random: Random) -> Signal:
    return materials.whoosh(random, 0.38, 500, 3200, crest=0.45)


def victory(random: Random) -> Signal:
    beat = 0.13
    voices = (
        (1.0, "G4 C5 E5 G5:2 E5 F5:2 A5 G5 F5 D5 G5:9"),
        (0.6, "E4 G4 C5 E5:2 C5 C5:2 F5 D5 B4 B4 E5:9"),
        (0.5, "-:3 G4:3 A4:3 G4:3 C5:9"),
        (0.6, "-:3 C3:3 F3:3 G3:3 C3:9"),
    )
    band = [(0.0, gain, phrase(random, brass, beat, melody)) for gain, melody in voices]
    strokes = ((3, "C3"), (9, "G2"), (10, "G2"), (11, "G2"), (12, "C3"))
    timpani = [(start * beat, 0.6, skin(random, pitch_of(note), 0.2)) for start, note in strokes]
    sparkle = (12 * beat, 0.35, phrase(random, bell, 0.08, "C6 E6 G6 C7:6"))
    cymbal = (12 * beat, 0.2, burst(random, 0.3, 4000, 11_000))
    return reverberate(random, mix(*band, *timpani, sparkle, cymbal), 1.4, 0.3)


def defeat(random: Random) -> Signal:
    """A sigh that still comes to rest."""
    beat = 0.28
    sigh = mix(
        (0, 1, phrase(random, electric_piano, beat, "E5 D5 C5 B4 A4:4")),
        (0, 0.45, phrase(random, electric_piano, beat, "A4:2 F4:2 E4:4")),
        (0, 0.4, phrase(random, electric_piano, beat, "C4:2 D4:2 C4:4")),
        (0, 0.5, phrase(random, upright_bass, beat, "F3:2 D3:2 A2:4")),
    )
    return reverberate(random, sigh, 1.3, 0.25)


RECIPES = (
    *(focus, select, deselect, confirm, back, refuse, join, your_turn, relic, knell, tick),
    *(tip, lesson_step, page, whoosh, victory, defeat),
)
