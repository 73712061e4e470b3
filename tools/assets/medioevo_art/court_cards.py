"""The miniatures of the Empire cards for court and market. Each scene lists its layers from the back to the front."""

from dataclasses import replace
from random import Random

from . import buildings, engines, folk, goods, heads, props, ships, stage
from .folk import BLUE, BROWN, GREEN, HAIL, OCHRE, REACH, RED, SOOT, STEP, dressed, figure, place
from .pen import (
    GOLD,
    LINEN,
    PALE_WOOD,
    PLUM,
    SAPPHIRE,
    SKIN,
    STEEL,
    STONE,
    WHITE,
    box,
    glint,
    group,
    inked,
    line,
    oval,
    rod,
    shade,
    shape,
)
from .scenery import oak, town
from .soldier import HEAVY, KING, LIGHT, Pose


def tax_farmer(chance: Random) -> list[str]:
    collector = dressed(
        folk.burgher, group(props.charter(), at=10j, scale=0.8), group(props.purse(), at=-20j, scale=0.85), gown=True
    )
    return [
        stage.fair_sky(chance),
        stage.hills(215, "#94b46c", 3),
        stage.land(chance, 262, "#c0b074"),
        stage.cottage(85 + 268j, 1.45),
        stage.cottage(235 + 256j, 0.85),
        oak(chance, 440 + 270j, 230, stage.LEAVES),
        figure(collector, replace(REACH, mood="glad", hand=-32 - 24j, off_hand=50 - 46j), 350 + 356j, -1.5, PLUM),
        figure(
            dressed(folk.straw_hatted, offers=group(props.florin(), at=6 - 12j, scale=0.36)),
            replace(REACH, mood="out", lean=10, nod=8),
            100 + 374j,
            1.3,
            BROWN,
        ),
        stage.table(290 + 392j, 200, GREEN),
        *(group(props.coins(count), at=x + 316j, scale=1.3) for x, count in ((218, 3), (250, 7), (283, 5))),
        place(ships.sack(), 432 + 386j, 1.5, shadow=20),
    ]


def architect(chance: Random) -> list[str]:
    poles = "M235 310V120M300 310V215M440 310V100M225 215H452M225 160H262M400 150H452M235 300L300 215M440 290L385 215"
    plan = shape(
        box(-4, -44, 54, 62),
        WHITE,
        line("M8 8V-14Q10-30 23-36Q36-30 38-14V8ZM23 8V-8" + oval(23 - 18j, 6), 2, SAPPHIRE),
    )
    master = dressed(heads.capped, group(props.dividers(), at=-18j, turn=180, scale=0.9), plan, gown=True)
    return [
        stage.fair_sky(chance),
        stage.hills(262, "#94b48c"),
        stage.land(chance, 300, "#c8b484", 14),
        place(inked(1.1, buildings.cathedral()), 340 + 312j, 3.1, BLUE, 0),
        rod(poles, 4, PALE_WOOD, 2),
        engines.beam(235 + 130j, 170 + 50j, 9) + line("M172 52V96", 2) + shape(box(154, 96, 36, 24), STONE),
        figure(dressed(heads.capped, group(props.hammer(), at=-16j)), HAIL, 408 + 212j, -0.48, OCHRE),
        figure(master, replace(REACH, hand=-42 - 34j, aim=-14, off_hand=46 - 22j), 125 + 380j, 1.45, GREEN),
        *(
            shape(box(x, y, 52, 30), STONE, glint(box(x, y, 52, 7)), shade(box(x, y, 10, 30)))
            for x, y in ((320, 350), (374, 350), (346, 320))
        ),
    ]


def scholar(chance: Random) -> list[str]:
    shelves = [shape(box(36, 110, 104, 200), "#4a2c1c")]
    for level in (172, 234, 296):
        for x in range(42, 130, 13):
            height = chance.randrange(34, 50)
            shelves.append(
                inked(
                    2,
                    shape(
                        box(x, level - height, 13, height),
                        chance.choice((RED, GREEN, OCHRE, LINEN)),
                        line(f"M{x + 2} {level - 26}h9", 3, GOLD),
                    ),
                )
            )
        shelves.append(engines.beam(complex(32, level + 4), complex(144, level + 4), 9))
    return [
        stage.diaper("#2c4c9c"),
        stage.paving(308, "#b8764c"),
        *shelves,
        stage.window(360 + 190j, "#141c4c"),
        stage.glow(290 + 220j, 180, strength=0.5),
        figure(
            dressed(folk.elder, group(props.quill(), at=12 - 16j), gown=True),
            replace(REACH, hand=18 - 20j, lean=8, nod=8),
            172 + 372j,
            1.55,
            RED,
        ),
        stage.table(335 + 380j, 200, GREEN),
        group(props.book(), at=288 + 274j, scale=1.5, turn=-6),
        group(props.armillary(), at=390 + 257j, scale=1.6),
        shape(box(339, 262, 11, 42), LINEN) + folk.flame(344 + 260j, 0.55),
        stage.vault(),
    ]


def thief(chance: Random) -> list[str]:
    robber = dressed(folk.masked, group(props.purse(), at=-18 - 6j, turn=-20, scale=1.45))
    tiptoe = replace(
        STEP, lean=16, nod=-10, near_foot=-38 - 28j, far_foot=28 - 8j, hand=-24 - 34j, off_hand=50 - 30j, aim=16
    )
    dozing = Pose(hip=-20j, lean=-10, nod=22, near_foot=38 - 8j, far_foot=46 - 10j, hand=-20 - 14j, aim=-8, mood="out")
    return [
        stage.diaper("#34305c"),
        stage.paving(296, "#6c6484"),
        stage.window(375 + 200j),
        glint("M340 204H412L360 400H150Z", 0.14),
        figure(LIGHT, dozing, 84 + 306j, 0.95, RED),
        stage.chest(158 + 384j, 0.9),
        *(
            group(props.florin(), at=at, scale=0.34)
            for at in (214 + 372j, 222 + 342j, 216 + 305j, 240 + 378j, 226 + 272j)
        ),
        figure(robber, tiptoe, 315 + 372j, 1.5, "#4c7060"),
        stage.vault("#8c849c"),
    ]


def spy(chance: Random) -> list[str]:
    folds = line("M55 20Q70 200 48 400M88 20Q112 180 76 400M122 20Q140 130 104 260", 7, "#681c28")
    curtain = shape(
        "M0 0H160Q156 170 112 262Q130 330 128 400H0Z",
        "#a02c34",
        folds,
        line("M154 10Q150 168 107 260Q124 330 122 400", 6, GOLD),
    )
    return [
        stage.diaper("#2c5c48"),
        stage.paving(296, "#b89c6c"),
        stage.glow(335 + 210j, 170, strength=0.55),
        figure(KING, Pose(nod=12, lean=6, hand=-26 - 12j), 285 + 325j, 1.1, BLUE),
        figure(
            replace(HEAVY, off_hand=lambda _: shape(oval(0, 7), STEEL)), replace(REACH, nod=10), 402 + 330j, -1.1, BLUE
        ),
        stage.table(340 + 362j, 180, BLUE),
        group(props.chart(), at=340 + 280j, scale=2 + 0.9j),
        figure(
            dressed(folk.masked, gown=True),
            Pose(lean=24, nod=-14, mood="fierce", off_hand=36 - 40j),
            92 + 392j,
            1.75,
            SOOT,
        ),
        group(curtain, at=-22),
        shape(oval(98 + 262j, 11, 13), SKIN, line("M88 258h10M88 266h10", 2)),
        stage.vault(),
    ]


def merchant(chance: Random) -> list[str]:
    trader = dressed(
        folk.turbaned, group(props.purse(), at=16j, scale=0.65), group(props.scales(), at=2 + 24j), gown=True
    )
    return [
        stage.fair_sky(chance),
        town(chance, 95 + 222j, 1.1, "#fbe7bc", "#3fa5a5", domes=True),
        stage.wash(box(0, 228, 480, 100), "#6cbcc4 #2c7c9c"),
        place(ships.merchant(1), 350 + 282j, 0.6, RED, 0),
        stage.paving(305, "#d0b888"),
        place(ships.barrel(), 48 + 360j, 1.6, shadow=20),
        figure(trader, replace(REACH, mood="glad", off_hand=56 - 50j), 150 + 378j, 1.5, GREEN),
        *(place(ships.crate(), x + 384j, 1.3, shadow=26) for x in (352, 412)),
        *(
            group(inked(2.2, good()), at=at, scale=1.15)
            for good, at in ((goods.spices, 350 + 295j), (goods.cloth, 418 + 298j), (goods.wine, 290 + 354j))
        ),
    ]


SCENES = (tax_farmer, architect, scholar, thief, spy, merchant)
