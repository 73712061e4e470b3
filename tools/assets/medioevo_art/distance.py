"""What lies far behind a battlefield: sun, clouds, mountains and copses."""

from random import Random

from .easel import WIDTH, Easel
from .pen import flat, oval
from .scenery import (
    Profile,
    Tones,
    cloud,
    peak,
)


def lay_clouds(
    easel: Easel, chance: Random, tones: Tones, *banks: tuple[complex, float], lit: complex = 1 - 1j
) -> None:
    easel.lay(*(cloud(chance, place, width, tones, lit) for place, width in banks), opacity=0.92)


def lay_sun(easel: Easel, centre: complex, radius: float, halo: str) -> None:
    easel.glow(centre, 380, halo, 0.8, 1.4)
    easel.rays(centre, halo, 0.2, 1100)
    easel.lay(
        *(flat(oval(centre, radius * ring), "#fffbe2", veil) for ring, veil in ((1.9, 0.12), (1.4, 0.22), (1, 1)))
    )


def copses_along(chance: Random, profile: Profile, count: int) -> list[complex]:
    """Places on a ridge, in copses of three."""
    copses = [chance.uniform(0, WIDTH) for _ in range(count)]
    return [
        complex(x, profile(x) + 7)
        for copse in copses
        for x in (copse, copse + chance.uniform(12, 26), copse - chance.uniform(14, 40))
    ]


def mountain_range(
    chance: Random, step: int, tops: tuple[int, int], tones: Tones, snow: float = 0, slope: float = 1.5
) -> str:
    summits = [complex(x + chance.uniform(-40, 40), chance.uniform(*tops)) for x in range(0, WIDTH + step, step)]
    return "".join(
        peak(chance, top, (430 - top.imag) * slope, tones, snow) for top in sorted(summits, key=lambda top: top.imag)
    )
