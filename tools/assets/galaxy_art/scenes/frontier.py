"""Colonies, farms and far places."""

import numpy as np

from .. import emblems, figures, scenery, ships, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around, smoothstep
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..planets import DESERT, EARTH, ICE, JUNGLE, MOON, Planet
from ..stage import draw, landscape


@card
def distant_world(pic: Picture) -> None:
    sky.space(pic, "#0a0a2c #101448 #203070 #4060a0", (60, 30))
    sky.galaxy(pic, (54, 29), 52, "#3050e0 #50a0ff #e090e0 #ffe0b0", 0.42, 22)
    pic.light(towards=(0.5, 0.7, 0.3))
    Planet(JUNGLE, "#60ffa0", clouds=0.35).paint(pic, 41, 59, 16)
    Planet(MOON).paint(pic, 66, 66, 3)


@card
def expanding_colony(pic: Picture) -> None:
    sky.sky(pic, "#203888 #68a0d8 #ffe0b8", 56, "#fff0e0")
    land = scenery.terrain(pic, mat.stone("#c07850", "#905850"), 50)
    for x, z, size, walls in ((-36, 22, 0.8, mat.BLUE), (-19, 8, 1.35, mat.WHITE)):
        land.add(scenery.habitat(walls), (x, 0, z), size).rod((x, 2, z), (x + 20, 2, z - 12), 2, mat.STEEL)
    # The largest dome is still only ribs, and a crane is lowering its cap.
    site = Model().drum(ORIGIN, 25, 3, mat.HAZARD).lathe(ORIGIN, [(24, 3), (23, 8), (21, 12)], mat.WHITE)
    for yaw in range(15, 180, 30):
        site.add(Model().ring(ORIGIN, 24, 0.6, mat.CYAN_LIGHT, pitch=90, arc=(0, 180)), yaw=yaw)
    site.dome((0, 32, 0), (15, 8, 15), mat.WHITE).rod((0, 39, 0), (0, 58, 0), 0.35, mat.BLACK)
    site.add(scenery.truss((-34, 0, -16), (-34, 66, -16), 6, mat.ORANGE))
    site.add(scenery.truss((-48, 60, -16), (8, 60, 0), 5, mat.ORANGE)).box((-46, 52, -16), (8, 7, 6), mat.DARK)
    land.add(site, (17, 0, -8)).add(figures.astronaut(), (4, 0, 36), 0.36)
    landscape(pic, land, 72, 8)


@card
def new_earth(pic: Picture) -> None:
    sky.space(pic, "#0c0c38 #182868 #3870b8 #ffd0a0", (68, 46))
    pic.light(towards=(0.5, 0.8, 0.3), rim="#60b0ff")
    sky.sun(pic, 76, 50, 4, "#ffe0b0", 5)
    Planet(MOON).paint(pic, 24, 33, 6)
    Planet(EARTH, clouds=0.45, cities="#ffc060").paint(pic, 42, 122, 74)
    lift = (
        Model()
        .rod((0, -42, 0), (0, 50, 0), 0.7, mat.SILVER)
        .beam((0, -42, 1), (0, 0, 1), (0.3, 0.3), "#60d0ff")
        .flare((0, -42, 2), 1.6, "#ffd080")
    )
    for y, radius in ((0, 23), (9, 14), (-8, 10)):
        lift.lathe(
            (0, y, 0), [(0, -5), (radius * 0.8, -1.5), (radius, 0), (radius * 0.9, 1.5), (0, 2)], mat.COPPER
        ).ring((0, y, 0), radius, 0.35, mat.CYAN_LIGHT)
    lift.add(scenery.city(pic, mat.building("#e8ecf8", cell=2), 30, (15, 10), 19, 1.7), (0, 2, 0))
    draw(pic, lift, (52, 32), pitch=15, roll=-9)
    sky.glint(pic, 76, 53, 18, "#ffe0b0")


@card
def new_vinland(pic: Picture) -> None:
    sky.sky(pic, "#2860c0 #88c0f0 #fff0c0", 50, "#ffffff")
    Planet(ICE, rings="#b0d0ff #ffffff", veil=0.9).paint(pic, 28, 22, 8)
    land = scenery.terrain(pic, Material("#58a030", "rows", "#e8c040", 4, gloss=0), 55, 1.6).add(
        scenery.habitat(), (-40, 0, -50), 1.2
    )
    landscape(pic, land, 72, 9)
    vine = Model().tube([(48, 34, 0), (20, 30, 0), (2, 24, 0), (0, 14, 0)], (2, 1, 0.8), mat.cloth("#684020"))
    grape = Material("#3850e0", gloss=1.2, glow=0.1)
    for tier, radius in enumerate((9, 12, 11, 9, 6.5, 3.5, 0.5)):
        for x, z, _ in around(max(1, round(radius * 0.85)), radius, tier * 25):
            vine.ball((x, 14 - tier * 6.3, z), 4.3, grape)
    for x, y, roll in ((-3, 23, 160), (12, 27, -15), (30, 31, -60)):
        for splay in (-60, -30, 0, 30, 60):
            vine.add(emblems.feather(18 - abs(splay) / 9, 4, Material("#48b030")), (x, y, 8), roll=roll + splay)
    draw(pic, vine, (53, 41), roll=-6)


@card
def new_survivalists(pic: Picture) -> None:
    sky.sky(pic, "#0c1440 #183880 #58a0d0", 62, starry=True)
    pic.light("#90b8f0", "#ffa050", "#384880")
    Planet(ICE, veil=1).paint(pic, 56, 24, 15)
    land = scenery.terrain(pic, mat.stone("#c8dcf8", "#8098d0"), 90)
    for x, z, size in ((-39, 0, 2.6), (42, -10, 2.9), (-32, -50, 2), (32, -70, 2), (-60, -90, 2.4)):
        land.add(scenery.pine(mat.stone("#185858", "#4890a0")), (x, 0, z), size)
    land.add(scenery.habitat(mat.plating("#3870b8")), (-18, 0, -12), 1.3, yaw=25)
    hunter = (
        figures.robed(mat.cloth("#a87850"))
        .add(figures.rifle(), (0, 24, 7), roll=50)
        .ball((0, 36.3, 3.6), (2.1, 0.7, 0.7), mat.CYAN_LIGHT)
    )
    land.add(hunter, (13, 0, 16), 1.2, yaw=-22).flare((-8, 5, 30), 3, "#ff8828", 6)
    for x, z, _ in around(8, 5):
        land.rod((x - 8, 0, z + 30), (-8, 5, 30), 0.7, mat.RUST)
    landscape(pic, land, 74, 6)
    sky.fire(pic, (40, 71, 4.5), (41, 57, 1))
    sky.sparks(pic, 40, 56, 9, "#ff9030", 16)


@card
def plague_world(pic: Picture) -> None:
    sky.space(pic, "#140c28 #301840 #486030 #a0c040", reach=66)
    pic.light("#f0ffc0", "#a0ff40")
    Planet("#301838 #684058 #98a038 #d8e070", "#90e030", clouds=0.3, cloud_colour="#b0d850", cracks="#801850").paint(
        pic, 50, 40, 27
    )
    sky.smoke(pic, (10, 74, 10), (92, 56, 7), "#305020 #88c030", 0.65)
    germ = Model().ball(ORIGIN, 7, mat.skin("#58c030", "#c0f040"))
    for yaw in (0, -50, -130):
        for x, y, _ in around(9, 10.5, yaw):
            germ.add(
                Model()
                .rod(ORIGIN, (x, y, 0), 0.6, Material("#80c040"))
                .ball((x, y, 0), 1.3, Material("#e030a0", glow=0.4)),
                yaw=yaw,
            )
    for x, y, size in ((76, 19, 0.7), (20, 36, 0.5), (30, 63, 1.15), (73, 62, 0.75)):
        draw(pic, germ, (x, y), size, yaw=x, roll=y)


@card
def refugee_world(pic: Picture) -> None:
    sky.sky(pic, "#141c58 #484898 #ffa070", 56, "#d0a0a8")
    land = scenery.terrain(pic, mat.stone("#685068", "#403858"), 45)
    tent = Model().hull([(x, y, z) for x, y in ((-6, 0), (6, 0), (0, 8)) for z in (-6, 6)], mat.cloth("#3888f0"))
    tent.plate([(-2.4, 0), (2.4, 0), (0, 6)], 6.1, 0.1, mat.WARM_LIGHT)
    for x, z in (
        (-30, 18),
        (31, 22),
        (-22, -15),
        (22, -20),
        (-45, -35),
        (46, -45),
        (-12, -70),
        (14, -90),
        (-50, -110),
        (60, -120),
    ):
        land.add(tent, (x, 0, z), 1.2, yaw=-x * 0.7)
    for x, size, colour in ((-11, 0.85, "#e0b070"), (1, 0.5, "#f05838"), (12, 0.78, "#68a0e8")):
        land.add(figures.robed(mat.cloth(colour), face=Material("#d8a078")), (x, 0, 32), size)
    landscape(pic, land.flare((15, 10, 38), 2, "#ffb050"), 70, 8)
    draw(pic, ships.freighter(mat.RUST, mat.STEEL, mat.BLUE), (52, 20), 0.9, yaw=-32, pitch=16, roll=-7)


@card
def secluded_world(pic: Picture) -> None:
    sky.sky(pic, "#3048a8 #80a8e8 #ffe0e0", 80, "#ffffff")
    sky.cloud_sea(pic, 76, "#ffffff #a8b0e8 #6068b8")
    rock = mat.stone("#886878", "#c09878")
    isle = Model().drum((0, -1, 0), 25, 2, mat.stone("#48a848", "#a0d050"))
    for x, z, _ in [*around(7, 15), (0, 0, 0)]:
        depth = 17 - np.hypot(x, z) * 0.55
        isle.rock((x, -depth - 0.5, z), (10, depth, 10), rock)
    isle.add(scenery.tree(pic, mat.stone("#3878f0", "#90d8ff")), (7, 0, -5), 1.7).add(
        scenery.habitat(), (-11, 1, 7), 0.75
    )
    isle.beam((8, 1, 25), (8, -60, 27), (1.6, 4), "#90d8ff", 2, fades=True).rock((-34, -8, 0), 3.5, rock).rock(
        (33, 4, -10), 2.6, rock
    )
    draw(pic, isle, (50, 45), 1.08, pitch=13)


@card
def spice_world(pic: Picture) -> None:
    sky.sky(pic, "#402878 #d86868 #ffc878", 54, "#ffb090")
    land = scenery.terrain(pic, mat.stone("#e89848", "#c06038"), 30, 2)
    for x, z, size, colour in (
        (0, -6, 1.9, "#2878ff"),
        (-24, 20, 1.1, "#e83018"),
        (24, 22, 1.05, "#ffc010"),
        (1, 42, 0.65, "#a038d0"),
    ):
        bowl = (
            Model().lathe(ORIGIN, [(5, 0), (9, 3), (11, 8)], mat.GOLD, curved=True).ring((0, 8, 0), 11, 0.6, mat.GOLD)
        )
        land.add(
            bowl.lathe(ORIGIN, [(10.6, 8), (5.5, 15), (1.4, 22), (0, 23)], mat.stone(colour, colour, 0.6), curved=True),
            (x, 0, z),
            size,
        )
    landscape(pic, land, 69, 9)
    sky.smoke(pic, (50, 26, 1), (88, 10, 10), "#4060e0 #90d0ff", 0.75)
    sky.sparks(pic, 64, 20, 20, "#90d8ff")


@card
def terraformed_world(pic: Picture) -> None:
    sky.space(pic, "#100c38 #202068 #3860a8 #90d0e0", reach=64)
    pic.light(towards=(-0.3, 0.5, 0.8))
    Planet(DESERT, "#ff9050", cracks="#702008").paint(pic, 50, 41, 30)
    barren = pic.pixels.copy()
    Planet(JUNGLE, "#50b8ff", clouds=0.4).paint(pic, 50, 41, 30)
    front = pic.x - 50 - np.sqrt(np.maximum(900 - (pic.y - 41) ** 2, 0)) * 0.28
    pic.cover(barren, smoothstep(-1, 1, front))
    pic.shine("#70ffd0", 2 * np.exp(-np.abs(front) * 1.3) * smoothstep(31, 29, np.abs(pic.y - 41)))
    rig = Model()
    for y in (-19, 0, 19):
        x = 37 - abs(y) * 0.3
        rig.add(scenery.dish(mat.SILVER), (x, y * 1.25, 0), 0.55, pitch=20, roll=90 + y).beam(
            (x - 4, y * 1.2, 0), (8, y, 0), (0.3, 1.2), "#70ffd0", 1.2
        )
    draw(pic, rig, (50, 41))


@card
def pilgrimage_world(pic: Picture) -> None:
    sky.sky(pic, "#201860 #7848a0 #f8a088 #ffe0a0", 64, "#ffc0a0", starry=True)
    sky.rays(pic, 50, 21, "#ffe0a0", 0.8, 25)
    sky.halo(pic, (50, 21), 14, "#ffd890")
    marble = mat.plating("#f0d8c0", 3)
    land = scenery.terrain(pic, mat.stone("#886088", "#c08880"), 90)
    for step in range(6):
        land.box((0, step * 6, -20), (66 - step * 9.5, 6, 56 - step * 8), marble, 0.93)
    for step in range(24):
        land.box((0, step * 1.5, 11 - step), (9, 1.5, 4), mat.GOLD)
    land.ring((0, 49, -20), 10, 1.6, mat.GOLD, pitch=90).box((0, 36, -20), (8, 4, 6), mat.GOLD).flare(
        (0, 49, -20), 3.5, "#fff0c0", 5
    )
    for x, z in ((-3, 20), (5, 32), (-7, 42), (14, 50), (-19, 56)):
        land.add(figures.robed(mat.cloth("#d84028")), (x, 0, z), 0.34, yaw=180).flare((x + 3, 9, z), 0.7, "#ffc060")
    landscape(pic, land, 70, 6)
