"""The seven action cards."""

from .. import emblems, figures, scenery, ships, sky
from .. import materials as mat
from ..catalogue import action
from ..fields import around
from ..materials import Material
from ..model import Model
from ..picture import Picture
from ..planets import DESERT, EARTH, ICE, JUNGLE, Planet
from ..stage import draw, landscape


@action
def explore_plus_5(pic: Picture) -> None:
    sky.space(pic, "#0c1040 #142880 #2868c8 #90d8ff", (60, 30))
    worlds = [
        Planet(DESERT),
        Planet(ICE, rings="#a0d0ff #ffffff"),
        Planet(JUNGLE, clouds=0.3),
        Planet("#803090 #f090d0", banded=True),
        Planet(EARTH, clouds=0.4),
    ]
    for world, (x, y, _) in zip(worlds, around(5, 42, -122, 118), strict=True):
        world.paint(pic, 40 + x, 57 + y, 6.5)
    scope = (
        Model()
        .rod((-18, 0, 0), (0, 0, 0), 3.4, mat.GOLD)
        .rod((-6, 0, 0), (18, 0, 0), (5, 6.6), mat.WHITE)
        .rod((16, 0, 0), (20, 0, 0), 7.4, mat.GOLD)
        .ball((20, 0, 0), (1.6, 6.2, 6.2), mat.CYAN_LIGHT)
    )
    stand = (
        Model()
        .add(scope.beam((21, 0, 0), (60, 0, 0), (5, 18), "#70d0ff", 0.9, fades=True), yaw=-25, roll=40)
        .ball((0, -4, 0), 4, mat.DARK)
    )
    for x, z, _ in around(3, 15, 30):
        stand.rod((0, -4, 0), (x, -36, z), 1.1, mat.SILVER)
    sky.ridge(pic, 90, 2, "#304088 #101848")
    draw(pic, stand, (39, 58))


@action
def explore_plus_1_1(pic: Picture) -> None:
    sky.space(pic, "#081438 #0c3868 #1890b0 #a0f0f0", (50, 35))
    for radius in (17, 29, 41):
        sky.halo(pic, (50, 40), radius, "#2890a8", 0.3)
    Planet(JUNGLE, clouds=0.35).paint(pic, 31, 27, 12)
    Planet(DESERT, rings="#ffe0b0 #c08060").paint(pic, 70, 22, 9)
    draw(pic, ships.fighter(mat.WHITE, mat.BLUE), (51, 56), 1.3, yaw=62, pitch=42)


@action
def develop(pic: Picture) -> None:
    sky.space(pic, "#180c38 #402078 #9050c8 #f0b0ff")
    works = (
        Model()
        .add(emblems.gear(24, 12, mat.SILVER))
        .add(emblems.gear(11, 8, mat.GOLD), (28, -23, 0), roll=12)
        .add(emblems.gear(9, 7, mat.COPPER), (-27, -22, 0))
    )
    draw(
        pic, works.plate([(0, 17), (16, 0), (0, -17), (-16, 0)], 2, 10, mat.gem("#40c8ff")), (50, 39), yaw=-10, pitch=8
    )
    sky.glint(pic, 45, 31, 11)


@action
def settle(pic: Picture) -> None:
    sky.sky(pic, "#203888 #60a0d8 #ffe0a8", 64, "#ffffff")
    Planet(ICE, veil=0.8).paint(pic, 27, 25, 12)
    land = scenery.terrain(pic, mat.stone("#409850", "#b0b058"), 60).rock(
        (0, 0, 15), (27, 6, 14), mat.stone("#887060", "#60a048")
    )
    land.add(scenery.flag(Material("#ff9020", glow=0.2), 34), (2, 3, 15), 1.6).add(
        figures.astronaut(right=((10, 25, 1), (14, 28, 0))), (-12, 5, 16)
    )
    landscape(pic, land.add(scenery.habitat(), (34, 0, -40), 1.2), 79, 5)


@action
def consume_trade(pic: Picture) -> None:
    sky.space(pic, "#081c30 #0c4848 #209070 #c0f0a0")
    deal = (
        Model().add(emblems.arrow_arc(26, 45, 120, 2.2, mat.IVORY)).add(emblems.arrow_arc(26, 225, 300, 2.2, mat.IVORY))
    )
    deal.add(scenery.crystals(pic, mat.gem("#3090ff"), 12), (-19, -14, 0), 1.55)
    for x, y, z in ((23, 7, 0), (17, -1, 5)):
        deal.add(emblems.coin(mat.GOLD), (x, y, z), 1.25, yaw=-20)
    draw(pic, deal, (50, 42))


@action
def consume_x2(pic: Picture) -> None:
    sky.space(pic, "#200c30 #601848 #d04858 #ffc080")
    sky.rays(pic, 50, 40, "#ffd080", 0.8, 25)
    corners = [(x, y) for x, y, _ in around(6, 20, 30)]
    chip = Model().plate(corners, 0, 4, mat.gem("#3860e8")).add(emblems.star(5, 12, 5, mat.GOLD), (0, 0, 4))
    for index, corner in enumerate(corners):
        chip.rod((*corner, 0), (*corners[index - 1], 0), 2, mat.GOLD).ball((*corner, 0), 2.2, mat.GOLD)
    draw(pic, Model().add(chip, (-15, 7, -8), yaw=14, roll=8).add(chip, (13, -6, 8), yaw=-14, roll=-8), (50, 41))
    sky.sparks(pic, 50, 41, 50, "#ffd070", 30)


@action
def produce(pic: Picture) -> None:
    sky.sky(pic, "#302060 #b86060 #ffc070", 56, "#ffb080")
    works = (
        scenery.floor(mat.plating("#604858", 8))
        .box((0, 0, -25), (62, 27, 24), mat.building("#485888", cell=9))
        .box((0, 3, -13), (20, 17, 2), mat.lamp("#ffa040", 1.1))
        .box((0, 0, 30), (17, 3, 88), mat.HAZARD)
    )
    for x in (-31, -10, 11):
        works.hull([(x + across, y, z) for across, y in ((0, 27), (20, 27), (20, 37)) for z in (-37, -12)], mat.ORANGE)
        works.lathe((x + 8, 27, -32), [(6, 0), (4, 12), (4.4, 22)], mat.STEEL).ring(
            (x + 8, 45, -32), 4.3, 0.3, mat.RED, depth=1.5
        )
    for z, colour in ((-2, "#ffd020"), (16, "#40d850"), (34, "#e07838"), (52, "#3090ff")):
        works.box((0, 3, z), (10, 10, 10), Material(colour, gloss=1, glow=0.25))
    for x in (46, 62, 78):
        sky.smoke(pic, (x, 23, 3), (x - 13, 4, 8), "#b08098 #fff0e0")
    draw(pic, works, (49, 66), yaw=-22, pitch=11, fog=2)
