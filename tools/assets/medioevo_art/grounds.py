"""The six battlefields, each at its own hour."""

from random import Random

import pygame

from tools.assets.galaxy_art.fields import noise, smoothstep

from .distance import copses_along, lay_clouds, lay_sun, mountain_range
from .easel import HORIZON, WIDTH, Easel, X, Y, blend
from .pen import flat, group, line, star, xy
from .scenery import (
    Tones,
    birds,
    cypress,
    foliage,
    fronds,
    oak,
    palm,
    peak,
    pebbles,
    pine,
    ridge,
    rock,
    rolling,
    scatter,
    town,
    trunk,
    turf,
    windmill,
)


def plains() -> pygame.Surface:
    """A bright summer morning."""
    chance, easel = Random(1), Easel("#2f6fbd #56a0dc #9ad0e8 #f4f0cf")
    leaves = ("#2f6238", "#4f8c3e", "#8fbd52")
    easel.wisps("#ffffff", 0.3)
    lay_sun(easel, 1480 + 170j, 38, "#fff0b8")
    lay_clouds(
        easel,
        chance,
        ("#c9dfea", "#e9f1f0", "#fffdf0"),
        (760 + 352j, 420),
        (1250 + 340j, 330),
        (1750 + 330j, 460),
        (150 + 345j, 400),
    )
    lay_clouds(
        easel,
        chance,
        ("#b4cde8", "#e6eff8", "#ffffff"),
        (470 + 250j, 620),
        (1080 + 215j, 340),
        (1760 + 130j, 420),
        (120 + 100j, 360),
    )
    easel.lay(ridge(rolling(358, 14, 170, 2), ("#7fa8b8", "#8fb8c2", "#a6c9c8")), mist=("#d5e6cf", 340, 410))
    fields = rolling(382, 9, 240, 0.6)
    easel.lay(
        town(chance, 960 + 374j, 0.8, "#f1e3c2", "#cd7450"),
        ridge(fields, ("#6f9a58", "#9bbb66", "#d3d27c"), 12),
        *(
            oak(chance, foot, chance.uniform(26, 44), ("#4f8058", "#6a9c5a", "#9cc070"))
            for foot in copses_along(chance, fields, 12)
        ),
        windmill(complex(600, fields(600) + 6), "#eadbb8"),
    )
    easel.ground("#b4c270 #8aa957 #759a4e #628846 #4e743e", "#c9cc72", "#4c7c46")
    easel.lay(
        turf(chance, "#3f6c38", "#d3dc88", flowers=("#fff6dc", "#f2cf4e", "#d9553f")),
        birds(chance, 1270 + 240j, "#38506e"),
    )
    easel.lay(
        oak(chance, 150 + 428j, 170, leaves),
        oak(chance, 10 + 448j, 380, leaves),
        oak(chance, 1905 + 446j, 320, leaves),
        fronds(chance, leaves),
    )
    return easel.finish()


def hills() -> pygame.Surface:
    """Vineyards in the late afternoon."""
    chance, easel = Random(2), Easel("#4b6aa8 #9a94b8 #f0b98c #ffe2a0")
    dark = ("#263f2e", "#3f6238", "#7f9443")
    easel.wisps("#ffd2a8", 0.45)
    lay_sun(easel, 1330 + 235j, 46, "#ffc873")
    lay_clouds(
        easel, chance, ("#bd91a0", "#eeb8a2", "#ffe9bc"), (380 + 190j, 560), (1010 + 150j, 380), (1720 + 190j, 480)
    )
    easel.lay(ridge(rolling(290, 30, 190, 4), ("#a58fa6", "#ab97ac", "#c8a9a8")), mist=("#f3cfa2", 250, 380))
    far, near = rolling(322, 34, 220, -1.7), rolling(372, 22, 200, 0.9)
    easel.lay(
        town(chance, complex(720, far(720) + 14), 1, "#f6d7a4", "#bd5f3e"),
        ridge(far, ("#7d8460", "#96995f", "#d0bb6e"), 9),
        *(
            cypress(foot, chance.uniform(26, 44), ("#5a6650", "#6c7a52", "#9a9c5c"))
            for foot in copses_along(chance, far, 8)
        ),
        mist=("#e3c388", 300, 460),
    )
    easel.lay(
        ridge(near, ("#5c7038", "#7f9244", "#c2b856"), 10),
        *(cypress(foot, chance.uniform(44, 76), dark) for foot in copses_along(chance, near, 6)),
    )
    easel.ground("#bdb05c #a09e50 #898e48 #707b40 #566436", "#dcbc62", "#5a7040", swell=12, patches=0.36)
    easel.lay(turf(chance, "#4d5c2e", "#e6d07a", flowers=("#d9553f", "#f7e2a0")), birds(chance, 1130 + 220j, "#5d4658"))
    easel.glow(1330 + 330j, 420, "#ffb659", 0.3, 2)
    trees = ((112 + 436j, 250), (34 + 452j, 390), (1806 + 434j, 220), (1886 + 452j, 360))
    easel.lay(
        *(cypress(foot, height, dark) for foot, height in trees),
        rock(1915 + 480j, 80, ("#7d6a58", "#a8916c", "#dcc08a")),
        fronds(chance, dark),
    )
    return easel.finish("#2c1a28")


def forest() -> pygame.Surface:
    """A clearing, with the sun slanting through the leaves."""
    chance, easel = Random(3), Easel("#8cc4b4 #cfe6b4 #f3f2c0 #d5e3a6")
    leaves, haze = ("#183a2c", "#2c5c36", "#5c8f3e"), "#c6dfa8"
    easel.glow(1080 + 170j, 300, "#fff6c8")
    for depth, count in ((0.78, 22), (0.56, 14), (0.3, 9)):
        tones = (blend("#1d4a40", haze, depth), blend("#35744a", haze, depth), blend("#7cae4a", haze, depth))
        wood = []
        for index in range(count):
            x = (index + chance.uniform(0.2, 0.8)) * WIDTH / count
            height = (170 + 0.2 * abs(x - 1040) + chance.uniform(0, 50)) * (1.5 - depth * 0.8)
            if depth > 0.4 or abs(x - 1040) > 260:
                wood.append(oak(chance, complex(x, 410), height, tones, blend("#4a4030", haze, depth)))
        easel.lay(*wood, mist=(blend(haze, "#5c9468", 0.8 - depth), 240, 470))
        easel.wash(haze, (Y < 470) * depth * 0.3)
    bushes = (
        foliage(chance, complex(x, 402), chance.uniform(18, 40), ("#35664a", "#4f8650", "#86b25c"))
        for x in range(0, WIDTH, 44)
        if chance.random() < 0.75
    )
    easel.lay(*bushes)
    easel.ground("#93ae62 #739552 #5f844b #4e7144 #3b5a3a", "#c8cc70", "#345c44", patches=0.36)
    easel.lay(turf(chance, "#2c5236", "#b9d078", 520, ("#e9eeff", "#a9a6ee")), pebbles(chance, 90, "#c98e42"))
    easel.rays(1240 - 260j, "#fff2b0", 0.5, 1200)
    canopy = (
        foliage(chance, complex(x, 110 - 0.2 * min(x, WIDTH - x)), 170, leaves, 3)
        for x in (640, 1400, 430, 1570, 220, 1740, 10, 1910)
    )
    ferns = (foliage(chance, place, 62, leaves) for place in (-5 + 460j, 1925 + 462j))
    easel.lay(
        trunk(30 + 462j, 480, 104, "#59402c"),
        trunk(1895 + 460j, 480, 96, "#59402c"),
        *canopy,
        *ferns,
        fronds(chance, leaves, 150),
    )
    return easel.finish("#0c1f20")


def mountains() -> pygame.Surface:
    """A high pass at dawn."""
    chance, easel = Random(4), Easel("#2c3a78 #6f6fae #e3a6b4 #ffd9b8")
    needles, stone = ("#1d3640", "#2f5650", "#6a9478"), ("#555670", "#83819a", "#c4b4b8")
    easel.wisps("#f7b9c4", 0.4)
    easel.glow(1560 + 250j, 380, "#ffc9a0", 0.8)
    easel.lay(
        *(
            flat(star(complex(chance.uniform(0, 1200), chance.uniform(0, 130)), chance.uniform(2, 5)), "#ffffff", 0.7)
            for _ in range(50)
        )
    )
    lay_clouds(easel, chance, ("#a58cba", "#dfaec2", "#ffe0cf"), (960 + 200j, 480), (1680 + 140j, 460))
    easel.lay(
        mountain_range(chance, 170, (205, 270), ("#7a78b4", "#b9a2c4", "#dab8c6"), 0.35), mist=("#eec4c4", 220, 400)
    )
    giants = ((250 + 95j, 460), (1640 + 130j, 430), (640 + 175j, 360), (1290 + 190j, 330))
    easel.lay(
        *(peak(chance, top, spread, ("#3a4288", "#9486ab", "#cfa6b0"), 0.42) for top, spread in giants),
        mist=("#c9b8d2", 260, 440),
    )
    foothills = rolling(378, 16, 230, 1.2)
    easel.lay(
        town(chance, complex(1010, foothills(1010)), 0.6, "#d9c6c6", "#6a5a86"),
        ridge(foothills, ("#52687c", "#657e88", "#8c9c9c")),
        *(
            pine(foot, chance.uniform(30, 62), ("#40566e", "#52707c", "#7e979a"))
            for foot in copses_along(chance, foothills, 26)
        ),
        mist=("#b9b8c8", 350, 460),
    )
    easel.ground("#a9aca0 #8c9c7e #788c68 #66795c #506050", "#d2c0ac", "#526a5c", swell=8, patches=0.36)
    easel.lay(turf(chance, "#41564a", "#c3cba8", 260, ("#f4f0ff", "#8f9cf0")), pebbles(chance, 170, "#cbc6cc"))
    pines = (
        pine(foot, height, needles)
        for foot, height in ((130 + 430j, 190), (30 + 448j, 350), (1800 + 430j, 170), (1895 + 448j, 310))
    )
    easel.lay(
        *pines,
        *(
            rock(foot, size, stone)
            for foot, size in ((5 + 490j, 100), (1920 + 486j, 90), (10 + 1100j, 170), (1915 + 1100j, 150))
        ),
    )
    return easel.finish("#171a34")


def _dune(top: complex, spread: float, tones: Tones) -> str:
    left, right = complex(top.real - spread, 420), complex(top.real + spread * 1.2, 420)
    windward = f"M{xy(right)}Q{xy(top + spread * 0.3 + 4j)} {xy(top)}"
    spine = f"C{xy(top + 90 + 30j)} {xy(top - 110 + 44j)} {top.real + 70:.0f} 420"
    lee = f"Q{xy(top - spread * 0.4 + 50j)} {xy(left)}"
    return (
        flat(f"{windward}{lee}Z", tones[0])
        + flat(f"{windward}{spine}Z", tones[1])
        + line(windward + spine, 2.4, tones[2])
    )


def desert() -> pygame.Surface:
    """Dunes and a domed city under a white-hot sun."""
    chance, easel = Random(5), Easel("#1f7f9c #56b0b4 #cfdcb4 #ffdf9c")
    green, stone = ("#2f5a38", "#54823c", "#a4b856"), ("#8a5440", "#b87a4c", "#e6b070")
    easel.wisps("#fff2d0", 0.4)
    lay_sun(easel, 1240 + 215j, 54, "#ffe6a0")
    lay_clouds(easel, chance, ("#cfd6b8", "#f0ebcc", "#fffbe4"), (400 + 230j, 380), (1650 + 270j, 300))
    easel.lay(
        mountain_range(chance, 260, (290, 340), ("#b08c8c", "#dcaf90", "#eec69a"), slope=2.6),
        mist=("#f8dca4", 290, 410),
    )
    easel.lay(
        town(chance, 770 + 366j, 1.15, "#fbe7bc", "#3fa5a5", domes=True),
        *(palm(x + 384j, chance.uniform(50, 72), green, chance.choice((1, -1))) for x in (612, 640, 905, 930, 962)),
        mist=("#f3d29a", 280, 520),
    )
    easel.lay(*(_dune(top, 380, ("#c68f68", "#ecc07e", "#fbe0a2")) for top in (330 + 330j, 1560 + 322j, 1130 + 362j)))
    easel.lay(
        *(
            _dune(top, 330, ("#b67c58", "#deac68", "#f6d48e"))
            for top in (90 + 352j, 1830 + 350j, 560 + 380j, 1380 + 378j)
        )
    )
    easel.ground("#e0b474 #cb9d62 #bb8c57 #a6784c #8c6140", "#ecc686", "#a06c4c", swell=8)
    ripples = (
        group(
            line(
                "M-70 0q18-7 35 0t35 0 35 0M-40 9q18-7 35 0t35 0 35 0", 2.2, chance.choice(("#8a5a3c", "#f6d89c")), 0.2
            ),
            at=place,
            scale=complex(size * 1.3, size * 0.8),
        )
        for place, size in scatter(chance, 170)
    )
    easel.lay(*ripples, pebbles(chance, 60, "#e8c896"), birds(chance, 1010 + 230j, "#4a5a5c"))
    easel.lay(
        palm(96 + 436j, 230, green),
        palm(14 + 450j, 370, green),
        palm(1900 + 448j, 330, green, -1),
        *(
            rock(foot, size, stone)
            for foot, size in ((10 + 476j, 80), (1905 + 470j, 90), (0 + 1100j, 150), (1920 + 1100j, 130))
        ),
    )
    return easel.finish("#3a1c1c")


def sea() -> pygame.Surface:
    """Open water at sunset."""
    chance, easel = Random(6), Easel("#31407e #85609c #ee8f7c #ffd48a")
    easel.wisps("#ffac8c", 0.45)
    lay_sun(easel, 960 + 338j, 56, "#ffbe6a")
    tones = ("#8f6494", "#d98890", "#ffd6a0")
    lay_clouds(easel, chance, tones, (330 + 235j, 640), (660 + 335j, 300), (620 + 100j, 340), lit=1 - 0.5j)
    lay_clouds(easel, chance, tones, (1570 + 205j, 600), (1250 + 305j, 340), lit=-1 - 0.5j)
    cliffs = ((40 + 270j, 300), (250 + 335j, 240), (1900 + 300j, 260), (1500 + 378j, 200))
    easel.lay(
        *(peak(chance, top, spread, ("#41386e", "#7c5c88", "#b47c88")) for top, spread in cliffs),
        town(chance, 1730 + 390j, 0.7, "#e2a592", "#7c4468"),
        mist=("#c58c94", 320, 470),
    )
    easel.ground("#8aa0a4 #458c98 #317c8c #276a7e #1c526a", "#6cbcb4", "#1f587a", swell=0)
    depth = (Y - HORIZON).clip(0)
    sparkle = noise(X / (700 + depth * 0.5), (depth + 20) ** 0.6 / 13, smoothness=0.7)
    path = smoothstep(1, 0, abs(X - 960) / (170 + depth * 0.9)) * smoothstep(520, 0, depth) * (Y > HORIZON)
    easel.wash("#f7b57e", path * 0.5)
    easel.wash("#ffeab4", smoothstep(0, 0.25, sparkle + path * 2.2 - 1.9) * path)
    waves = []
    for place, size in scatter(chance, 230):
        veil = 0.42 if place.imag < 780 else 0.16
        trough = flat("M-80 4Q-30 2 0-7Q30 3 80 4Q0 16-80 4Z", "#17496a", veil * 0.7)
        crest = flat(
            "M-76 3Q-52 2-40-5Q-20 4 0-10Q18 2 36-5Q50 3 74 3Q48 7 36 0Q16 7 0-3Q-20 9-40 0Q-54 6-76 3Z",
            "#cdeee4",
            veil,
        )
        waves.append(group(trough, crest, at=place, scale=complex(size * chance.uniform(0.7, 1.3), size * 0.9)))
    easel.lay(*waves, birds(chance, 1130 + 220j, "#4a3558"))
    return easel.finish("#141a38")


GROUNDS = {ground.__name__: ground for ground in (plains, hills, forest, mountains, desert, sea)}
