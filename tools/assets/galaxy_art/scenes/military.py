"""Soldiers and expeditions."""

from .. import emblems, figures, scenery, ships, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..planets import DESERT, JUNGLE, Planet
from ..stage import draw, landscape


@card
def space_marines(pic: Picture) -> None:
    sky.sky(pic, "#281838 #884048 #f09050 #ffd080", 80, "#f09060")
    sky.fire(pic, (84, 76, 14), (92, 48, 6))
    sky.ridge(pic, 76, 3, "#504060 #201830")
    pic.light(rim="#ffa050")
    marine = figures.soldier(mat.plating("#58a0a0", 2.5), mat.lamp("#ffb030"))
    for x in (21, 78):
        draw(pic, marine, (x, 88), 1.25, yaw=(x - 50) * 0.8)
    sky.mist(pic, 84, 18, "#b07058", 0.6)
    draw(pic, Model().add(marine.flare((15, 32, 8), 0.9, "#ffc050", 8), (0, -28, 0)), (48, 42), 2.5, yaw=14, pitch=-4)


@card
def drop_ships(pic: Picture) -> None:
    sky.sky(pic, "#101040 #303888 #d07080 #ffc080", 95, starry=True)
    sky.cloud_sea(pic, 80, "#ffc8a0 #a06888 #403870")
    pic.light(rim="#ff9040")
    pod = (
        Model()
        .add(Model().plate([(7, 14), (16, 20), (17, 4), (11, -6)], 0, 1.2, mat.RED).mirror())
        .lathe(ORIGIN, [(12, -8), (12.5, -4), (7, 14), (4, 17), (0, 17)], mat.STEEL, 8)
    )
    pod.ball((0, -8, 0), (13, 5, 13), mat.molten("#e04810", "#ffd060", 1)).drum(
        (0, 6, 0), 9.8, 1.6, mat.CYAN_LIGHT, 8
    ).drum((0, -5, 0), 13, 2.6, mat.HAZARD, 8)
    pod.beam((0, -6, -30), (0, 100, -30), (14, 20), "#ff6820", 2.6, fades=True).flare((0, -15, 0), 5, "#ff8030", 4)
    for x in (-14, 14):
        pod.jet((x, -9, 0), (x * 1.7, 55, -10), 1.3, "#ff9030")
    for x, y, size in ((22, 36, 0.4), (80, 58, 0.5), (47, 48, 1.25)):
        draw(pic, pod, (x, y), size, yaw=15, pitch=-8, roll=-26)


@card
def expedition_force(pic: Picture) -> None:
    sky.sky(pic, "#182860 #3888a0 #f8d8a0", 56, "#ffe8c8")
    Planet(DESERT, rings="#ffd8a0 #c08870", veil=0.6).paint(pic, 72, 20, 10)
    rock = mat.stone("#b88060", "#685070")
    rover = Model()
    for x in (-17, 0, 17):
        rover.ring((x, 7, 12), 4.8, 2.7, Material("#282838", "stripes", "#484858", 1.6), pitch=90).ball(
            (x, 7, 13), (3.4, 3.4, 2), mat.ORANGE
        )
    rover.beam((25, 14, 6), (80, 6, 10), (1.2, 8), "#fff0b0", 1.3, fades=True).flare(
        (25, 14, 6), 1.2, "#fff0c0"
    ).mirror(2)
    rover.box((0, 9, 0), (49, 8, 21), mat.ORANGE).box((-2, 17, 0), (42, 10, 19), mat.WHITE, 0.8).box(
        (11, 19.5, 0), (17, 5.5, 18.6), mat.gem("#185890"), 0.85
    )
    rover.add(scenery.turret(mat.STEEL, 12), (3, 27, 0), 0.7).add(
        scenery.dish(), (-13, 31, 0), 0.75, pitch=25, roll=35
    ).rod((-13, 26, 0), (-13, 31, 0), 0.7, mat.DARK)
    land = scenery.terrain(pic, rock, 80).add(scenery.boulders(pic, rock)).add(rover, (-2, 2, 10), 1.1, yaw=-32, roll=6)
    landscape(pic, land, 70)


@card
def new_military_tactics(pic: Picture) -> None:
    sky.sky(pic, "#0c1030 #102860 #104880", 60)
    table = (
        Model().drum((0, -4, 0), 46, 4, Material("#103060", "grid", "#2890e0", 7)).ring(ORIGIN, 46, 1, mat.CYAN_LIGHT)
    )
    pincer = emblems.arrow_arc(26, -80, 35, 2.4, Material("#ff4030", glow=0.7)).mirror()
    table.add(pincer, (0, 4, 0), pitch=-90).ball((0, 11, -16), 10, mat.molten("#1868c0", "#70e0ff", 2)).ring(
        (0, 11, -16), 14, 0.4, mat.RED_LIGHT, pitch=45
    )
    for x, z in ((0, 8), (-12, 18), (12, 18)):
        table.add(ships.fighter(), (x, 9, z), 0.42, yaw=90).beam((x, 0, z), (x, 8, z), (0.2, 0.2), "#50d0ff")
    draw(pic, table, (50, 45), 1.1, yaw=-14, pitch=46)


@card
def contact_specialist(pic: Picture) -> None:
    sky.sky(pic, "#181858 #6040a0 #f090a0 #ffe0b0", 72, starry=True)
    sky.sun(pic, 50, 42, 20, "#ffc890", 0.7)
    hide = mat.skin("#40c0a0", "#70d0e0")
    stranger = (
        figures.robed(mat.cloth("#6838b0"), figures.REACHING, face=hide)
        .ball((0, 41, 1.5), (6, 5.5, 5), hide)
        .ball((0, 37, 3), (3, 4, 3), hide)
    )
    stranger.add(
        Model()
        .ball((2.6, 39.6, 5.7), (2, 1.1, 1), mat.BLACK, roll=30)
        .tube([(2, 45, 1), (3, 49, 1), (6, 50, 1)], (0.4, 0.2, 0.7), hide)
        .mirror()
    )
    land = scenery.terrain(pic, mat.stone("#785098", "#b06890"), 45).add(stranger, (21, 0, 5), 1.25, yaw=-22)
    land.add(figures.astronaut(right=((10, 27, 2), (15, 30, 4))), (-21, 0, 5), 1.2, yaw=22)
    landscape(pic, land, 77, 4)
    sky.glint(pic, 49, 39, 10, "#b0ffe8")


@card
def colony_ship(pic: Picture) -> None:
    sky.space(pic, "#180c30 #481868 #b04880 #ffc0a0", (84, 16))
    Planet(JUNGLE, clouds=0.4).paint(pic, 82, 24, 5)
    ship = (
        Model()
        .rod((-34, 0, 0), (22, 0, 0), 3, mat.STEEL)
        .ball((22, 0, 0), 11, mat.WHITE)
        .ball((28, 3, 0), (6.5, 5, 8), mat.gem("#2090e0"))
        .ring((22, 0, 0), 11, 0.7, mat.ORANGE, roll=90)
    )
    for x in (-12, 2):
        ship.add(ships.wheel(mat.WHITE, mat.GREEN_LIGHT, 4), (x, 0, 0), 0.62, roll=-90)
    for y, z, _ in around(3, 5):
        ship.add(ships.engine((-36, y, z), 2.7, "#48b8ff"))
    draw(pic, ship, (47, 50), 1.05, yaw=-32, pitch=12, roll=24)
