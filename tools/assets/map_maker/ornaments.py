"""The compass rose and the sea serpent, as SVG."""

from tools.assets.map_maker.glyphs import INK, LIGHT, SEA_INK, document, path

_RED, _BLUE, _GREEN, _GOLD = "#a9362a", "#2c4f7c", "#4f7452", "#d7a63f"


def rose() -> str:
    body = _ring(33, LIGHT, 0.6) + _ring(31.8, "none", 0.25)
    body += "".join(_turned(path("M50,18.2V21", stroke=_RED, width=1.5), step * 11.25) for step in range(32))
    body += _ring(28.6, LIGHT, 0.3) + _ring(19, "#e9d39c", 0.25)
    for count, offset, tip, half, shade, light in (
        (8, 22.5, 23, 2.4, _GREEN, LIGHT),
        (4, 45, 15, 4, _RED, LIGHT),
        (4, 0, 9, 5.2, _BLUE, _GOLD),
    ):
        point = path(f"M50,50V{tip}L{50 + half},42Z", shade, INK, 0.35)
        point += path(f"M50,50V{tip}L{50 - half},42Z", light, INK, 0.35)
        body += "".join(_turned(point, offset + step * 360 / count) for step in range(count))
    petals = "M50,9C46,9 44.5,7 45.5,5.2C47,4.2 48.8,6 50,9C51.2,6 53,4.2 54.5,5.2C55.5,7 54,9 50,9"
    body += path(petals, _GOLD, INK, 0.35) + path("M50,10Q46.5,4.5 50,0.6Q53.5,4.5 50,10", _RED, INK, 0.35)
    # The cross points east.
    body += path("M91,50H98M95,47V53", stroke=_RED, width=1.1)
    return document(body + _ring(4.2, _GOLD, 0.4) + _ring(1.8, _RED, 0.3))


def serpent() -> str:
    body = ""
    for x, span, rise in ((38, 22, 21), (64, 17, 15)):
        crest = f"M{x - 1},60C{x - 3},{57 - rise * 1.3} {x + span + 3},{57 - rise * 1.3} {x + span + 1},60"
        body += path(crest, stroke=_RED, width=2.2).replace("/>", ' stroke-dasharray="0.4 3"/>')
        coil = f"M{x},62C{x - 1},{60 - rise * 1.25} {x + span + 1},{60 - rise * 1.25} {x + span},62h-6"
        body += path(f"{coil}C{x + span - 6},{62 - rise * 0.9} {x + 6},{62 - rise * 0.9} {x + 6},62Z", _GREEN, INK, 0.6)
    body += path("M85,62C86,55 90,54 90,48L86,42L91,44L97,39L94,49C94,55 91,57 90,62Z", _GREEN, INK, 0.6)
    body += path("M22,27L26,20L27,27L33,24L31,31L37,31L33,36L38,39L32,42Z", _RED, INK, 0.5)
    neck = "M24,62C20,52 29,44 26,38C24,35 21,38 18,39L10,42L9,40L16,35L7,35L6,32C12,30 15,26 22,26C38,27 35,42 32,50"
    body += path(f"{neck}C30,55 31,58 32,62Z", _GREEN, INK, 0.6)
    body += path("M25.5,61C22,52 31,44 27.5,37", stroke=_GOLD, width=1.2)
    body += path("M15,36Q8,39 3,37M5,37.6L2,40", stroke=_RED, width=0.7)
    body += path("M17,31q2,-2.4 4,0q-2,2 -4,0", LIGHT, INK, 0.4) + path("M19,31h0.1", stroke=INK, width=1.2)
    swell = "q3,0.6 4.5,-2.4q1.5,3 4.5,2.4"
    return document(body + path(f"M15,63.6{swell * 9}M28,69{swell * 6}", stroke=SEA_INK, width=0.8))


def _ring(radius: float, fill: str, width: float) -> str:
    return f'<circle cx="50" cy="50" r="{radius}" fill="{fill}" stroke="{INK}" stroke-width="{width}"/>'


def _turned(shape: str, degrees: float) -> str:
    return f'<g transform="rotate({degrees} 50 50)">{shape}</g>'
