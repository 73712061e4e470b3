"""The miniatures of the Events that do good. Each scene lists its layers from the back to the front."""

from dataclasses import replace
from random import Random

from . import buildings, folk, goods, heads, props, ships, stage
from .cavalry import SEAT, gallop, ridden
from .folk import BLUE, BROWN, GAZE, GREEN, HAIL, OCHRE, REACH, RED, STEP, dressed, figure, place
from .horse import BAY, GREY
from .pen import (
    GOLD,
    LINEN,
    PALE_WOOD,
    PLUM,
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
    rod,
    shape,
    star,
    through,
)
from .scenery import cypress, town, windmill
from .soldier import KNIGHT, Pose


def _stall(foot: complex, colour: str, *wares: str) -> str:
    stripes = flat("".join(f"M{x * 0.8:g}-225h16L{x + 20} -185q-10 16-20 0Z" for x in range(-60, 80, 40)), WHITE)
    awning = shape("M-64-225H64L80-185" + "q-10 16-20 0" * 8 + "Z", colour, stripes)
    shown = (group(inked(2.2, ware), at=complex(-44 + 44 * index, -96), scale=0.74) for index, ware in enumerate(wares))
    return group(rod("M-68 0V-185M68 0V-185", 5, PALE_WOOD, 2.4), awning, stage.table(0, 148, colour), *shown, at=foot)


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


SCENES = (harvest, fair, pilgrimage, tournament, comet)
