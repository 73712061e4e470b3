"""The start worlds, and the worlds that people have made their home."""

from .. import emblems, figures, scenery, ships, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..planets import EARTH, ICE, JUNGLE, Planet
from ..stage import draw, landscape


@card
def old_earth(pic: Picture) -> None:
    sky.space(pic, "#0c0c38 #182070 #2850b0 #70b0f0", (35, 30))
    pic.light(towards=(-0.8, 0.4, 0.4))
    Planet(EARTH, clouds=0.45, cities="#ffc060").paint(pic, 50, 40, 30)
    sky.glint(pic, 25, 24, 15, "#fff0d0")
    moon = mat.stone("#a8a4b8", "#686480")
    ground = scenery.terrain(pic, moon, 22, 1.6).add(scenery.boulders(pic, moon))
    landscape(pic, ground.add(scenery.habitat(), (24, 0, -20), 0.6), 88, 5, fog=0)


@card
def epsilon_eridani(pic: Picture) -> None:
    sky.space(pic, "#180c38 #581850 #c04830 #ffb050", (60, 30))
    sky.sun(pic, 62, 28, 15, "#ffa038")
    pic.light("#ffe0b0", "#50a0ff", towards=(0.6, 0.7, 0.3))
    Planet(JUNGLE, clouds=0.4, cities="#ffd080").paint(pic, 35, 118, 60)
    draw(pic, ships.wheel(mat.building("#d0d8e8", cell=3)), (48, 43), 1, pitch=28, roll=20)
    draw(pic, ships.fighter(), (76, 68), 0.3, yaw=150, pitch=25)


@card
def alpha_centauri(pic: Picture) -> None:
    sky.sky(pic, "#281858 #983860 #f08040 #ffd090", 60, "#ffb080", starry=True)
    sky.sun(pic, 36, 27, 11, "#ffd890")
    sky.sun(pic, 65, 18, 6, "#ff7030")
    pic.light("#ffd0a0", "#ff9050", "#704880", (-0.7, 0.5, 0.15))
    rock = mat.stone("#c87038", "#803828")
    land = scenery.terrain(pic, rock, 85).add(scenery.boulders(pic, rock))
    land.tube([(-34, -4, 0), (-26, 15, 0), (-2, 25, 0), (22, 19, 0), (34, -4, 0)], (8, 4, 3, 5, 9), rock, 7)
    for x, y, size in ((-31, 3, 10), (-26, 14, 6), (30, 5, 11), (23, 18, 6), (10, 23, 4.5), (-14, 22, 4.5)):
        land.rock((x, y, 0), size, rock)
    land.add(scenery.city(pic, mat.building("#e8d0c0"), 14, (18, 10), 32), (0, 0, -70))
    landscape(pic, land.add(scenery.crystals(pic, mat.gem("#ff9040")), (16, 0, 35), 0.6))


@card
def new_sparta(pic: Picture) -> None:
    sky.sky(pic, "#300c30 #901828 #f05828 #ffb060", 75, "#ff8850")
    sky.sun(pic, 50, 40, 27, "#ff7030", 1)
    pic.light("#ffe0c0", "#ff7040", "#784058")
    bronze = Material("#e0a050", gloss=1.2, metal=0.65)
    helmet = Model().hull(
        [(2.2, -3, 14), (12, 0, 8), (13, -12, 5), (3, -22, 15), (2.2, -10, 15), (12, 0, -6), (11, -15, -5)], bronze
    )
    helmet.tube([(0, 2.5, 14), (7, 4.5, 12), (13.4, 4, 4)], 1.1, mat.GOLD).rod(
        (2, 0.4, 12.6), (9, 2, 9.6), (0.6, 1.1, 0.3), mat.RED_LIGHT
    ).mirror()
    helmet.dome((0, 3, 0), (13.4, 14, 14), bronze).ball((0, -3, 0), (12, 14, 12), mat.BLACK).plate(
        [(-2, 4), (2, 4), (1.4, -7), (0, -9), (-1.4, -7)], 14.5, 1, bronze
    )
    for x, y, angle in around(27, 13, 5, 170):
        helmet.add(emblems.feather(17, 2.2, mat.cloth("#e02028")), (x, y + 4, -2), roll=angle)
    land = scenery.terrain(pic, mat.stone("#803838", "#401c30"), 45).box(
        ORIGIN, (32, 32, 20), mat.plating("#584050"), 0.45
    )
    for x in (-38, -27, 27, 38):
        land.add(figures.soldier(mat.RED, mat.WARM_LIGHT), (x * 0.85, 0, 20), 0.5)
    landscape(pic, land.add(helmet, (0, 43, 0), yaw=-14), 84, 4)


@card
def earths_lost_colony(pic: Picture) -> None:
    sky.sky(pic, "#102878 #2878c8 #80d0e8 #fff0c8", 58, "#ffffff")
    Planet(ICE, veil=0.9).paint(pic, 76, 18, 9)
    leaves = mat.stone("#309848", "#98c840")
    land = scenery.terrain(pic, mat.stone("#308850", "#78b048"), 80)
    wreck = Model().lathe(
        ORIGIN, [(12, -8), (13, 20), (11, 42), (6, 57), (0, 63)], mat.building("#c8d4e0", "#50b8ff", 6), curved=True
    )
    for y, radius in ((10, 13.2), (30, 12.6), (47, 10)):
        wreck.ring((0, y, 0), radius, 1, mat.BLUE)
    wreck.add(Model().plate([(11, 30), (25, 10), (26, -5), (11, 0)], 0, 1.5, mat.BLUE).mirror())
    for x, y in pic.scatter(45, (-11, 11), (0, 1)):
        wreck.rock((x, y**2 * 36, (170 - x * x) ** 0.5), 2, leaves)
    land.add(wreck, (-6, 0, -12), roll=-17)
    for x, z in ((-20, 22), (2, 32), (20, 18)):
        land.add(scenery.habitat(mat.BLUE), (x, 0, z), 0.5)
    for x, z in ((-38, 10), (36, 0), (-30, -30), (34, 40)):
        land.add(scenery.tree(pic, leaves), (x, 0, z))
    landscape(pic, land)
