"""The miniatures of the Event cards. Each scene lists its layers from the back to the front."""

from dataclasses import replace
from random import Random

from . import buildings, folk, gear, goods, heads, props, ships, stage
from .cavalry import SEAT, gallop, ridden
from .folk import BLUE, BROWN, GAZE, GREEN, HAIL, OCHRE, REACH, RED, STEP, dressed, figure, flame, place
from .horse import BAY, GREY, Coat
from .pen import (
    BLUSH,
    BRONZE,
    DARK_WOOD,
    GOLD,
    IRON,
    LINEN,
    PALE_WOOD,
    PLUM,
    SKIN,
    WHITE,
    WOOD,
    box,
    dots,
    flat,
    group,
    inked,
    line,
    oval,
    polar,
    polygon,
    puffs,
    rod,
    shape,
    star,
    through,
)
from .scenery import cloud, cypress, oak, town, windmill
from .soldier import KNIGHT, Pose
from .stonework import PLANS, stronghold

THUNDERHEAD = ("#2c3450", "#444e6c", "#74809c")


def _rat(at: complex, size: float) -> str:
    body = shape("M-22 0Q-24-24 0-22Q12-20 28-4Q14 2-22 0Z", "#5c5460") + shape(oval(10 - 20j, 5), BLUSH)
    tail = rod("M-22-4Q-42 0-42-14T-54-22", 2, BLUSH, 1.4)
    return place(
        inked(2.2, tail, body, dots([17 - 10j], 2, "#ff5c48"), dots([28 - 4j], 2.2, BLUSH)), at, size, shadow=24
    )


def plague(chance: Random) -> list[str]:
    death = replace(
        dressed(folk.skull, folk.SCYTHE, group(props.hourglass(), at=-22j, scale=0.62), gown=True), glove=WHITE
    )
    homes = ((60 + 300j, 1.4), (420 + 300j, 1.4))
    return [
        stage.sky("#28302c #687c44 #d0cc74"),
        stage.glow(240 + 150j, 170, "#e8f0a0"),
        town(chance, 240 + 275j, 1.3, "#7c8464", "#4c5448"),
        stage.paving(290, "#8c8868"),
        *(
            stage.cottage(foot, size, "#6c5c50", 40) + group(line("M9-27L23-9M23-27L9-9", 4, RED), at=foot, scale=size)
            for foot, size in homes
        ),
        flat(stage.PAGE, "#38502c", 0.22),
        stage.crow(60 + 101j) + stage.crow(425 + 101j, -1),
        figure(
            death, replace(STEP, hand=-38 - 22j, off_hand=52 - 28j, aim=-4, sway=8), 235 + 366j, 1.55, "#3c344c"
        ).replace(SKIN, WHITE),
        _rat(100 + 372j, 1.2) + _rat(385 + 378j, -1.3) + _rat(400 + 330j, 0.7),
    ]


def famine(chance: Random) -> list[str]:
    cracks = "".join(
        f"M{x + chance.randrange(40)} {y}l20 5 14-7 22 8m-22-8l-3-9m-11 16l-6 12"
        for y in (292, 322, 352, 380)
        for x in range(-20, 480, 84)
    )
    bowl = shape("M-18-18H26Q22 2 4 2T-18-18Z", WOOD) + shape(oval(4 - 18j, 22, 5), "#4a2c1c")
    withered = rod("M0 0Q-2-52 14-50", 2, "#b08c50", 1.3) + group(
        goods.ear("#b08c50"), at=12 - 51j, turn=150, scale=0.8
    )
    weary = replace(REACH, mood="out", lean=10, nod=12)
    return [
        stage.sky("#b4502c #e89c48 #f8dc9c"),
        stage.sun(250 + 84j, 40),
        stage.hills(245, "#c4945c", 1, 10),
        stage.land(chance, 275, "#d0a468", 0),
        line(cracks, 2.2, "#6c4428"),
        stage.cottage(60 + 278j, 0.85, "#8c7454"),
        stage.dead_tree(392 + 310j, 1.5) + stage.crow(446 + 196j, -1.1) + stage.crow(312 + 136j, 0.9),
        figure(dressed(folk.veiled, gown=True), replace(weary, off_hand=24 - 50j), 105 + 362j, 1.25, "#7c7488"),
        figure(dressed(folk.straw_hatted, offers=bowl), weary, 205 + 378j, 1.4, "#8c7454"),
        *(group(withered, at=at, scale=1.15) for at in (325 + 375j, 372 + 384j, 420 + 370j)),
    ]


def flood(chance: Random) -> list[str]:
    boat = shape("M-92-40Q0-20 96-46Q80 8 40 10H-50Q-84 0-92-40Z", WOOD, line("M-84-22Q0-4 86-26", 2, DARK_WOOD))
    return [
        stage.sky("#44546c #8498a8 #c4d0c8"),
        *(cloud(chance, at, 300, THUNDERHEAD) for at in (90 + 70j, 380 + 60j)),
        place(inked(1.3, buildings.steeple(0, 22, 50, 26)), 270 + 262j, 2.2, "#b85c3c", 0),
        oak(chance, 430 + 290j, 190, stage.LEAVES),
        stage.waves(244, "#6c9ca4", 0.6),
        group(stage.cottage(0, 1.8), at=110 + 362j, turn=-5),
        figure(
            dressed(folk.veiled, gown=True), replace(GAZE, nod=-4, hand=-40 - 62j, mood="hurt"), 100 + 184j, 0.8, RED
        ),
        stage.waves(300, "#4c8498", 0.8, 20),
        figure(
            dressed(heads.capped, folk.shaft(-70, 80)), replace(REACH, aim=-18, hand=-32 - 24j), 345 + 345j, -1, GREEN
        ),
        group(boat, at=345 + 342j, turn=4),
        group(ships.barrel(), at=150 + 352j, turn=66),
        stage.waves(372, "#34688c", 0.9, 40),
        stage.rain(chance, -4),
    ]


def storm(chance: Random) -> list[str]:
    return [
        stage.sky("#181c38 #3c4468 #6c8494"),
        stage.glow(385 + 130j, 190, "#dce4ff"),
        inked(2, shape("M392 54L352 135H380L346 240 424 112H392L426 54Z", "#fff0a0"), colour=BRONZE),
        *(cloud(chance, at, 330, THUNDERHEAD) for at in (70 + 80j, 250 + 40j, 430 + 76j)),
        stage.waves(275, "#2c5470", 1.1, 30),
        group(place(ships.merchant(2), 0, 0.66, RED, 0), at=232 + 312j, turn=-19),
        stage.waves(338, "#24688c", 1.8, 20),
        stage.waves(402, "#184868", 2.3, 90),
        dots([complex(chance.uniform(20, 460), chance.uniform(255, 320)) for _ in range(30)], 2.6, WHITE),
        stage.rain(chance, -16),
    ]


def harvest(chance: Random) -> list[str]:
    sheaf = group(inked(1.8, goods.grain()), at=-28j)
    return [
        stage.fair_sky(chance),
        stage.sun(250 + 78j, 30),
        stage.hills(200, "#94b864", 2),
        group(windmill(0, "#eadbb8"), at=385 + 222j, scale=1.9),
        stage.land(chance, 222, "#f0c850", 0),
        *(
            group(goods.ear(), at=complex(x + chance.uniform(-5, 5), y), turn=chance.uniform(-4, 14), scale=size)
            for y, size in ((262, 0.9), (305, 1.25))
            for x in range(10, 480, 20)
        ),
        stage.land(chance, 305, "#dcb458"),
        figure(
            dressed(folk.straw_hatted, folk.SICKLE),
            replace(HAIL, mood="glad", hand=-44 - 40j, aim=-16),
            135 + 374j,
            1.35,
            BLUE,
        ),
        figure(
            dressed(folk.veiled, offers=group(sheaf, at=6 + 14j, turn=14), gown=True),
            replace(REACH, mood="glad", off_hand=40 - 20j),
            318 + 372j,
            -1.28,
            RED,
        ),
        place(sheaf, 420 + 384j, 1.8, shadow=20),
        place(ships.sack(), 42 + 384j, 1.3, shadow=20),
    ]


def _stall(foot: complex, colour: str, *wares: str) -> str:
    stripes = flat("".join(f"M{x * 0.8:g}-225h16L{x + 20} -185q-10 16-20 0Z" for x in range(-60, 80, 40)), WHITE)
    awning = shape("M-64-225H64L80-185" + "q-10 16-20 0" * 8 + "Z", colour, stripes)
    shown = (group(inked(2.2, ware), at=complex(-44 + 44 * index, -96), scale=0.74) for index, ware in enumerate(wares))
    return group(rod("M-68 0V-185M68 0V-185", 5, PALE_WOOD, 2.4), awning, stage.table(0, 148, colour), *shown, at=foot)


def fair(chance: Random) -> list[str]:
    hooks = [complex(x, 72 - ((x - 240) / 240) ** 2 * 52) for x in range(0, 481, 30)]
    bunting = (
        shape(polygon(hook - 11, hook + 11, hook + 26j), (RED, GOLD, WHITE, GREEN)[index % 4])
        for index, hook in enumerate(hooks)
    )
    juggling = Pose(mood="glad", nod=-16, hand=-46 - 46j, off_hand=50 - 50j, far_foot=34 - 32j)
    return [
        stage.fair_sky(chance),
        town(chance, 240 + 250j, 1.5, "#f1e3c2", "#cd7450"),
        stage.paving(268, "#d8c090"),
        line(through(*hooks), 2) + inked(2, *bunting),
        figure(dressed(folk.turbaned, gown=True), REACH, 88 + 326j, 0.82, OCHRE),
        figure(dressed(folk.veiled, gown=True), REACH, 392 + 326j, -0.82, GREEN),
        _stall(92 + 345j, RED, goods.spices(), "", goods.silk()),
        _stall(390 + 345j, BLUE, goods.cloth(), "", goods.wine()),
        figure(replace(dressed(heads.hooded), hose=GOLD, sleeve=GREEN), juggling, 238 + 382j, 1.22, PLUM),
        *(
            shape(oval(240 + 225j + polar(78, angle), 9), colour)
            for angle, colour in ((-68, RED), (-32, GOLD), (4, GREEN), (40, BLUE), (74, GOLD))
        ),
        place(ships.barrel(), 48 + 388j, 1.1, shadow=20) + place(ships.sack(), 430 + 388j, 1.1, shadow=20),
    ]


def invasion(chance: Random) -> list[str]:
    raider = dressed(folk.raider, folk.AXE, gear.buckler())
    whoop = replace(SEAT, mood="fierce", lean=10, hand=-38 - 56j, aim=-12)
    black = Coat("#54484c", "#38303c", "#221c24")
    return [
        stage.sky("#3c1828 #b8382c #f8a848"),
        stage.sun(330 + 190j, 46, "#ffc070"),
        stage.smoke(chance, 405 + 215j),
        town(chance, 420 + 255j, 0.7, "#8c5c54", "#54303c") + flame(405 + 235j, 1.2) + flame(445 + 240j),
        stage.land(chance, 262, "#8c7444"),
        *(
            place(ridden(raider, BAY, gallop(index), whoop), x + 280j, 0.48, BROWN, 90)
            for index, x in enumerate((30, 120, 215, 310))
        ),
        place(ridden(raider, BAY, gallop(1), whoop), 70 + 350j, 0.86, BROWN, 90),
        puffs(
            [(complex(x, 376 - chance.uniform(0, 14)), chance.uniform(12, 22)) for x in range(20, 170, 22)],
            "#dcb884",
            "#b89464",
            "#7c5c3c",
        ),
        place(ridden(raider, black, gallop(3), whoop), 275 + 380j, 1.15, "#5c5650", 90),
    ]


def revolt(chance: Random) -> list[str]:
    crowd = (
        (heads.hooded, folk.PITCHFORK, 60 + 322j, 0.95, GREEN),
        (heads.capped, folk.SCYTHE, 160 + 318j, 0.95, OCHRE),
        (folk.veiled, folk.TORCH, 85 + 386j, 1.25, RED),
        (heads.capped, folk.TORCH, 305 + 370j, 1.15, GREEN),
        (folk.straw_hatted, folk.PITCHFORK, 200 + 388j, 1.35, BROWN),
    )
    return [
        stage.sky("#282450 #8c4464 #f09050"),
        stage.land(chance, 280, "#7c7848"),
        place(stronghold(PLANS["castle"], 1), 372 + 290j, 0.52, BLUE, 0),
        stage.glow(120 + 180j, 190, "#ffa040", 0.5),
        *(
            figure(dressed(head, tool, gown=head is folk.veiled), replace(HAIL, aim=4, off_hand=48 - 50j), *where)
            for head, tool, *where in crowd
        ),
        place(group(gear.heater(), turn=70, at=-18j), 415 + 372j, 1.1, BLUE, 30),
    ]


def pilgrimage(chance: Random) -> list[str]:
    pilgrim = replace(STEP, off_hand=46 - 28j, nod=-10, hand=-22 - 4j)
    way = "M365 190Q300 215 350 240Q400 275 250 305Q100 330-5 335V405H250Q470 300 400 245Q340 215 382 190Z"
    dark = ("#263f2e", "#3f6238", "#7f9443")
    return [
        stage.sky("#5c7cbc #e8b8a8 #ffe2a0"),
        stage.sun(372 + 120j, 56),
        stage.hills(235, "#a8a0a8", 4),
        inked(2, shape("M-5 300Q150 280 260 220Q370 150 485 215V405H-5Z", "#98ac58")),
        stage.land(chance, 305, "#88a050"),
        inked(1.6, shape(way, "#ecd49c"), colour=WOOD),
        place(inked(1.6, buildings.cathedral()), 373 + 194j, 1.6, RED, 0),
        *(cypress(foot, height, dark) for foot, height in ((295 + 208j, 70), (445 + 212j, 84), (452 + 360j, 150))),
        figure(dressed(heads.hooded, offers=folk.STAFF, gown=True), pilgrim, 345 + 292j, 0.5, BLUE),
        figure(dressed(folk.veiled, offers=folk.STAFF, gown=True), pilgrim, 72 + 372j, 1.2, GREEN),
        figure(dressed(folk.brimmed, offers=folk.STAFF, gown=True), pilgrim, 192 + 376j, 1.4, BROWN),
    ]


def tournament(chance: Random) -> list[str]:
    couched = replace(SEAT, lean=12, hand=4 - 22j, off_hand=32 - 30j, aim=72, sway=6)
    guests = (
        (folk.burgher, GREEN),
        (folk.veiled, RED),
        (heads.crowned, PLUM),
        (folk.veiled, BLUE),
        (folk.elder, OCHRE),
    )
    canopy = shape("M130 34H350L372 66" + "q-11 18-22 0" * 12 + "Z", RED, line("M114 62H366", 5, GOLD))
    return [
        stage.fair_sky(chance),
        stage.land(chance, 225, "#94b458"),
        stage.pavilion(48 + 232j, 1.15) + stage.pavilion(432 + 232j, 1.15, BLUE),
        shape(box(122, 66, 236, 160), "#54303c"),
        *(
            figure(
                dressed(head, gown=True),
                Pose(mood="glad"),
                complex(152 + 44 * index, 182),
                0.58 if index < 3 else -0.58,
                colour,
            )
            for index, (head, colour) in enumerate(guests)
        ),
        shape(box(116, 146, 248, 82), LINEN, flat("".join(box(x, 146, 22, 82) for x in range(139, 350, 45)), GREEN)),
        rod("M120 66V226M360 66V226", 6, GOLD) + canopy,
        stage.road(),
        place(ridden(KNIGHT, BAY, gallop(3), couched), 372 + 352j, -0.86, BLUE, 90),
        place(ridden(KNIGHT, GREY, gallop(2), couched), 112 + 376j, 0.92, RED, 90),
        inked(2, shape(star(245 + 196j, 24, 8, 0.45), GOLD)),
    ]


def fire(chance: Random) -> list[str]:
    bucket = shape("M-14-16H18L13 12H-9Z", WOOD, line("M-12-8H16M-10 6H14", 3, IRON))
    water = inked(
        2,
        shape("M188 268Q220 200 290 214L272 222 296 236 270 238 282 256Q230 236 198 282Z", "#a8e0f0"),
        colour="#2d6f86",
    )
    return [
        stage.sky("#1c1428 #6c2428 #e8702c"),
        stage.smoke(chance, 130 + 170j) + stage.smoke(chance, 350 + 140j),
        stage.glow(300 + 190j, 260, "#ff9030"),
        stage.paving(305, "#9c6c4c"),
        flame(90 + 215j, 2.8) + stage.cottage(85 + 308j, 1.15, "#8c4c34"),
        flame(215 + 200j, 3) + stage.cottage(215 + 308j, 1.05, "#a85838", 36),
        flame(325 + 175j, 3.4) + flame(410 + 190j, 3.8) + stage.cottage(368 + 325j, 1.6, "#b8843c", 34),
        flat(stage.PAGE, "#ff6020", 0.12),
        *(
            flame(at, size)
            for at, size in (
                (368 + 232j, 1.5),
                (315 + 180j, 1.6),
                (425 + 182j, 1.3),
                (395 + 326j, 2),
                (215 + 205j, 1.3),
                (60 + 240j, 1),
            )
        ),
        dots([complex(chance.uniform(20, 460), chance.uniform(20, 200)) for _ in range(40)], 1.8, GOLD),
        water,
        figure(
            dressed(heads.capped, offers=group(bucket, turn=40, at=8)),
            replace(STEP, mood="fierce", off_hand=52 - 34j, hand=16 - 22j),
            112 + 384j,
            1.2,
            BLUE,
        ),
    ]


def comet(chance: Random) -> list[str]:
    tails = (
        flat(f"M0 {-width}Q-150 {-width - 26}-330 {spread}Q-150 {width - 14} 0 {width}Z", colour, veil)
        for width, spread, colour, veil in (
            (30, -30, "#e8603c", 0.6),
            (28, 64, "#e8603c", 0.6),
            (22, 40, "#f8a040", 0.85),
            (20, -4, GOLD, 0.9),
            (10, 20, WHITE, 0.9),
        )
    )
    head = inked(2, shape(star(0, 42, 10, 0.58), GOLD), colour="#c8502c") + dots([0], 18, WHITE)
    return [
        stage.night(chance),
        stage.glow(375 + 105j, 170),
        group(*tails, head, at=375 + 105j, turn=11),
        stage.hills(280, "#38487c", 2),
        town(chance, 375 + 305j, 1, "#8c90bc", "#484478"),
        stage.land(chance, 318, "#48706c"),
        figure(
            dressed(folk.veiled, gown=True), replace(GAZE, off_hand=30 - 44j, mood="fierce"), 78 + 378j, 1.12, GREEN
        ),
        figure(dressed(folk.turbaned, gown=True), GAZE, 185 + 382j, 1.3, OCHRE),
        group(props.armillary(), at=285 + 346j, scale=1.25),
    ]


SCENES = (plague, famine, flood, storm, harvest, fair, invasion, revolt, pilgrimage, tournament, fire, comet)
