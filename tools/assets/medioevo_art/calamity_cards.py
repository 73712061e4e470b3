"""The miniatures of the Events that do harm. Each scene lists its layers from the back to the front."""

from dataclasses import replace
from random import Random

from . import buildings, folk, gear, goods, heads, props, ships, stage
from .cavalry import SEAT, gallop, ridden
from .folk import BLUE, BROWN, GAZE, GREEN, HAIL, OCHRE, REACH, RED, STEP, dressed, figure, flame, place
from .horse import BAY, Coat
from .pen import (
    BLUSH,
    BRONZE,
    DARK_WOOD,
    GOLD,
    IRON,
    SKIN,
    WHITE,
    WOOD,
    dots,
    flat,
    group,
    inked,
    line,
    oval,
    puffs,
    rod,
    shape,
)
from .scenery import cloud, oak, town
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


SCENES = (plague, famine, flood, storm, invasion, revolt, fire)
