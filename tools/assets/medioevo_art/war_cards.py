"""The miniatures of the Empire cards for war. Each scene lists its layers from the back to the front."""

from dataclasses import replace
from random import Random

from . import engines, folk, gear, heads, props, ships, stage
from .cavalry import cavalry
from .flags import flag
from .folk import BLUE, BROWN, GREEN, HAIL, OCHRE, REACH, RED, SOOT, STEP, dressed, figure, place
from .infantry import ATTACKS, LUNGE, infantry
from .pen import (
    METAL,
    TEAM,
    TEAM_SHADE,
    WHITE,
    flat,
    group,
    line,
    oval,
    shape,
)
from .scenery import foliage, oak, peak, pine, trunk
from .soldier import ARCHER, HEAVY, LIGHT, Pose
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


SCENES = (ambush, stand_fast, second_wind, sappers, mercenaries, forced_march)
