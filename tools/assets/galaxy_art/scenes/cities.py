"""Rich and busy worlds."""

from .. import emblems, figures, scenery, ships, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around, floats
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..planets import Planet
from ..stage import draw, landscape


@card
def artist_colony(pic: Picture) -> None:
    sky.sky(pic, "#282880 #7868c8 #ffc0b8", 62, "#ffd8e0")
    land = scenery.terrain(pic, mat.stone("#8878c0", "#d0a0c0"), 50)
    for index, colour in enumerate(("#ff4070", "#ff9820", "#ffe040", "#30d8a0", "#2888ff")):
        swirl = [(-14, 18, 0), (-26, 36, -8), (-8, 54, -12), (18, 50, -6), (20, 34, 4), (4, 32, 8)]
        path = (floats(swirl) - (0, 40, 0)) * (1.35 - index * 0.17) + (0, 40, index)
        land.tube(path, (0.3, 2.4, 2.6, 2, 0.1), Material(colour, gloss=1.2, glow=0.3))
        land.add(scenery.habitat(Material(colour)), (-44 + index * 22, 0, -40 + index % 2 * 25), 0.8)
    painter = figures.robed(mat.cloth("#2878f0"), right=figures.RAISED, face=Material("#e0a880")).ball(
        (0.6, 39.6, 0), (4.8, 1.6, 4.4), mat.cloth("#e02848"), roll=-15
    )
    painter.rod((9, 39, 2), (13, 53, 2), (0.4, 0.4, 0.5, 1.2, 0), mat.GOLD).ball((-6, 25, 8), (6, 3.6, 0.6), mat.IVORY)
    for x, colour in ((-9, "#ff4070"), (-6, "#ffc020"), (-3, "#30d8a0")):
        painter.ball((x, 25.6, 8.6), 1.1, Material(colour))
    landscape(pic, land.add(painter, (-4, 0, 30), 0.68), 74)


@card
def galactic_engineers(pic: Picture) -> None:
    sky.space(pic, "#0c1038 #182860 #3060a0 #90c8f0")
    sky.sun(pic, 50, 39, 11, "#ff9828", 1.8)
    works = (
        Model()
        .ring(ORIGIN, 28, 1, mat.STEEL, pitch=90, arc=(40, 300), depth=6)
        .ring((0, 0, 6), 28, 0.5, mat.CYAN_LIGHT, pitch=90, arc=(40, 300))
    )
    for z in (-5, 5):
        joints = [(x, y, z) for x, y, _ in around(6, 28, -60, 100)]
        for index in range(5):
            works.add(scenery.truss(joints[index], joints[index + 1], 3, mat.ORANGE))
    works.ring(ORIGIN, 21, 0.8, mat.GOLD, pitch=20, roll=-35, depth=1.6).flare(ORIGIN, 5, "#ffb040", 2)
    draw(pic, works, (50, 39), 1.1, yaw=32, pitch=15)
    welder = figures.astronaut(right=figures.REACHING).flare((20, 29, 4), 1.8, "#90e0ff", 6)
    draw(pic, welder, (50, 91), 0.9, yaw=20, roll=-14)
    sky.sparks(pic, 74, 69, 9, "#ffd080", 30)


@card
def galactic_resort(pic: Picture) -> None:
    sky.sky(pic, "#2848b0 #50b0f0 #ffd8c0", 68, "#fff0f0")
    Planet("#f090b0 #ffe0d0 #c080e0", banded=True, rings="#ffffff #ffc0d0", veil=0.7).paint(pic, 70, 21, 11)
    resort = (
        Model()
        .dome(ORIGIN, (42, 3.5, 14), mat.stone("#ffe8b0", "#f0d090"))
        .rod((-6, 0, 0), (-6, 48, 0), (5, 2.5), mat.WHITE)
    )
    for y, radius in ((10, 18), (21, 15), (32, 12), (43, 8)):
        resort.lathe((-6, y, 0), [(3, -4), (radius, 0), (radius, 1), (0, 1)], mat.IVORY).dome(
            (-6, y + 1, 0), (radius * 0.85, 5, radius * 0.85), mat.gem("#28a0ff")
        )
    for x in (20, 31, -30):
        resort.add(scenery.frond(Material("#28b050"), 16 + x % 7), (x, 1, 6))
    draw(pic, resort, (50, 66), 1.1, pitch=2)
    sky.water(pic, 67, "#10b8d0")
    draw(pic, scenery.frond(Material("#188048"), 22), (6, 102), 1.7, roll=-12)


@card
def galactic_trendsetters(pic: Picture) -> None:
    sky.sky(pic, "#200c50 #8018a0 #ff5890", 100)
    sky.rays(pic, 50, 36, "#50e0ff", 0.7, 40)
    sky.halo(pic, (50, 36), 31, "#50f0ff", 0.7)
    pic.light(rim="#40e8ff", fill="#8858a0")
    face = mat.skin("#9088f0", "#b090f0", cell=8)
    star = (
        Model()
        .plate([(0.8, 5), (13, 8), (10, -0.5), (3, -1)], 10.5, 1.2, mat.gem("#ff30a0"))
        .ring((11, -9, 2), 4, 0.6, mat.GOLD, pitch=80)
    )
    star.tube([(0, 4.6, 11.6), (6, 6.4, 11.4), (13.4, 8.2, 10.6)], 0.5, mat.GOLD).ball(
        (1.4, -7.4, 9), (2.2, 1, 1.2), Material("#f01858", gloss=1.5), roll=10
    )
    for step in range(6):
        star.add(
            emblems.feather(30, 4, mat.GOLD if step % 2 else mat.gem("#20c8e8")),
            (2, -24, -6 - step),
            roll=8 + step * 11,
        )
    star.mirror().ball((0, 3, 0), (10.5, 12, 10), face).ball((0, -5, 2), (7, 9, 7.6), face).ball(
        (0, -2.5, 9.6), (1.2, 2.4, 1.4), face
    ).rod((0, -8, 0), (0, -25, 0), (3.6, 3.2, 5), face)
    jacket = mat.skin("#3020a0", "#6030c0", "scales")
    star.add(Model().tube([(0, -25, 0), (20, -29, 0), (26, -62, 0)], (6, 7.5, 6), jacket).mirror())
    star.ball((0, -48, 0), (20, 28, 10), jacket).ring((0, -21, 0), 5, 1.2, mat.GOLD, pitch=15).add(
        emblems.star(5, 4.5, 2, mat.GOLD), (0, -28, 10)
    )
    for step in range(7):
        x = step * 2.8 - 9
        star.tube(
            [(x, 10, 5), (x - 3, 19, 5), (x + 4, 26 - step * 0.8, 0), (x + 14, 27 - step * 2.6, -3)],
            (2, 3.4, 2.4, 0),
            Material("#ffe8f8" if step % 2 else "#ff70c0", gloss=1),
        )
    draw(pic, star, (50, 39), 1.15, yaw=-10, roll=4)
    sky.glint(pic, 61, 31, 8)


@card
def merchant_world(pic: Picture) -> None:
    sky.sky(pic, "#205880 #70b8b8 #ffe0a0", 56, "#fff0d0")
    town = scenery.floor(mat.plating("#c89868", 6))
    for x, z, size in ((0, -35, 1.6), (-32, -25, 1), (32, -25, 1), (-62, -90, 1.2), (60, -100, 1.3)):
        hall = (
            Model()
            .drum(ORIGIN, 9, 17, mat.building("#f0d8b0"), 8)
            .lathe((0, 17, 0), [(7, 0), (11, 6), (7, 13), (1.5, 17), (0, 25)], mat.GOLD, curved=True)
        )
        town.add(hall, (x, 0, z), size)
    for x, colour in ((-25, "#e03040"), (0, "#2080e0"), (25, "#20a870")):
        town.box((x, 11, 20), (21, 6, 14), Material("#fff0e0", "stripes", colour, 5), 0.4).add(
            scenery.crate(mat.plating(colour), (13, 4, 6)), (x, 0, 24)
        )
        for offset in (-9, 9):
            town.rod((x + offset, 0, 26), (x + offset, 11, 26), 0.4, mat.COPPER).flare(
                (x + offset, 9.5, 27), 0.8, "#ffc060"
            )
        town.add(figures.robed(mat.cloth(colour)), (x * 0.6 + 6, 0, 42), 0.25, yaw=160)
    landscape(pic, town, 72, 8, fog=1.6)
    draw(pic, ships.freighter(mat.ORANGE, mat.BLUE), (77, 17), 0.3, yaw=-150, pitch=8)


@card
def prosperous_world(pic: Picture) -> None:
    sky.sky(pic, "#181860 #4850b8 #f09890 #ffe0a0", 70, "#ffc0a0", starry=True)
    pic.light("#ffe0b0", "#50b0ff")
    town = scenery.city(pic, mat.building("#90b8f0", cell=3), 44, (50, 14), 46).add(
        scenery.spire(62, 6, mat.building("#f8e8d0", "#70d0ff", 3)), (0, 0, 10)
    )
    town.ring((0, 27, 0), 29, 0.9, mat.GOLD, pitch=10, roll=8).ring((0, 42, 10), 12, 0.7, mat.GOLD, pitch=12).box(
        (0, -1, 18), (110, 2.5, 4), mat.building("#405080", cell=1.5)
    )
    draw(pic, town, (50, 68), fog=3)
    sky.water(pic, 69, "#183890")


@card
def space_port(pic: Picture) -> None:
    sky.sky(pic, "#142070 #3070d0 #b0e0f8", 62, "#ffffff")
    port = (
        scenery.floor(Material("#506088", "grid", "#3890e0", 16))
        .drum(ORIGIN, 23, 2, mat.DARK)
        .ring((0, 2, 0), 21, 0.5, mat.CYAN_LIGHT)
    )
    port.add(ships.rocket(mat.BLUE), (2, 20, 0), 1.2).jet((2, 23, 0), (2, -14, 0), 3, "#ffa040").add(
        scenery.truss((-18, 0, -5), (-18, 52, -5), 5, mat.ORANGE)
    )
    for y in (30, 46):
        port.add(scenery.truss((-18, y, -5), (-6, y + 4, -5), 2.4, mat.ORANGE))
    port.lathe((33, 0, -25), [(5, 0), (2.5, 26), (9, 31), (9, 35), (0, 38)], mat.building("#e0e8f8", "#50d0ff")).add(
        ships.shuttle(), (-44, 5, -30), 0.9
    )
    landscape(pic, port, 75, 6, fog=2)
    for x in (24, 80):
        sky.smoke(pic, (52, 73, 4), (x, 74, 9), "#8888b8 #e8e0f0 #fff8e8")
    pic.glow(52, 69, 9, "#ffa040", 1.5)


@card
def tourist_world(pic: Picture) -> None:
    sky.sky(pic, "#283898 #b078c8 #ffc898", 62, "#ffd0c0")
    Planet("#d07040 #ffe0b0 #e89860", "#ffc090", banded=True, rings="#ffe8c8 #d09880", veil=0.5, tilt=-22).paint(
        pic, 66, 30, 17
    )
    rock = mat.stone("#c06858", "#804868")
    land = scenery.terrain(pic, rock, 55)
    for x, z, size, colour in ((-14, 20, 1.25, "#f03848"), (36, -30, 0.6, "#20a8e0"), (-58, -90, 0.6, "#ffb020")):
        balloon = (
            Model()
            .ball((0, -3, 0), (6.5, 2.6, 4), mat.building("#ffffff", cell=2))
            .jet((0, 0, 0), (0, 9, 0), 0.9, "#ffa040")
        )
        for index, (across, near, _) in enumerate(around(12, 1)):
            seam = [(across * wide, y, near * wide) for wide, y in ((2.5, 5), (8, 14), (9.5, 23), (0.5, 31))]
            balloon.tube(seam, (1, 3.4, 4.4, 2), Material(colour if index % 2 else "#fff4e0")).rod(
                seam[0], (across * 4, -2, near * 3), 0.1, mat.DARK
            )
        land.add(balloon, (x, 20, z), size)
    landscape(pic, land, 80, 6)
