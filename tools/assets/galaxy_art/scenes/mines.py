"""Worlds that yield rare elements."""

import numpy as np

from .. import emblems, scenery, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around, blur, floats, rgb, smoothstep
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..planets import Planet
from ..stage import draw, landscape


@card
def asteroid_belt(pic: Picture) -> None:
    sky.space(pic, "#100c30 #282058 #805070 #f0b080", (25, 22))
    sky.smoke(pic, (-10, 82, 24), (110, 16, 8), "#503858 #c08868", 0.5)
    sky.glint(pic, 27, 20, 16, "#ffe0b0")
    rock = mat.stone("#c08858", "#604040", 3)
    belt = (
        scenery.debris(pic, rock, 260, (110, 13, 70), 3.6)
        .rock((2, 0, 25), (18, 14, 14), rock)
        .rock((-27, -4, 45), 8, rock)
        .rock((31, 3, 10), 8, rock)
    )
    draw(pic, belt.add(scenery.crystals(pic, mat.gem("#ff9040")), (3, 10, 30), 0.55), (50, 45), roll=29, fog=1.5)


@card
def bio_hazard_mining_world(pic: Picture) -> None:
    sky.sky(pic, "#182830 #506828 #c8d048", 70, "#a0b040")
    pic.light(rim="#b0ff30", fill="#506858")
    rig = scenery.terrain(pic, mat.stone("#684828", "#405020"), 50)
    for x in (-38, 38):
        rig.add(scenery.truss((x - 7, 0, -30), (x, 55, -30), 5, mat.RUST)).add(
            scenery.truss((x + 7, 0, -30), (x, 55, -30), 5, mat.RUST)
        )
    landscape(pic, rig, 70, 4)
    sky.water(pic, 70, "#58c818")
    suit = mat.skin("#f0a820", "#d07818", cell=5)
    miner = (
        Model()
        .ball((6, 6, 12), (4.6, 4.6, 2), Material("#70e020", glow=0.6, gloss=2))
        .ring((6, 6, 12.6), 4.8, 1, mat.COPPER, pitch=90)
    )
    miner.rod((5, -5, 11), (12, -9, 17), 4, mat.COPPER).rod((12, -9, 17), (12.6, -9.4, 17.6), 3.2, mat.DARK).tube(
        [(8, -19, 0), (24, -27, 0), (29, -62, 4)], (7, 9, 8), suit
    ).box((11, -60, 9), (4, 42, 6), mat.DARK)
    miner.rod((17, -20, -10), (17, 2, -10), (5, 5, 5, 2), mat.HAZARD).mirror().ball(
        (0, 4, 0), (15.5, 18, 13), suit
    ).ball((0, 1, 5), (12, 13, 8), mat.BLACK)
    miner.ball((0, -36, 0), (23, 25, 12), suit).rod((0, -4, 11), (0, -6, 18), (4.5, 3), mat.STEEL).tube(
        [(0, -7, 16), (-2, -22, 18), (-14, -30, 13)], 1.8, mat.DARK
    )
    pick = Model().rod((0, -30, 0), (0, 22, 0), 1.5, mat.RUST).ball((0, -16, 1), (5, 6, 5), mat.BLACK)
    pick.tube([(-17, 13, 0), (0, 21, 0), (17, 13, 0)], (0, 2.8, 0), mat.SILVER, 4)
    miner.add(pick, (27, -6, 16), roll=-12)
    draw(pic, miner.flare((0, 17, 10), 1.8, "#fff0b0"), (47, 46), 1, yaw=6)
    sky.mist(pic, 94, 13, "#90e030", 0.8)


@card
def blaster_gem_mines(pic: Picture) -> None:
    sky.sky(pic, "#100c30 #302058 #703868", 60)
    pic.light(rim="#ff8040")
    sky.rays(pic, 50, 40, "#ff7030", 1, 25)
    rock = mat.stone("#384068", "#585078")
    mine = (
        scenery.terrain(pic, rock, 130, clearing=45)
        .add(scenery.crystals(pic, mat.gem("#ff6820"), 8), size=2.7)
        .rock(ORIGIN, (20, 6, 14), rock)
    )
    for side in (-1, 1):
        mine.add(scenery.turret(mat.ORANGE, 50), (side * 29, 1, 22), 0.85, yaw=90 + side * 70)
        mine.beam((side * 23, 14, 20), (side * 5, 35, 10), (0.7, 0.5), "#60d0ff", 5).flare(
            (side * 5, 35, 10), 2, "#ffe0a0"
        )
    landscape(pic, mine, 72)
    sky.sparks(pic, 50, 36, 22, "#ffa040")
    sky.glint(pic, 51, 17, 11)


@card
def comet_zone(pic: Picture) -> None:
    sky.space(pic, "#0c0c30 #141858 #204890 #50a0d0", (70, 20))
    pic.light(towards=(-0.7, -0.1, 0.6), rim="#90e0ff")
    for x, y, size in ((26, 28, 0.26), (72, 68, 0.35), (40, 54, 1)):
        comet = (
            Model()
            .beam((0, 0, -14), (110, 0, -14), (12, 26), "#48a8ff", 2.4, fades=True)
            .beam((0, 0, -14), (90, -24, -14), (7, 15), "#ff9040", 1.5, fades=True)
        )
        for offset, length in pic.scatter(12, (-10, 10), (40, 100)):
            comet.jet((0, offset, -12), (length, offset * 2, -12), 0.45, "#90c8ff")
        comet.rock(ORIGIN, (13, 11, 11), mat.stone("#a86030", "#607098", 3)).add(
            scenery.debris(pic, mat.RUST, 20, (20, 12, 5), 2), (25, 0, 0)
        )
        draw(pic, comet, (x, y), size, roll=42)


@card
def destroyed_world(pic: Picture) -> None:
    sky.space(pic, "#140828 #381038 #882828 #f08030", reach=62)
    sky.rays(pic, 50, 41, "#ff9040", 1.6, 17)
    pic.light(rim="#ff7020")
    crust, mantle = mat.molten("#786878", "#ff6010", 3), mat.molten("#a82808", "#ffb030", 1.2)
    directions = pic.random.normal(size=(5000, 3))
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    shard_of = (directions @ directions[:15].T).argmax(axis=1)
    world = Model().flare((0, 0, 10), 5, "#ffa040", 5).ball(ORIGIN, 13, mat.lamp("#ffb040", 3))
    for shard in range(15):
        outer = directions[shard_of == shard] * 23
        middle = outer.mean(axis=0)
        piece = Model().hull(outer, crust).hull([*outer * 0.97, middle * 0.5], mantle)
        world.add(piece, middle * (0.16 + 1.1 * max(0, (middle[0] + middle[1]) / 28) ** 2))
    draw(pic, world.add(scenery.debris(pic, crust, 110, (52, 9, 35), 2), roll=22), (46, 47))


@card
def mining_world(pic: Picture) -> None:
    sky.sky(pic, "#182060 #4860a8 #ffd0a0", 52, "#e0b0a8")
    rock = mat.stone("#885038", "#503038")
    land = scenery.terrain(pic, rock, 40)
    terraces = [point for step in range(7) for point in ((62 - step * 8, step * 6), (59 - step * 8, step * 6 + 6))]
    land.lathe((42, 0, -60), [*terraces, (0, 42)], rock, 11)
    bucket_wheel = emblems.gear(17, 12, mat.STEEL).ball(ORIGIN, 4, mat.ORANGE)
    for x, y, _ in around(6, 15):
        bucket_wheel.rod(ORIGIN, (x, y, 0), 0.9, mat.ORANGE, 4)
    digger = Model().add(bucket_wheel, (20, 25, 8)).add(scenery.truss((-36, 32, 0), (20, 25, 2), 6, mat.ORANGE))
    digger.add(scenery.truss((-16, 14, 0), (-10, 58, 0), 5, mat.ORANGE)).box(
        (-18, 7, 0), (24, 13, 16), mat.building("#f09020")
    ).box((-18, 0, 0), (32, 7, 22), mat.DARK)
    for x in range(-30, -4, 6):
        digger.rod((x, 3.4, 10), (x, 3.4, 11.6), 2.6, mat.STEEL)
    for end in ((20, 28, 2), (4, 28, 2), (-35, 34, 0)):
        digger.rod((-10, 58, 0), end, 0.3, mat.BLACK)
    landscape(
        pic, land.add(digger.box((-34, 26, 0), (8, 10, 8), mat.HAZARD), yaw=-14).add(scenery.boulders(pic, rock)), 72, 9
    )
    sky.smoke(pic, (70, 72, 6), (96, 66, 10), "#b07048 #f0c090", 0.7)


@card
def radioactive_world(pic: Picture) -> None:
    sky.space(pic, "#101028 #302828 #806820 #e8d030", reach=60)
    trefoil = (np.sin(3 * np.arctan2(pic.y - 41, pic.x - 50)) < 0) * smoothstep(
        39, 38.5, np.hypot(pic.x - 50, pic.y - 41)
    )
    pic.cover(rgb("#ffc818") * (1 + 0.12 * pic.grain(90, 90))[..., None], blur(floats(trefoil), pic.scale * 0.3) * 0.85)
    pic.glow(50, 41, 24, "#d0ff30", 1.5)
    Planet("#281410 #603018 #a86030", "#c8ff30", cracks="#c0ff20").paint(pic, 50, 41, 21)
    sky.sparks(pic, 50, 41, 45, "#d8ff50")


@card
def runaway_robots(pic: Picture) -> None:
    sky.sky(pic, "#101840 #384878 #f08850", 66, "#d06040")
    sky.fire(pic, (14, 66, 12), (4, 36, 7))
    pic.light(rim="#ff6030")
    robot = (
        Model()
        .box((0, 16, 0), (13, 14, 9), mat.plating("#e08848"), 1.15)
        .box((0, 31.5, 1), (12, 9, 9), mat.STEEL)
        .box((0, 19, 4.8), (8, 4, 1), mat.HAZARD)
    )
    robot.rod((0, 40, 0), (-2, 46, -3), 0.3, mat.STEEL).flare((-2, 46, -3), 1, "#ff3020").box(
        (0, 33, 5.4), (6, 1.2, 0.6), mat.BLACK
    )
    limbs = [
        [(3, 17, 0), (4, 15, 12), (4, 5, 11)],
        [(-3, 17, 0), (-4, 8, -3), (-4, 6, -15)],
        [(7, 28, 0), (12, 24, -8), (13, 17, -5)],
        [(-7, 28, 0), (-12, 23, 7), (-11, 30, 14)],
    ]
    for root, joint, tip in limbs:
        robot.rod(root, joint, 1.4, mat.STEEL).ball(joint, 2.2, mat.DARK).rod(joint, tip, (1.6, 2.3), mat.COPPER).ball(
            tip, (2.6, 2.4, 3.4), mat.DARK
        )
    for x in (-2.8, 2.8):
        robot.ball((x, 37, 5.4), (1.8, 1.8, 0.8), mat.RED_LIGHT)
    land = scenery.terrain(pic, mat.stone("#484060", "#282840"), 30).add(
        scenery.city(pic, mat.building("#403040", "#ff6030"), 12, (30, 10), 60, 6), (-70, 0, -170)
    )
    for x, z, size in ((-32, -25, 0.9), (36, -45, 0.9), (-4, 12, 1.2)):
        land.add(robot, (x, -1, z), size, yaw=38, roll=-13)
    landscape(pic, land, 82)


@card
def imperium_armaments_world(pic: Picture) -> None:
    sky.sky(pic, "#201040 #603070 #e07850", 66, "#a05870")
    pic.light(rim="#d070ff")
    armour = mat.plating("#7058a8", 3)
    works = scenery.floor(Material("#382840", "grid", "#c05020", 14))
    for x, height in ((-62, 62), (-44, 78), (-26, 56), (50, 48), (68, 62)):
        works.lathe((x, 0, -90), [(8, 0), (5, height * 0.4), (4, height)], mat.DARK).ring(
            (x, height - 4, -90), 4.3, 0.6, mat.RED_LIGHT
        )
        sky.smoke(
            pic,
            (50 + x * 0.62, 67 - height * 0.62, 2.5),
            (62 + x * 0.62, 42 - height * 0.62, 9),
            "#402848 #a06878",
            0.8,
        )
    works.add(scenery.turret(armour, 40), (-9, 4, 0), 2.9, yaw=-24).drum((-9, 0, 0), 21, 4, mat.HAZARD)
    for x in range(-32, 36, 8):
        works.lathe((x, 0, 32), [(2.6, 0), (2.6, 8), (1.8, 11), (0, 14)], mat.COPPER)
    landscape(pic, works, 74, 6, fog=2)


@card
def gem_world(pic: Picture) -> None:
    sky.space(pic, "#100c40 #282080 #6040c0 #d090f0", reach=64)
    pic.light("#e8f8ff", "#ff90f0")
    blues = [mat.gem(colour) for colour in ("#2878ff", "#40c0ff", "#6060ff")]
    world = Model().hull(
        [
            (x * wide, y, z * wide)
            for wide, y, turn in ((0.4, 20, 0), (0.85, 11, 22), (1, 0, 0), (0.85, -11, 22), (0.4, -20, 0))
            for x, z, _ in around(8, 22, turn)
        ],
        blues[0],
    )
    for index, (x, y, angle) in enumerate(around(9, 18, 15)):
        world.add(scenery.crystals(pic, blues[index % 3], 6), (x, y, 2), 0.65 + index % 3 * 0.18, roll=angle - 90)
    draw(pic, world, (50, 43), 1.1, pitch=15, roll=12)
    for x, y, size in ((40, 30, 13), (66, 52, 7), (68, 16, 6)):
        sky.glint(pic, x, y, size, "#c0e8ff")
