"""Cloth in the wind."""

import math

from .pen import (
    GOLD,
    METAL,
    PALE_WOOD,
    TEAM,
    TEAM_SHADE,
    WHITE,
    dots,
    flat,
    glint,
    line,
    oval,
    polygon,
    rod,
    shape,
    through,
)


def pennant(phase: float, height: float = 44, length: float = 50) -> str:
    """A staff that rises from the origin, with a streamer flying backwards."""
    wave, top = 5 * math.sin(phase + 1), -height
    cloth = (
        f"M0 {top}q{-length / 3:.0f} {-wave - 3:.0f} {-length / 2:.0f} 2t{-length / 2:.0f} {2 + wave:.0f}"
        f"l14 7-10 9q{length / 3:.0f} {2 - wave:.0f} {length / 2:.0f} 0L0 {top + 24}Z"
    )
    return (
        shape(cloth, TEAM, line(f"M-7 {top + 1}v21", 5, METAL))
        + rod(f"M0 0V{top - 3}", 3, PALE_WOOD, 2)
        + shape(oval((top - 6) * 1j, 4), GOLD)
    )


def flag(phase: float, field: str, fold: str, fringe: str) -> str:
    """Drawn in the 200 by 400 document's own coordinates."""

    def cloth(along: float, down: float) -> complex:
        wave = phase - along * 7 + down * 0.9
        return complex(32 + along * (156 + 3 * math.cos(wave)), 28 + down * 114 + 9 * along**0.7 * math.sin(wave))

    def panel(start: float, end: float) -> str:
        stops = [start + (end - start) * step / 18 for step in range(19)]
        fly = [cloth(end, down / 4) for down in (1, 2, 3)]
        return polygon(*(cloth(stop, 0) for stop in stops), *fly, *(cloth(stop, 1) for stop in reversed(stops)))

    def band(start: float, colour: str, opacity: float) -> str:
        left, right = max(0, start), min(1, start + 0.2)
        return flat(panel(left, right), colour, opacity) if left < right else ""

    crests = [(phase + turn * math.tau) / 7 for turn in (-1, 0, 1)]
    folds = "".join(band(crest - 0.05, fold, 0.45) + band(crest + 0.4, WHITE, 0.12) for crest in crests)
    hems = "".join(through(*(cloth(step / 18, down) for step in range(19))) for down in (0.045, 0.955))
    tails = "".join(
        shape(polygon(cloth(step / 6, 0.98), cloth((step + 0.5) / 6, 1.14), cloth((step + 1) / 6, 0.98)), fringe)
        for step in range(6)
    )
    pole = rod("M30 386V22", 7, PALE_WOOD) + line("M28 384V150", 2.5, "#a86b35") + line("M27 38h6M27 132h6", 6, fringe)
    finial = shape("M30 3L38 16 30 26 22 16Z", GOLD, glint("M30 3L38 16H30Z")) + dots([30 + 25j], 4, GOLD)
    return tails + shape(panel(0, 1), field, folds, line(hems, 5, fringe)) + pole + finial


def flags() -> dict[str, dict[str, list[str]]]:
    cloths = {"banner": (TEAM, TEAM_SHADE, METAL), "white-flag": (WHITE, "#b9b4c4", "#e6dfd0")}
    return {
        name: {"idle": [flag(frame * math.tau / 6, *colours) for frame in range(6)]} for name, colours in cloths.items()
    }
