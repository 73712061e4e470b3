"""Prisons, pirates and places beyond the law."""

from .. import figures, scenery, ships, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..stage import draw, landscape


@card
def former_penal_colony(pic: Picture) -> None:
    sky.sky(pic, "#101850 #284898 #ffb078", 68, "#f0a890")
    sky.sun(pic, 50, 66, 9, "#ffc070")
    land = scenery.terrain(pic, mat.stone("#788098", "#a08870"), 40)
    for x in (-29, 29):
        land.box((x, 0, -20), (13, 24, 13), mat.plating("#687090"), 0.7).drum(
            (x, 24, -20), 7, 4, mat.CYAN_LIGHT, 6
        ).drum((x, 28, -20), 9, 2, mat.DARK, 6)
        land.box((x * 1.7, 0, -20), (40, 13, 5), mat.STEEL)
    landscape(pic, land, 80, 5)
    link = Model().tube([(x * 1.5, y, 0) for x, y, _ in around(12, 4, 0, 375)], 1.4, mat.SILVER)
    chain = Model().tube([(3, 6, 0), (9, 6, 0), (14, 0, 0), (9, -5, 0), (4, -8, 0)], 1.6, mat.SILVER)
    for step in range(5):
        chain.add(link, (17 + step * 9, -step * 1.6, 0), pitch=70 * (1 - step % 2), roll=-10)
    draw(pic, chain.mirror(), (50, 41), 1.3, roll=10)
    sky.glint(pic, 50, 40, 14, "#70c0ff")
    sky.sparks(pic, 50, 40, 16, "#70c0ff")


@card
def outlaw_world(pic: Picture) -> None:
    sky.sky(pic, "#481848 #d04838 #ffc060", 70, "#ff9050")
    sky.sun(pic, 50, 36, 26, "#ffb050", 0.8)
    rock = mat.stone("#b05830", "#703030")
    land = scenery.terrain(pic, rock, 20)
    for x, height in ((-75, 52), (-52, 30), (70, 44)):
        land.rock((x, 0, -110), (13, height, 12), rock)
    landscape(pic, land, 80, 4)
    pic.light(rim="#ffb050", fill="#684860")
    leather = mat.stone("#603828", "#402028")
    gunman = figures.robed(leather, figures.HANGING, ((9, 24, 3), (9, 29, 7))).ball(
        (0, 36.5, 3.7), (2.2, 0.45, 0.6), mat.CYAN_LIGHT
    )
    gunman.lathe((0, 37.6, 0), [(8.5, 0.8), (6, 0), (3.6, 0.4), (3, 4), (0, 3.4)], leather).ring(
        (0, 38.6, 0), 3.5, 0.4, mat.GOLD
    )
    gunman.plate([(-3.6, 35), (3.6, 35), (0, 28.5)], 4, 1.2, mat.cloth("#e02828")).add(
        figures.rifle(mat.RED_LIGHT), (10, 30, 7), 0.6, roll=78
    )
    for step in range(8):
        gunman.rod((step - 4, 28 - step * 1.2, 4.4), (step - 3.2, 29.2 - step * 1.2, 4.4), 0.4, mat.GOLD)
    draw(pic, Model().add(gunman, (0, -32, 0)), (47, 38), 2.5, pitch=6)


@card
def pirate_world(pic: Picture) -> None:
    sky.space(pic, "#0c0c30 #102860 #1870b0 #70d8f0", reach=62)
    bone = mat.skin("#d8d0c0", "#888098", cell=3)
    socket = mat.cloth("#080818")
    skull = (
        Model()
        .ball((8, -1, 15), (5.8, 5.2, 4), socket, roll=25)
        .flare((7.5, -1, 19.5), 1.4, "#40c0ff", 6)
        .ball((13, -8, 9), (5.5, 4, 6), bone)
    )
    skull.tube([(2, 3, 18), (8, 6, 17.5), (15, 5, 12)], 2, bone).tube(
        [(-29, -27, -14), (8, 4, -14), (31, 33, -14)], (1.2, 1.4, 3.4, 4, 0), mat.SILVER, 4
    )
    skull.ring((-26, -24, -13), 5, 1, mat.GOLD, pitch=90)
    for x in (1.8, 5.3, 8.6):
        skull.box((x, -23, 14.5 - x * 0.4), (3.1, 7, 3), mat.GOLD if x > 8 else mat.IVORY)
    skull.mirror().ball((0, 6, 0), (20, 19, 18), bone).ball((0, -11, 5), (11.5, 9, 11), bone).plate(
        [(0, -5), (3, -12), (-3, -12)], 17, 0.4, socket
    )
    draw(
        pic,
        skull.add(scenery.city(pic, mat.building("#404060", "#60d0ff", 2), 12, (12, 5), 13, 1.6), (0, 20, 0)),
        (50, 43),
        1.12,
    )
    draw(pic, ships.cruiser(mat.STEEL), (62, 82), 0.42, yaw=-150, pitch=15)


@card
def star_nomad_lair(pic: Picture) -> None:
    sky.space(pic, "#100c38 #382070 #9048a0 #f0a0b0", (55, 25))
    rock = mat.stone("#887098", "#483858")
    camp = Model().drum((0, -2, 0), 30, 2, rock, 11).rock((0, -13, 0), (26, 11, 24), rock)
    for x, z, size, colour in ((0, -8, 1.3, "#e04848"), (-20, 6, 0.8, "#40a0ff"), (20, 6, 0.8, "#f8b030")):
        tent = Model().lathe(ORIGIN, [(10, 0), (10, 8)], mat.cloth("#f8e8c8"), 10)
        tent.lathe(ORIGIN, [(12, 7.5), (5, 13), (0, 21)], mat.cloth(colour), 10)
        tent.box((0, 0, 9.4), (4.5, 7, 1.2), mat.WARM_LIGHT, 0.5)
        camp.add(tent.add(scenery.flag(mat.cloth(colour), 20), (0, 20, 0), 0.36), (x, 0, z), size)
    camp.flare((0, 3, 19), 2.2, "#ff9030", 4)
    draw(pic, camp, (54, 58), 1, pitch=13, roll=-4)
    skiff = ships.shuttle(mat.COPPER).rod((0, 0, 0), (-2, 38, 0), 0.4, mat.GOLD)
    skiff.plate([(0, 37), (18, 5), (1, 7)], 0, 2.5, Material("#40a0ff", glow=0.3))
    skiff.plate([(-3, 35), (-2, 8), (-17, 11)], 0, 2, Material("#f8e0b0", glow=0.2))
    draw(pic, skiff, (22, 86), 0.7, yaw=20, pitch=12, roll=14)
    draw(pic, skiff, (86, 26), 0.42, yaw=150, pitch=12, roll=-14)


@card
def black_market_trading_world(pic: Picture) -> None:
    sky.sky(pic, "#301860 #a03890 #ff80b0", 62)
    pic.light("#c0a0e0", "#ff40b0", "#404080")
    alley = scenery.floor(mat.plating("#604880", 6))
    for side, z in ((side, z) for side in (-1, 1) for z in (-5, -50)):
        alley.box((side * 44, 0, z), (22, 110, 30), mat.building("#383058", "#a04890", 7)).ring(
            (side * 30, 56 + side * 4, z + 16), 4, 0.5, mat.CYAN_LIGHT, pitch=90
        )
    dealer = figures.robed(mat.cloth("#2890a0"), figures.REACHING, figures.REACHING)
    alley.add(
        dealer.add(Model().ball((1, 36, 3.8), (0.6, 0.3, 0.3), mat.ALIEN_LIGHT, roll=20).mirror()), (0, -20, 0), 1.8
    )
    alley.add(scenery.crate(mat.RUST, (42, 13, 14)), (0, 0, 22)).flare((0, 20, 20), 2.4, "#40ffd0", 3)
    for x, colour in ((-13, "#40a0ff"), (0, "#50ff70"), (13, "#ffc020")):
        alley.add(scenery.crystals(pic, mat.gem(colour), 5), (x, 13, 25), 0.6)
    landscape(pic, alley, 82, 6, fog=2.5)


@card
def gambling_world(pic: Picture) -> None:
    sky.space(pic, "#180830 #500c58 #c02070 #ff9060")
    sky.rays(pic, 50, 40, "#ffc060", 0.5)
    roulette = Model().lathe(
        ORIGIN, [(40, -3), (40, 2), (36, 2), (35, -1), (23, -1), (22, 1), (3, 4), (0, 4)], mat.GOLD
    )
    for index, (x, z, angle) in enumerate(around(24, 29)):
        roulette.add(
            Model().box(ORIGIN, (11, 1, 6.4), Material("#e01828") if index % 2 else mat.BLACK), (x, -0.5, z), yaw=-angle
        )
        roulette.ball((x * 1.31, 2.4, z * 1.31), 0.8, mat.WARM_LIGHT)
    draw(pic, roulette, (50, 63), 1.05, pitch=27, roll=-7)
    die = Model().box((0, -10, 0), (20, 20, 20), Material("#fff8f0", gloss=1))
    corners = [(-5, -5), (5, 5), (-5, 5), (5, -5)]
    for pips, yaw, pitch in (
        ([*corners, (0, 0)], 0, 0),
        ([*corners[:2], (0, 0)], 90, 0),
        ([(0, 0)], 0, -90),
        (corners, -90, 0),
    ):
        for x, y in pips:
            die.add(Model().ball((x, y, 10), (2.1, 2.1, 0.4), Material("#c01030")), yaw=yaw, pitch=pitch)
    draw(pic, die, (37, 36), 1.05, yaw=28, pitch=28, roll=16)
    draw(pic, die, (67, 28), 0.85, yaw=-50, pitch=35, roll=-22)
