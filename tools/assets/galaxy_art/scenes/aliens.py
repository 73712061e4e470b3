"""What the aliens left behind: dark teal stone, gold, and a glowing script."""

from .. import figures, scenery, ships, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..planets import DESERT, Planet
from ..stage import draw, landscape


@card
def alien_robot_scout_ship(pic: Picture) -> None:
    sky.space(pic, "#081430 #0c3850 #188088 #a0e0b0", (65, 55))
    Planet(DESERT, "#ffd070", clouds=0.2).paint(pic, 72, 108, 44)
    probe = Model().tube([(8, 0, -3), (23, 5, -2), (30, 20, 0)], (3.5, 3, 0), mat.ALIEN_GOLD, 5)
    probe.tube([(8, -4, -3), (19, -9, 0), (22, -22, 4)], (2.5, 2, 0), mat.ALIEN_GOLD, 5).rod(
        (3, 10, -3), (7, 25, -8), (0.8, 0.1), mat.ALIEN_GOLD
    )
    probe.mirror().ball(ORIGIN, (14, 12, 14), mat.ALIEN).ring((0, 0, 12), 7, 1.4, mat.ALIEN_GOLD, pitch=90)
    probe.add(figures.eye("#ffd020", 5.8, slit=True), (0, 0, 13.5)).jet((0, 0, -14), (0, 0, -110), 5, "#ffc020")
    draw(
        pic, probe.beam((0, -4, 20), (0, -32, 70), (1, 12), "#ffd030", 0.45), (48, 37), 1.05, yaw=24, pitch=14, roll=10
    )


@card
def alien_robot_sentry(pic: Picture) -> None:
    sky.sky(pic, "#0c1840 #185868 #58a888 #f8e080", 66, "#c0d890", starry=True)
    sky.sun(pic, 50, 36, 22, "#f0d870", 0.5)
    rock = mat.stone("#487870", "#a09858")
    sentry = Model()
    for x, z in ((1, 10), (0.7, -18)):
        knee = (26 * x, 36, z)
        sentry.tube([(4, 38, 0), (15 * x, 33, z / 2), knee], 1.7, mat.ALIEN).ball(knee, 3, mat.ALIEN)
        sentry.tube([(24 * x, 44, z), (30 * x, 22, z), (27 * x, 0, z)], (0, 3.4, 2, 0.3), mat.ALIEN_GOLD, 5)
    sentry.mirror().lathe(ORIGIN, [(0, 22), (8, 36), (15, 48), (8, 58), (0, 66)], mat.ALIEN, 6)
    sentry.ring((0, 47, 13), 6, 1.3, mat.ALIEN_GOLD, pitch=90).add(
        figures.eye("#ffd020", 5.2, slit=True), (0, 47, 13.5)
    )
    land = scenery.terrain(pic, rock).add(scenery.boulders(pic, rock)).add(sentry, size=1.05)
    landscape(pic, land.add(figures.astronaut(), (6, 0, 30), 0.25, yaw=180), 79, 5)


@card
def alien_robotic_factory(pic: Picture) -> None:
    sky.sky(pic, "#0c2038 #186068 #50b098", 45)
    pic.light("#ffe8b0", "#ffd040", "#407080")
    hall = Model()
    for z in (-60, 5):
        hall.tube([(30, 0, z), (33, 34, z), (22, 52, z), (12, 40, z)], (5, 3.4, 2.6, 1), mat.ALIEN, 6)
        hall.ball((31, 33, z), 4.4, mat.ALIEN_GOLD).beam((12, 40, z), (4, 28, z), (0.4, 0.2), "#ffe060")
    hall.mirror().add(scenery.floor(mat.plating("#286068", 6))).box((0, 0, -10), (22, 4, 170), mat.plating("#183038"))
    hall.ring((0, 16, -90), 29, 5, mat.ALIEN, pitch=90, depth=8).ball(
        (0, 16, -98), (25, 25, 2), mat.lamp("#ffc830", 1.3)
    )
    drone = (
        Model()
        .lathe(ORIGIN, [(0, 0), (9, 13), (0, 26)], mat.ALIEN_GOLD, 6)
        .add(figures.eye("#ffd020", 4, slit=True), (0, 13, 8.5))
    )
    for z in (-70, -30, 14):
        hall.add(drone, (0, 5, z), 1.45)
    draw(pic, hall, (51, 68), yaw=-15, pitch=11, fog=1.5)
    sky.sparks(pic, 46, 55, 12, "#ffc840", 30)


@card
def alien_rosetta_stone_world(pic: Picture) -> None:
    sky.sky(pic, "#181850 #504090 #e08870 #ffd880", 62, "#f0a890", starry=True)
    sky.rays(pic, 50, 36, "#ffd040", 0.9, 24)
    sand = mat.stone("#d8a050", "#a06848")
    outline = [(-19, 0), (19, 0), (20, 44), (8, 61), (-10, 57), (-19, 46)]
    tablet = Model().hull(
        [(x, y, z) for x, y in outline for z in (-4, 4)], Material("#204850", "glyphs", "#ffd020", 5.5)
    )
    for y in (17, 36):
        tablet.box((0, y, 0), (41, 1.8, 9.5), mat.ALIEN_GOLD)
    land = scenery.terrain(pic, sand, 35).add(scenery.boulders(pic, sand)).add(tablet, (0, -2, 0), 1.1, yaw=20, roll=-5)
    for x in (-24, 21):
        land.add(figures.astronaut(right=figures.REACHING), (x, 0, 18), 0.33, yaw=-x * 5)
    landscape(pic, land.flare((0, 3, 16), 2, "#ffc030"), 77)


@card
def deserted_alien_colony(pic: Picture) -> None:
    sky.sky(pic, "#103858 #388890 #d0c880 #ffe0a0", 50, "#fff0c0")
    land = scenery.terrain(pic, mat.stone("#e8b860", "#c88848"), 30, 2.2)
    house = Model().lathe(ORIGIN, [(8, -3), (11, 8), (8, 19), (2.5, 27), (0, 37)], mat.ALIEN, curved=True)
    for x, z, _ in around(5, 1, 54):
        house.tube(
            [(x * 10, -3, z * 10), (x * 11.5, 9, z * 11.5), (x * 7, 21, z * 7), (x * 2, 32, z * 2)],
            (1.4, 0.8, 0.2),
            mat.ALIEN_GOLD,
        )
    house.ball((0, 5, 9.5), (3, 5.5, 2), mat.BLACK)
    for x, z, size, lean in (
        (0, -8, 1.6, 4),
        (-26, 10, 0.9, 14),
        (25, 18, 0.8, -17),
        (38, -55, 1.1, -6),
        (-40, -70, 1.1, 3),
        (-7, 42, 0.4, 40),
    ):
        land.add(house, (x, 0, z), size, roll=lean)
    landscape(pic, land, 69, 10)
    sky.mist(pic, 74, 6, "#f8d890", 0.5)


@card
def deserted_alien_library(pic: Picture) -> None:
    sky.sky(pic, "#081c30 #104050 #287878", 60)
    pic.light("#ffe0a0", "#ffd050", "#407888", (0.1, 0.6, 0.8))
    stacks = Model()
    for z in (25, -15, -65, -130):
        stacks.box((38, 0, z), (12, 110, 6), mat.building("#184048", "#a08018", 5)).tube(
            [(30, 0, z), (30, 36, z), (20, 62, z), (0, 78, z)], 1.5, mat.ALIEN_GOLD, 6
        )
        for y in range(4, 80, 11):
            stacks.box((36, y, z - 20), (8, 1, 36), mat.ALIEN_GOLD)
    stacks.mirror().add(scenery.floor(mat.plating("#286068", 8))).lathe(
        ORIGIN, [(16, 0), (15, 3), (6, 4), (4, 12), (10, 16), (0, 16)], mat.ALIEN, 8
    )
    book = Model()
    for yaw, material in (
        (-8, mat.ALIEN_GOLD),
        (-24, mat.IVORY),
        (-34, Material("#b08828", "glyphs", "#fff0a0", glow=0.5)),
    ):
        book.add(Model().box((9.5, -12, 0), (19, 24, 0.8), material), size=1 + yaw / 300, yaw=yaw)
    stacks.add(book.mirror(), (0, 35, 8), 1.1, pitch=-38)
    for x, y, angle in around(7, 25, 20, 140):
        stacks.add(
            Model().box(ORIGIN, (3.6, 5, 0.6), mat.lamp("#ffd030", 1.1)), (x * 0.9, y + 34, 8), yaw=25, roll=angle - 90
        )
    landscape(pic, stacks.jet((0, 16, 0), (0, 70, 0), 3, "#c09018"), 76, 6, fog=2.5)


@card
def deserted_alien_outpost(pic: Picture) -> None:
    sky.sky(pic, "#0c1038 #182868 #3870a0 #90d0d8", 64, starry=True)
    sky.aurora(pic, 26, "#80e060")
    pic.light("#d8ecff", "#ffd040")
    snow = mat.stone("#d0e4f8", "#7098c8")
    tower = Model().tube([(13, 0, 0), (7, 18, 0), (15, 36, 0), (8, 54, 0)], (3.5, 2, 3, 0), mat.ALIEN_GOLD, 5).mirror()
    tower.add(scenery.obelisk(28, 11)).ring((0, 27, 0), 17, 1.5, mat.ALIEN, arc=(-40, 250), depth=1.5).flare(
        (0, 47, 0), 2.5, "#ffd030", 5
    )
    land = scenery.terrain(pic, snow, 90).rock(ORIGIN, (25, 13, 18), snow).add(tower, (0, 10, 0), roll=-6)
    landscape(pic, land.add(scenery.obelisk(12, 5), (-29, 0, 15), roll=25).add(scenery.boulders(pic, snow)), 76, 5)


@card
def lost_alien_battle_fleet(pic: Picture) -> None:
    sky.space(pic, "#140c38 #381858 #905048 #f8c860", (30, 22))
    sky.halo(pic, (30, 22), 17, "#ffd050", 0.8)
    pic.light(rim="#ffd050")
    formation = [
        (30, 20, 0.18),
        (52, 12, 0.2),
        (16, 40, 0.25),
        (74, 20, 0.33),
        (84, 48, 0.3),
        (24, 65, 0.42),
        (66, 78, 0.33),
        (52, 43, 0.78),
    ]
    for x, y, size in formation:
        draw(pic, ships.alien_ship(2), (x, y), size * 1.05, yaw=-15, pitch=68, roll=-32)


@card
def lost_alien_warship(pic: Picture) -> None:
    sky.sky(pic, "#281848 #a04868 #ffb878", 62, "#e08878")
    sky.sun(pic, 78, 52, 6, "#ffe0a0")
    pic.light("#ffe0c0", "#ffb060", "#605890")
    sand = mat.stone("#d89860", "#a86848")
    ship = ships.alien_ship(4, "#403008").flare((16, 0, 0), 3, "#ffc020")
    for y in (-5, 0, 5):
        ship.rod((-18, y, 2), (-31, y * 1.2, 2), (2, 2, 3.2), mat.ALIEN_GOLD)
    # Nose first in a dune, with its cold engines to the sky.
    land = scenery.terrain(pic, sand, 30).add(Model().add(ship, pitch=20), (2, 19, -8), 0.98, roll=-50)
    for x, z, size in pic.scatter(12, (-8, 30), (-10, 6), (2, 5)):
        land.rock((x, -1, z), (size * 1.8, size, size), sand)
    for x, z in ((-24, 24), (-15, 30)):
        land.add(figures.astronaut(), (x, 0, z), 0.26, yaw=40)
    sky.smoke(pic, (36, 40, 3), (12, 18, 9), "#382838 #786068", 0.8)
    landscape(pic, land, 79, 6)


@card
def alien_tech_institute(pic: Picture) -> None:
    sky.space(pic, "#08182c #103c48 #388068 #e8d860", reach=58)
    badge = (
        Model().ring(ORIGIN, 27, 3.2, mat.ALIEN, pitch=90, depth=1.5).ring(ORIGIN, 31, 0.8, mat.ALIEN_GOLD, pitch=90)
    )
    for x, y, angle in around(3, 35, 90):
        badge.add(Model().box((0, -19.5, 4), (62, 3.6, 4), mat.ALIEN_GOLD), roll=angle - 90)
        badge.ball((x, y, 5), 3.8, mat.ALIEN_GOLD).ball((x, y, 8), 2, mat.ALIEN_LIGHT)
    badge.plate([(x, y) for x, y, _ in around(3, 33, 90)], 2, 3, mat.ALIEN).ring(
        (0, 0, 6), 11, 1.4, mat.ALIEN_GOLD, pitch=90
    )
    draw(pic, badge.add(figures.eye("#ffd020", 9.5, slit=True), (0, 0, 6)), (50, 44), 1.03)
