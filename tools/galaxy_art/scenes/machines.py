"""Robots, laboratories and great works."""

import numpy as np

from .. import emblems, figures, scenery, ships, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..stage import draw, landscape


@card
def mining_robots(pic: Picture) -> None:
    sky.space(pic, "#180c28 #402030 #985030 #f0a050", (55, 45))
    rock = mat.molten("#684038", "#ff9030")
    robot = figures.walker(mat.plating("#f8b020", 3), mat.CYAN_LIGHT, 2).lathe(
        ORIGIN, [(0, -2), (5.5, 12), (3, 14)], mat.SILVER
    )
    robot.tube(
        [(x * angle / 1600, angle / 125 - 1, z * angle / 1600) for x, z, angle in around(36, 5.8, 100, 1500)],
        0.55,
        mat.COPPER,
    )
    robot.rod((4, 27, 0), (5, 35, 0), 0.3, mat.STEEL).flare((5, 35, 0), 0.8, "#ff4020").flare(
        (0, 1.5, 4), 2, "#ffa040", 5
    )
    land = (
        scenery.terrain(pic, rock, 50)
        .add(robot, (0, 0, 8), 1.5, yaw=14)
        .add(robot, (-55, 8, -130), 0.9)
        .add(scenery.boulders(pic, rock))
    )
    landscape(pic, land, 69, 6)
    sky.sparks(pic, 50, 65, 14, "#ffb050")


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
    drone.add(figures.eye("#40d0ff", 3.4), (0, 0, 10.5)).beam((0, -8, 0), (0, -46, 0), (2, 12), "#60ff80", 0.55)
    for x, z, size in ((0, 14, 1.05), (-18, 20, 0.6), (19, 24, 0.5)):
        land.add(scenery.tree(pic, mat.stone("#209840", "#90e040")), (x, 2, z), size)
    landscape(pic, land.add(drone, (0, 47, 5), 1.1, roll=-4), 73)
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
    rock = mat.molten("#785048", "#ff9030", 3)
    plant = (
        Model()
        .rock((0, -16, 0), (21, 19, 19), rock)
        .drum(ORIGIN, 30, 3, mat.DARK, 8)
        .ring((0, 1, 0), 29, 0.4, mat.WARM_LIGHT)
        .box((0, 3, 0), (16, 28, 14), mat.building("#d88850", cell=3), 0.7)
    )
    for x, height in ((-20, 18), (-13, 26), (13, 23), (20, 14)):
        plant.drum((x, 3, 0), 3, height, mat.COPPER).ring((x, height, 0), 3.1, 0.4, mat.CYAN_LIGHT).ball(
            (x, 7, 14), 4, mat.WHITE
        )
    for side in (-1, 1):
        plant.tube(
            [(side * 26, 0, 6), (side * 34, -12, 8), (side * 28, -25, 10), (side * 16, -27, 12)],
            (3, 2.6, 2, 0.5),
            mat.ORANGE,
            5,
        )
    sky.smoke(pic, (40, 16, 2), (22, 2, 8), "#604860 #d0a898", 0.8)
    draw(pic, plant, (50, 44), pitch=10, roll=-6)
    draw(pic, ships.freighter(mat.COPPER, mat.RUST), (76, 80), 0.36, yaw=-25, pitch=20, roll=-12)
