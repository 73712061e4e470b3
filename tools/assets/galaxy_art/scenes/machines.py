"""Robots, laboratories and great works."""

import numpy as np

from .. import emblems, figures, scenery, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..stage import draw, landscape


@card
def mining_robots(pic: Picture) -> None:
    sky.sky(pic, "#100818 #301828 #784028", 70)
    pic.light("#ffe8c8", "#ff9040", "#585080")
    rock = mat.stone("#785040", "#483038")
    paint = mat.plating("#f8a020", 3)
    drill = Model().lathe(ORIGIN, [(0, 0), (7.5, 0), (7, 3), (0, 25)], mat.SILVER)
    thread = [(x * (1 - turn / 1560), 3 + turn / 68, z * (1 - turn / 1560)) for x, z, turn in around(36, 7.4, 0, 1440)]
    robot = Model().box((0, 0, 7), (30, 8, 6), mat.DARK).mirror(2).box((0, 7, 0), (22, 18, 16), paint, 0.85)
    for x in range(-11, 12, 7):
        robot.rod((x, 4, 9), (x, 4, 10.8), 3, mat.STEEL)
    robot.box((0, 9, 0), (22.2, 4, 16.2), mat.HAZARD).box((0, 26, 0), (14, 9, 12), mat.STEEL)
    robot.dome((0, 35, 0), (9, 7, 9), paint).drum((0, 34.4, 0), 10.5, 1, paint).flare((5, 38.5, 7), 2, "#fff0b0")
    for x in (-2, 4):
        robot.ball((x, 30, 6), 1.9, mat.CYAN_LIGHT)
    robot.tube([(-3, 21, 9), (-1, 15, 13), (9, 17, 12)], 2.4, mat.STEEL)
    robot.add(drill.tube(thread, 0.8, mat.COPPER), (9, 17, 11), roll=-80)
    land = scenery.terrain(pic, rock, 110, clearing=20).add(robot, (-7, 0, 4), 1.15)
    land.add(scenery.boulders(pic, rock, 14)).flare((31, 25, 18), 2.4, "#ffa040", 5)
    for at, size in (((46, 12, 4), 19), ((46, 42, 2), 20), ((42, 68, -6), 18)):
        land.rock(at, size, mat.molten("#684038", "#ff9030"))
    landscape(pic, land, 75, 6)
    sky.sparks(pic, 84, 49, 14, "#ffb050", 80)


@card
def replicant_robots(pic: Picture) -> None:
    sky.sky(pic, "#101048 #2040a0 #3888e0", 55)
    pic.light(rim="#ff70d0")
    head = (
        Model()
        .ball((3.6, 2, 7.6), (3.2, 1.9, 1.6), mat.BLACK, roll=14)
        .ball((3.6, 2, 9), (2, 0.7, 0.6), mat.CYAN_LIGHT, roll=14)
    )
    head.rod((8, 1, 0), (10.4, 1, 0), (3.6, 2.8), mat.DARK)
    head.hull([(1, -17, 5), (12, -15, 3), (11, -26, 5), (1, -32, 8), (4, -22, 9), (4, -22, 0)], mat.WHITE).rod(
        (15, -22, 0), (17, -50, 0), 3, mat.DARK
    )
    head.ball((15, -20, 0), 5, mat.SILVER).tube([(3, -6, 0), (3.5, -13, 2), (7, -18, 2)], 0.7, mat.COPPER).mirror()
    head.ball((0, 4, 0), (9, 10, 9), Material("#e8f0ff", gloss=1.5)).box(
        (0, -10, 2.5), (7, 10, 9), mat.SILVER, 1.7
    ).box((0, -6, 8.3), (5, 0.6, 1), mat.CYAN_LIGHT)
    head.rod((0, -6, 0), (0, -18, 0), 2.8, mat.DARK).ball((0, -32, 0), (11, 17, 6), mat.DARK).ball(
        (0, -23, 8.6), (2.2, 2.2, 1), mat.CYAN_LIGHT
    )
    ranks = Model().add(head)
    for rank in range(1, 6):
        for side in (-1, 1):
            ranks.add(head, (side * rank * 17, 0, -rank * 26))
    draw(pic, ranks, (50, 33), 1.6, fog=5)
    sky.mist(pic, 102, 22, "#182878", 1)


@card
def terraforming_robots(pic: Picture) -> None:
    sky.sky(pic, "#304090 #d08878 #ffd0a0", 60, "#ffe0c0")
    land = scenery.terrain(pic, mat.stone("#c86838", "#904030"), 60).dome(
        (0, -1, 12), (33, 4, 32), mat.stone("#28a040", "#98d840")
    )
    drone = (
        Model()
        .rod((8, 2, 0), (19, 5, 0), 1.2, mat.DARK)
        .ring((23, 5, 0), 6, 0.8, mat.WHITE, pitch=15, depth=1.4)
        .jet((23, 4, 0), (24, -12, 0), 2)
    )
    drone.tube([(6, -4, 3), (15, -11, 6), (11, -20, 8)], (1.5, 1.2, 0.3), mat.STEEL).mirror().ball(
        ORIGIN, (12, 8, 11), mat.WHITE
    ).dome((0, 5, 0), 8, mat.gem("#40d060"))
    drone.add(figures.eye("#40d0ff", 3.4), (0, 0, 10.5)).beam((0, -8, 0), (0, -38, 0), (2, 12), "#60ff80", 0.55)
    for x, z, size in ((2, 14, 0.8), (-18, 20, 0.6), (19, 24, 0.5)):
        land.add(scenery.tree(pic, mat.stone("#209840", "#90e040")), (x, 2, z), size)
    landscape(pic, land.add(drone, (3, 38, 5), 1.05, roll=-4), 77)
    sky.sparks(pic, 50, 50, 18, "#a0ff90", 25)


@card
def genetics_lab(pic: Picture) -> None:
    sky.sky(pic, "#081c30 #0c4850 #20a078", 65)
    pic.light(rim="#70ffb0")
    vat = (
        Model()
        .drum(ORIGIN, 18, 6, mat.STEEL)
        .drum((0, 6, 0), 15.5, 1, mat.GREEN_LIGHT)
        .drum((0, 60, 0), 17, 9, mat.STEEL)
        .lathe(ORIGIN, [(15, 7), (15, 60)], mat.glass("#70ffc0"))
    )
    vat.add(emblems.helix(48, 9.5, Material("#50f040", glow=0.5), Material("#ff60c0", glow=0.3)), (0, 33, 0))
    lab = scenery.floor(Material("#184050", "grid", "#188060", 12)).add(vat)
    for side in (-1, 1):
        lab.add(vat, (side * 46, 0, -60), 0.75).tube(
            [(side * 15, 64, 0), (side * 32, 56, 0), (side * 55, 68, 0)], 1.8, mat.DARK
        )
    landscape(pic, lab.add(figures.robed(mat.cloth("#ffffff")), (23, 0, 25), 0.58, yaw=-130), 74, 5, fog=4)


@card
def research_labs(pic: Picture) -> None:
    sky.sky(pic, "#100c38 #302080 #7050d0", 70)
    pic.light(rim="#ff80e0")
    lab = (
        scenery.floor(Material("#282060", "grid", "#5050c0", 12))
        .lathe(ORIGIN, [(20, 0), (17, 4), (9, 6), (11, 9), (0, 9)], mat.WHITE)
        .drum((0, 9, 0), 9, 0.5, mat.CYAN_LIGHT)
    )
    for roll in (0, 60, 120):
        orbit = (
            Model()
            .ring(ORIGIN, 27, 0.55, mat.lamp("#50c8ff", 1.5), pitch=21)
            .ball((19, -6.8, 17.8), 2.2, mat.WARM_LIGHT)
        )
        lab.add(orbit, (0, 38, 0), roll=roll)
    for index, (x, y, _) in enumerate([*around(6, 4.4), (0, 0, 0)]):
        lab.ball(
            (x, 38 + y, 3 - np.hypot(x, y)), 3.3, Material("#ff4890" if index % 2 else "#ffd060", glow=0.6, gloss=1)
        )
    for x, colour in ((-29, "#ff5090"), (29, "#40e0c0")):
        lab.lathe((x, 0, 18), [(0, 0), (8, 0), (4.5, 7), (0, 7)], Material(colour, glow=0.8)).lathe(
            (x, 0, 18), [(8.5, 0), (2.2, 13), (2.2, 19), (3, 20)], mat.glass()
        )
    landscape(pic, lab, 75, 5, fog=4)
    pic.glow(50, 37, 14, "#ff70c0", 0.7)


@card
def public_works(pic: Picture) -> None:
    sky.sky(pic, "#182870 #4878c8 #ffd098", 66, "#ffd8c0")
    works = scenery.terrain(pic, mat.stone("#408860", "#88a860"), 60).add(
        scenery.city(pic, mat.building("#d0e0f0"), 18, (50, 20), 55, 5), (0, 0, -160)
    )
    bridge = Model().box((0, 17, 0), (220, 3, 10), mat.WHITE)
    for x in (-14, 58):
        for z in (-6, 6):
            bridge.rod((x, 0, z * 1.6), (x, 60, 0), (3.6, 1.8), mat.RED, 4)
        for reach in range(-36, 37, 8):
            bridge.rod((x, 42 + abs(reach) / 2.2, 0), (x + reach, 20, 5), 0.3, mat.IVORY)
    for x in (-34, -20, -6, 8):
        bridge.rod((x - 7, 23, 4), (x + 7.5, 23, 4), (2, 2.8, 2.8, 2.8, 1.6), mat.IVORY).box(
            (x, 23, 6), (10, 1.5, 2), mat.BLUE
        )
    landscape(pic, works.add(bridge, (11, 0, 0), yaw=28), 69, 3)
    sky.water(pic, 68, "#1868a8")


@card
def mining_conglomerate(pic: Picture) -> None:
    sky.space(pic, "#0c1030 #182858 #386088 #a0c8d8")
    rock = mat.stone("#b07850", "#684840")
    pit = [(0, -22), (12, -20), (26, -11), (35, -3), (36, 0), (31, 0)]
    pit += [(radius - inset, -drop) for radius, drop in ((31, 3), (25, 6), (19, 9)) for inset in (0, 6)]
    plant = Model().lathe(ORIGIN, [*pit, (0, -9)], rock, 12).drum((0, -9, 0), 12, 0.6, mat.lamp("#ff8020", 1.4))
    for x, z, _ in around(9, 25, 10):
        plant.rock((x * 0.9, -17, z * 0.9), 8, mat.stone("#785048", "#483040"))
    for side in (-1, 1):
        plant.add(scenery.truss((side * 27, 0, 6), (side * 4, 34, 2), 4.5, mat.ORANGE))
        plant.box((side * 27, 0, -18), (13, 18, 10), mat.building("#d8dce8", cell=3))
        plant.drum((side * 27, 18, -18), 2.6, 14, mat.COPPER).ball((side * 27, 4, 18), 4.6, mat.WHITE)
    plant.add(emblems.gear(9, 10, mat.GOLD), (0, 36, 4)).ball((0, 36, 4), 4, mat.COPPER)
    plant.rod((0, 30, 2), (0, 15, 2), 0.5, mat.STEEL).rock((0, 9, 2), 7, mat.molten("#a06030", "#ffb040", 2))
    for x in (24, 76):
        sky.smoke(pic, (x, 27, 2), (x - 12, 10, 7), "#604860 #d0a898", 0.8)
    draw(pic, plant.flare((0, -4, 0), 3, "#ff9030", 2), (50, 60), 1.02, pitch=24)
