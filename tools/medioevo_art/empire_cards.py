"""The miniatures of the Empire cards. Each scene lists its layers from the back to the front."""

from dataclasses import replace
from random import Random

from . import buildings, engines, folk, gear, goods, heads, props, ships, stage
from .cavalry import cavalry
from .flags import flag
from .folk import BLUE, BROWN, GREEN, HAIL, OCHRE, REACH, RED, SOOT, STEP, dressed, figure, place
from .infantry import ATTACKS, LUNGE, infantry
from .pen import (
    GOLD,
    LINEN,
    METAL,
    PALE_WOOD,
    PLUM,
    SAPPHIRE,
    SKIN,
    STEEL,
    STONE,
    TEAM,
    TEAM_SHADE,
    WHITE,
    box,
    flat,
    glint,
    group,
    inked,
    line,
    oval,
    rod,
    shade,
    shape,
)
from .scenery import foliage, oak, peak, pine, town, trunk
from .soldier import ARCHER, HEAVY, KING, LIGHT, Pose
from .stonework import PLANS, stronghold


def _banner(foot: complex, size: float, colour: str) -> str:
    return place(group(flag(1, TEAM, TEAM_SHADE, METAL), at=-30 - 386j), foot, size, colour, 0)


def ambush(chance: Random) -> list[str]:
    dark = ("#183a2c", "#2c5c36", "#5c8f3e")
    return [
        stage.sky("#6ca890 #cfe6b4 #f3f2c0"),
        *(
            oak(chance, x + 262j, chance.uniform(170, 230), ("#5c9070", "#7cac7c", "#a8cc8c"), "#788868")
            for x in range(40, 480, 95)
        ),
        stage.land(chance, 255, "#7c9c54"),
        shape("M250 252Q200 300 150 405H440Q310 310 290 250Z", "#d0b47c"),
        place(cavalry()["knight"]["hit"][0], 315 + 325j, -0.86, BLUE, 90),
        trunk(22 + 380j, 420, 52, "#59402c"),
        trunk(468 + 370j, 420, 44, "#59402c"),
        *(foliage(chance, centre, 84, dark) for centre in (150 - 24j, 20 + 14j, 470 + 0j)),
        figure(ARCHER, ATTACKS["archer"][1], 92 + 366j, 1.4, GREEN),
        *(group(gear.arrow(), at=at, turn=turn) for at, turn in ((190 + 150j, -4), (205 + 112j, 6))),
        *(foliage(chance, centre, 56, dark) for centre in (30 + 380j, 110 + 388j, 185 + 408j)),
        figure(LIGHT, Pose(hand=-34 - 22j, aim=22, mood="fierce"), 425 + 440j, -1.1, GREEN),
        *(foliage(chance, centre, 42, dark) for centre in (385 + 412j, 460 + 400j)),
    ]


def stand_fast(chance: Random) -> list[str]:
    braced = replace(LUNGE, lean=8, hand=-34 - 30j, aim=-6, off_hand=34 - 24j)
    bearer = replace(HEAVY, off_hand=lambda _: group(gear.heater(), scale=1.35, at=10j))
    return [
        stage.sky("#6c3058 #d8603c #ffcc78"),
        stage.sun(400 + 215j, 30),
        *(peak(chance, top, 200, ("#41386e", "#7c5c88", "#b47c88"), base=310) for top in (40 + 110j, 250 + 180j)),
        stage.land(chance, 280, "#94884c"),
        _banner(66 + 300j, 0.7, BLUE),
        *(figure(LIGHT, replace(braced, aim=42, hand=-4 - 26j), x + 318j, 1.05, BLUE) for x in (130, 235)),
        *(figure(bearer, braced, foot, 1.36, BLUE) for foot in (300 + 360j, 190 + 372j, 80 + 382j)),
        *(group(gear.arrow(), at=at, turn=148) for at in (440 + 70j, 380 + 60j, 460 + 135j, 420 + 250j, 452 + 200j)),
        *(group(gear.arrow(), at=at, turn=118) for at in (425 + 325j, 456 + 305j)),
    ]


def second_wind(chance: Random) -> list[str]:
    gusts = "M20 150Q90 170 130 135q20-28-8-30q-18 4-6 18M14 195Q80 212 150 185"
    gusts += "M330 150Q400 180 440 130q12-28-14-26q-16 6-2 18M345 205Q410 225 466 190"
    risen = replace(HAIL, hand=-36 - 70j, aim=-4, far_foot=30 - 24j, sway=8, nod=-14)
    return [
        stage.sky("#3c78bc #9ccce0 #ffe49c"),
        stage.sun(240 + 180j, 74),
        stage.hills(272, "#8ca87c", 1),
        line(gusts, 5, WHITE, 0.85),
        stage.land(chance, 305, "#8cac54"),
        *(
            place(infantry()[kind]["cheer"][0], foot, size)
            for kind, foot, size in (("light", 70 + 335j, 0.7), ("archer", 415 + 332j, -0.7))
        ),
        group(engines.boulder(), at=305 + 366j, scale=2.8 + 1.6j),
        figure(replace(HEAVY, head=heads.capped), risen, 240 + 376j, 1.58, RED),
        place(group(heads.great_helm("out"), turn=-70, at=-22j), 120 + 378j, 0.85),
        *(group(gear.arrow(), at=at, turn=turn) for at, turn in ((395 + 330j, 105), (50 + 335j, 70))),
    ]


def sappers(chance: Random) -> list[str]:
    digger = replace(LUNGE, hand=24 - 16j, aim=66, off_hand=38 - 22j)
    stones = (
        group(engines.boulder(), at=complex(chance.uniform(0, 480), y), scale=0.5)
        for y in (212, 216, 220, 392, 388, 394) * 2
    )
    return [
        stage.fair_sky(chance),
        stage.hills(176, "#8cac7c"),
        place(stronghold(PLANS["castle"], 2), 330 + 204j, 0.39, BLUE, 0),
        stage.pavilion(70 + 200j, 0.7),
        shape("M-5 200H485V405H-5Z", "#8a5c38", line("M0 205H480", 9, "#6c9c48")),
        *stones,
        shape("M-5 232Q200 216 400 228Q450 290 420 378H-5Z", "#38242a"),
        stage.glow(200 + 290j, 170, "#ffa84c", 0.6),
        *(engines.beam(x + 378j, x + 232j) + engines.beam(x - 30 + 232j, x + 30 + 232j) for x in (40, 215)),
        figure(dressed(heads.hooded, offers=folk.TORCH), REACH, 115 + 378j, 0.82, BROWN),
        figure(dressed(heads.capped, folk.PICK), digger, 312 + 378j, 0.92, RED),
        *(
            group(engines.boulder(), at=at, scale=size)
            for at, size in ((408 + 364j, 1.1), (384 + 371j, 0.7), (414 + 318j, 0.5), (402 + 338j, 0.35))
        ),
        place(ships.barrel(), 240 + 380j, 1, shadow=0),
        line("M330 228l-9-12 12-8M372 226l10-11-6-10", 3),
    ]


def mercenaries(chance: Random) -> list[str]:
    paymaster = dressed(heads.crowned, offers=group(props.purse(), at=4 - 16j, scale=0.75), gown=True)
    return [
        stage.sky("#4b6aa8 #c8a0ac #ffe2a0"),
        stage.hills(225, "#a0986c", 2),
        stage.land(chance, 265, "#a8a458"),
        stage.pavilion(75 + 280j, 1.9, BLUE),
        stage.pavilion(215 + 262j, 0.85, OCHRE),
        _banner(345 + 290j, 0.66, SOOT),
        figure(HEAVY, Pose(hand=-26 - 20j, aim=-2), 424 + 350j, -1.1, SOOT),
        figure(
            dressed(folk.raider, folk.AXE),
            replace(REACH, hand=-44 - 20j, aim=-8, mood="glad"),
            290 + 378j,
            -1.32,
            GREEN,
        ),
        figure(paymaster, REACH, 88 + 372j, 1.38, BLUE),
        stage.chest(190 + 384j, 0.9),
    ]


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


def forced_march(chance: Random) -> list[str]:
    troops = infantry()
    runner = replace(STEP, lean=14, nod=-8, near_foot=-42 - 28j, mood="fierce", off_hand=48 - 44j)
    return [
        stage.night(chance),
        stage.glow(90 + 70j, 90, WHITE, 0.4) + flat(oval(90 + 70j, 26), "#fbf0c0"),
        *(
            peak(chance, top, 190, ("#2a3070", "#6468a4", "#8c88b8"), 0.35, 300)
            for top in (390 + 60j, 210 + 110j, 20 + 150j)
        ),
        stage.land(chance, 268, "#54786c"),
        *(pine(x + 274j, chance.uniform(60, 100), stage.NIGHT_LEAVES) for x in (24, 60, 425, 460)),
        *(place(troops["light"]["run"][index % 6], x + 284j, 0.36) for index, x in enumerate(range(100, 400, 34))),
        stage.road("#a09484"),
        stage.glow(425 + 200j, 130),
        _banner(130 + 330j, -0.56, RED),
        *(
            place(troops[kind]["run"][frame], foot, 1.1)
            for kind, frame, foot in (("archer", 2, 50 + 368j), ("heavy", 0, 158 + 362j), ("heavy", 4, 258 + 360j))
        ),
        figure(dressed(heads.capped, offers=folk.TORCH), runner, 352 + 366j, 1.18, RED),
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


SCENES = (
    ambush,
    stand_fast,
    second_wind,
    sappers,
    mercenaries,
    tax_farmer,
    architect,
    scholar,
    thief,
    spy,
    forced_march,
    merchant,
)
