"""Money and markets."""

import numpy as np

from .. import emblems, scenery, ships, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around, rgb, smoothstep
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..planets import DESERT, Planet
from ..stage import draw, landscape

GOODS = [mat.gem(colour) for colour in ("#3090ff", "#e07838", "#40d850", "#ffd020")]


@card
def consumer_markets(pic: Picture) -> None:
    sky.sky(pic, "#201060 #6030b0 #f070b0", 66)
    mall = scenery.floor(Material("#302070", "grid", "#c040b0", 12)).add(
        scenery.city(pic, mat.building("#403080", "#70e0ff", 5), 26, (110, 25), 90, 7), (0, 0, -170)
    )
    cart = Model()
    for z in (-10, 10):
        cart.rod((-24, 34, z), (24, 34, z), 0.9, mat.SILVER).rod((-18, 14, z), (18, 14, z), 0.9, mat.SILVER).rod(
            (-24, 34, z), (-31, 43, z), 0.9, mat.SILVER
        )
        for x in range(-18, 19, 6):
            cart.rod((x, 14, z), (x * 1.33, 34, z), 0.5, mat.SILVER)
        for x in (-14, 14):
            cart.drum((x, 9, z), 4, 4, mat.STEEL).jet((x, 9, z), (x - 2, -4, z), 2)
    cart.rod((-31, 43, -11), (-31, 43, 11), 1.5, mat.RED).ball((0, 44, 0), 7.5, GOODS[0]).ring(
        (0, 44, 0), 11, 0.6, mat.GOLD, 25, 20
    )
    for x, y, colour, roll in (
        (-10, 16, "#2878f0", 5),
        (9, 16, "#30c8f0", -6),
        (-13, 30, "#f04890", 18),
        (13, 30, "#ffc030", -20),
    ):
        gift = (
            Model()
            .box(ORIGIN, (14, 13, 14), Material(colour))
            .box(ORIGIN, (2.5, 13.3, 14.3), mat.IVORY)
            .ring((2, 14.5, 0), 2, 0.6, mat.IVORY, 80)
            .mirror()
        )
        cart.add(gift, (x, y, 0), roll=roll)
    landscape(pic, mall.add(cart, (3, 3, 5), 1.05, yaw=-20, roll=5), 74, 5, fog=2)


@card
def deficit_spending(pic: Picture) -> None:
    sky.space(pic, "#180828 #400c40 #901840 #f05048", (50, 55))
    sky.galaxy(pic, (50, 66), 56, "#a01040 #ff4030 #ffb050", 0.36)
    hole = np.hypot(pic.x - 50, (pic.y - 66) / 0.4)
    pic.cover(rgb("#080410"), smoothstep(15, 13, hole))
    sky.halo(pic, (50, 66), 15, "#ffc070", 1, 0.4)
    for x, y, size, yaw in (
        (50, 63, 0.3, 20),
        (57, 56, 0.45, -40),
        (44, 51, 0.6, 45),
        (72, 18, 0.8, 50),
        (62, 37, 0.95, -35),
        (38, 26, 1.5, -20),
    ):
        draw(pic, emblems.coin(mat.GOLD), (x, y), size, yaw=yaw, pitch=-20, roll=x * 3 % 30)


@card
def diversified_economy(pic: Picture) -> None:
    sky.space(pic, "#101038 #202868 #4060a0 #a0d0e8")
    chart = Model().drum((0, -3, 0), 36, 2.5, mat.STEEL).ring((0, -1, 0), 36, 0.5, mat.CYAN_LIGHT)
    wares = [
        scenery.crystals(pic, GOODS[0]),
        Model().rock((0, 6, 0), 8, mat.COPPER).rock((7, 2, 4), 4, mat.COPPER),
        Model().add(emblems.helix(22, 5, GOODS[2], mat.IVORY), (0, 11, 0)),
        scenery.obelisk(14, 7),
    ]
    for index, (colour, height) in enumerate((("#2878f0", 4), ("#c06830", 8), ("#30b848", 13), ("#f0c020", 17))):
        arc = around(14, 31, 5 + index * 90, 86)
        x, z, _ = arc[7]
        points = [(px + x * 0.06, y, pz + z * 0.06) for px, pz, _ in [*arc, (0, 0, 0)] for y in (0, height)]
        chart.hull(points, Material(colour, gloss=1)).add(wares[index], (x * 0.65, height, z * 0.65))
    draw(pic, chart, (50, 57), 1.08, yaw=12, pitch=27)


@card
def export_duties(pic: Picture) -> None:
    sky.space(pic, "#0c1038 #182860 #286098 #80c8e0")
    Planet(DESERT, "#ffb070").paint(pic, 15, 92, 30)
    gate = (
        Model()
        .ring(ORIGIN, 28, 3, mat.HAZARD, roll=90, depth=3)
        .ring((3, 0, 0), 24.6, 0.5, mat.RED_LIGHT, roll=90)
        .box((0, 29, 0), (10, 7, 14), mat.building("#e0e8f0", cell=3))
    )
    gate.ball(ORIGIN, (0.2, 25, 25), mat.glass("#ff5040")).add(
        ships.freighter(mat.BLUE, mat.ORANGE, mat.RED), (2, 0, 0)
    )
    draw(pic, gate, (48, 45), yaw=-44, pitch=12, roll=-5)
    draw(pic, emblems.coin(mat.GOLD), (75, 22), 0.95, yaw=-25, pitch=-10)


@card
def interstellar_bank(pic: Picture) -> None:
    sky.space(pic, "#0c1438 #103060 #207890 #a0e8d0")
    marble = Material("#f0e8e0")
    bank = (
        Model()
        .lathe(ORIGIN, [(0, -22), (10, -12), (34, -4), (37, 0), (0, 0)], mat.building("#506088"))
        .ring((0, -1, 0), 37, 0.5, mat.CYAN_LIGHT)
    )
    for step in range(3):
        bank.box((0, step * 1.5, 0), (58 - step * 4, 1.5, 38 - step * 4), marble)
    for x in (-21, -13, -5, 5, 13, 21):
        bank.drum((x, 4, 12), 1.9, 22, marble).box((x, 24, 12), (5, 2, 5), mat.GOLD).box(
            (x, 4, 12), (5, 1.6, 5), mat.GOLD
        )
    bank.box((0, 4, -2), (42, 22, 18), Material("#d08020", glow=0.7)).box((0, 26, 0), (52, 3, 32), marble).hull(
        [(x, y, z) for x, y in ((-28, 29), (28, 29), (0, 42)) for z in (-16, 16)], marble
    )
    draw(pic, bank.add(emblems.coin(mat.GOLD), (0, 37, 17), 0.8), (50, 58), 1.05, yaw=16, pitch=6)


@card
def investment_credits(pic: Picture) -> None:
    sky.sky(pic, "#081c38 #0c5060 #40c0a0", 68, starry=True)
    stacks = scenery.floor(Material("#104050", "grid", "#20a080", 12))
    for column, count in enumerate((3, 6, 10, 16)):
        for level, (slip,) in enumerate(pic.scatter(count, (-0.7, 0.7))):
            stacks.drum((-26 + column * 17.5 + slip, level * 2.6, 0), 8, 2.2, mat.GOLD)
    rising = Material("#50f880", glow=0.7)
    corners = [(-33, 22, 0), (-16, 41, 0), (-5, 34, 0), (17, 57, 0)]
    for index in range(3):
        stacks.rod(corners[index], corners[index + 1], 2, rising).ball(corners[index], 2, rising)
    stacks.plate([(10, 60), (25, 65), (21, 50)], 0, 2.5, rising)
    landscape(pic, stacks.add(emblems.coin(mat.GOLD), (5, 10, 22), yaw=-18), 72, 8, fog=3)
