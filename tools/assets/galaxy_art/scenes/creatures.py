"""The living things of the galaxy."""

from .. import emblems, figures, scenery, sky
from .. import materials as mat
from ..catalogue import card
from ..fields import around, floats
from ..materials import Material
from ..model import ORIGIN, Model
from ..picture import Picture
from ..planets import Planet
from ..stage import draw, landscape


@card
def aquatic_uplift_race(pic: Picture) -> None:
    sky.sky(pic, "#50e0d0 #1090b0 #0c4888 #082858", 100)
    sky.rays(pic, 35, -10, "#c0fff0", 0.9, 40)
    pic.light("#e8fff0", "#60ffc0", "#3070a0", (-0.4, 0.8, 0.5))
    sky.ridge(pic, 84, 4, "#0c5070 #082850", 18)
    hide = mat.skin("#e86888", "#ff9870")
    beast = Model().ball((0, 19, -3), (14, 17, 13), hide).ball((0, 4, 1), (11, 9, 10), hide)
    for step, side in ((step, side) for step in range(4) for side in (-1, 1)):
        reach, low = 7 + step * 8, -31 + step * 6 + side * 2
        path = floats(
            [
                (2 + step, 1, 4),
                (reach * 0.55, low * 0.55, 9 - step * 3),
                (reach, low, 8),
                (reach + 6, low + 6, 8),
                (reach + 2, low + 11, 8),
            ]
        )
        beast.tube(path * (side, 1, 1), (3.8, 2.4, 1.4, 0.2), hide)
    for side in (-1, 1):
        beast.ball((side * 7, 7, 7), 5, hide).add(figures.eye("#b0ff50", 3.7), (side * 7, 6.5, 11.4))
    beast.ring((0, 17, -2.5), 14, 1.1, mat.GOLD, pitch=-8).ball((0, 19, 11.5), (2.2, 3, 1.5), mat.GREEN_LIGHT)
    for x, y, size in pic.scatter(22, (-42, 42), (-30, 40), (0.6, 2)):
        beast.ball((x, y, -12), size, mat.glass())
    draw(pic, beast, (50, 44), 0.98, roll=-8)


@card
def avian_uplift_race(pic: Picture) -> None:
    sky.sky(pic, "#182878 #4878d0 #ffc8a0", 75, "#ffffff")
    sky.halo(pic, (51, 37), 13, "#a09060")
    sky.cloud_sea(pic, 78, "#fff0e0 #c0a8d0 #6060b0")
    plumes = [Material(colour) for colour in ("#087060", "#20b860", "#b0e840")]
    bird = Model()
    for layer, plume in enumerate(plumes):
        for step in range(12):
            root = (3 + step * 1.5, 3 + step * 1.3, layer * 1.4 + step * 0.1)
            bird.add(emblems.feather(22 - layer * 6 + step * 0.3, 2.5, plume), root, roll=-62 + step * 10.5)
    for step in range(3):
        bird.add(emblems.feather(28 - step * 4, 2.6, plumes[step]), (0, -9, -step), roll=-88 + step * 12)
    down = mat.skin("#f8f4e0", "#c8e8b0", "scales", 1.6)
    bird.tube([(3, -8, 4), (4.5, -15, 7), (3.5, -19, 9)], (2.4, 0.7, 0.9), mat.GOLD).mirror().ball(
        (0, -1, 4), (7, 12, 6), down
    )
    bird.ball((0, 11, 5), (4.4, 7, 4.4), down).ball((1, 17, 6), (5.6, 5, 4.6), down).add(
        figures.eye("#ffc020", 1.5), (2.4, 18, 10.4)
    )
    bird.tube([(4.5, 17, 7), (10, 16.5, 7), (11.5, 12.5, 7)], (2.6, 1.7, 0), mat.GOLD).ring(
        (0, 8, 5), 5.2, 1, mat.GOLD, pitch=22
    )
    for step in range(4):
        bird.add(emblems.feather(12, 1.5, mat.cloth("#f05030")), (0, 19, 5), roll=100 + step * 20)
    draw(pic, bird.add(emblems.star(4, 4.5, 2, mat.gem("#50ff60")), (0, 3, 10.5)), (50, 54), 1.05, roll=5)


@card
def reptilian_uplift_race(pic: Picture) -> None:
    sky.sky(pic, "#301840 #a04838 #f8b050", 80, "#f09860")
    sky.ridge(pic, 70, 4, "#805038 #382838", 15)
    pic.light(rim="#ffd060", fill="#507080")
    scales, belly = mat.skin("#30a040", "#a0d030", "scales", 2), mat.skin("#d8d880", "#a0c050", "scales", 2.6)
    lizard = (
        Model()
        .tube([(-9, -26, 0), (-11, -12, 0), (-6, 6, 0)], (10, 9.5, 10), scales)
        .ball((-4, 8, 0), (14, 12, 11), scales)
    )
    lizard.tube([(0, 8, 0), (15, 6, 0), (28, 3, 0)], (9.5, 6.8, 4.2), scales).ball((28, 3, 0), 4.2, scales).ball(
        (28, 5, 3.4), 0.8, mat.BLACK
    )
    lizard.tube([(-4, -1, 0), (10, -6, 0), (25, -9, 0)], (8, 4.5, 2), belly).ball(
        (7, -1, 0), (12, 4, 5), mat.cloth("#801828")
    )
    lizard.add(figures.eye("#ffc010", 3.6, slit=True), (3, 11.5, 10)).tube(
        [(-3, 16, 9), (3, 15.4, 11), (10, 11.5, 7)], (1, 2, 0.8), scales
    )
    for x in range(10, 30, 3):
        lizard.rod((x, 1, 6.6 - x * 0.12), (x - 0.4, -4.2, 6 - x * 0.12), (1.1, 0), mat.IVORY)
    for x, y, angle in around(9, 11, 70, 140):
        lizard.add(emblems.feather(17, 3, Material("#f05828")), (x - 6, y + 6, 0), roll=angle + 12)
    lizard.ring((-10, -19, 0), 11, 2, mat.GOLD, pitch=12).ball((-8, -46, 0), (23, 28, 16), mat.STEEL)
    for side in (-1, 1):
        for tier in range(3):
            lizard.add(
                Model().box(ORIGIN, (19, 7, 24), mat.plating("#c07030"), 0.7),
                (-8 + side * (18 + tier * 4), -26 - tier * 5.5, 0),
                roll=-side * 24,
            )
    draw(pic, lizard.ball((0, -21, 10), 2.6, mat.GREEN_LIGHT), (48, 41), 1.1, yaw=-10)


@card
def the_last_of_the_uplift_gnarssh(pic: Picture) -> None:
    sky.sky(pic, "#0c1840 #184868 #48a090", 85, starry=True)
    pic.light("#e8f0ff", "#80ffb0")
    Planet("#88c8a0 #d8f8d0 #ffffff", "#90ffc0", veil=1).paint(pic, 50, 33, 29)
    sky.ridge(pic, 80, 3, "#205868 #102848")
    fur, hide = Material("#8868a8", gloss=0.1), mat.skin("#504868", "#786888")
    beast = Model().tube([(6, 14, 3), (18, 17, 3), (22, 27, 3), (15, 34, 3)], (3.4, 2.4, 0), mat.IVORY)
    beast.tube([(14, 1, 0), (23, -12, 4), (19, -30, 9)], (8, 5.5, 5), hide).ball((19, -30, 10), (6.5, 4.5, 6), hide)
    beast.add(figures.eye("#80ff60", 1.9), (4, 9, 17)).rod((1.5, 12, 17), (7.5, 10.3, 15), 1.2, hide)
    beast.tube([(4, 0, 19), (7, 2, 21), (7.5, 7, 21)], (1.3, 0.9, 0), mat.IVORY).mirror()
    beast.ball((0, -7, -2), (19, 23, 12), fur).ball((0, 8, 9), (9, 10, 8.5), hide).ball(
        (0, 3, 16), (5.5, 4, 4), hide
    ).ball((0, 5, 19.6), (2, 1.1, 1), mat.BLACK)
    for x, y in pic.scatter(420, (-1, 1), (-1, 1)):
        if abs(x) * 0.5 + y * 0.55 < 0.75 and (abs(x) > 0.35 or y < 0.2):
            root = (x * 23 * (1 + min(y, 0) * 0.4), y * 20 - 2, 12 - x * x * 6 + y * 1.5)
            beast.add(emblems.feather(10, 1.3, fur), root, yaw=-14, roll=-90 + x * 32)
    draw(pic, beast.rock((0, -46, 4), (36, 15, 18), mat.stone("#305060", "#388058")), (50, 42))


@card
def malevolent_lifeforms(pic: Picture) -> None:
    sky.space(pic, "#100820 #281040 #286838 #a0e040", reach=66)
    pic.light("#f0ffd0", "#90ff40", "#583878")
    hide = mat.skin("#782878", "#381850")
    maw = (
        Model().ring(ORIGIN, 17, 5.5, hide, pitch=90).ring((0, 0, 2), 13.5, 3, Material("#e03860", gloss=1.5), pitch=90)
    )
    maw.ball((0, 0, -6), (16, 16, 3), mat.cloth("#300818")).flare((0, 0, -2), 2.6, "#80ff30")
    for x, y, angle in around(13, 1):
        maw.tube([(x * 14, y * 14, 4), (x * 11, y * 11, 7), (x * 5.5, y * 5.5, 6)], (2, 1.4, 0), mat.IVORY)
        curl = pic.random.uniform(-11, 11)
        maw.add(
            Model().tube(
                [(16, 0, -3), (28, curl * 0.6, -3), (37, -curl * 0.5, 2), (46, curl, 10)], (4.5, 2.6, 1.5, 0), hide
            ),
            roll=angle,
        )
    for x, y, angle in around(5, 19, 25, 130):
        maw.add(figures.eye("#a0ff20", 4.2 - abs(angle - 90) / 40, slit=True), (x, y, 5.5))
    draw(pic, maw, (50, 43), 1.08, yaw=-12, roll=6)
    sky.mist(pic, 95, 14, "#48a038")


@card
def empath_world(pic: Picture) -> None:
    sky.space(pic, "#180c48 #482080 #b048a0 #ffb0c0")
    pic.light("#fff0f8", "#70ffb0", "#7860a8", (-0.1, 0.6, 0.7))
    for radius in (9, 16, 24, 33):
        sky.halo(pic, (50, 30), radius, "#38b070", 0.3)
    hide = mat.skin("#58d0b0", "#70a0e8", cell=6)
    gown = figures.gown(mat.cloth("#b098f0"))
    empath = Model().ball((2, 10, 0), (11, 8.5, 8), hide, roll=35).ball((-2.5, 2, 1), (5.6, 8.5, 6), hide, roll=-20)
    empath.tube([(2, 2, 0), (3, -10, 0), (5, -18, 0)], (3.2, 2.4, 5), hide).add(gown, (5, -66, 0), 1.55)
    empath.ball((-3, 4.5, 6), (2.8, 1.6, 1.4), mat.BLACK, roll=28).ball(
        (-3.6, 4.8, 7.3), 0.4, mat.lamp("#ffffff")
    ).ring((4, -15, 0), 4.6, 0.9, mat.GOLD, pitch=15)
    empath.tube([(3, -21, 6), (-7, -30, 9), (-17, -18, 8)], (3, 2, 1.3), hide).ball((-18, -15, 8), (1.6, 4, 1.5), hide)
    for step in range(3):
        tip = (-7 + step * 8, 27, 0)
        empath.tube([(step * 4, 14, 0), (step * 5, 23, 0), tip], (1.1, 0.2), hide).flare(tip, 0.9, "#80ffb0")
    draw(pic, Model().add(empath, (20, 0, 0)).mirror().flare((0, 8, 4), 3, "#60ff90", 5), (50, 39))
    sky.glint(pic, 50, 31, 12, "#b0ffd0")


@card
def pre_sentient_race(pic: Picture) -> None:
    sky.sky(pic, "#0c3040 #187060 #98d868", 70)
    sky.rays(pic, 72, 0, "#f0ffa0", 0.7)
    pic.light(rim="#c0ff80", fill="#487878")
    coat, face = mat.skin("#e08830", "#b05828"), mat.skin("#ffe8c0", "#f8d0a0")
    cub = (
        Model()
        .ball((12, 33, 0), (8, 4.6, 2), coat, roll=40)
        .ball((12.5, 33.4, 1.4), (5.4, 2.7, 1), Material("#f08890"), roll=40)
    )
    cub.ball((4.4, 26, 6), (5.2, 5.4, 3.5), face).add(figures.eye("#70e030", 3.4), (4.4, 26.4, 9)).ball(
        (7, 5, 4), (4, 5.5, 5), coat
    )
    cub.tube([(6, 17, 2), (9, 11, 7), (3, 12, 11)], (2.4, 1.6), coat).ball((7, 1, 9), (3, 1.6, 4), face).mirror()
    cub.ball((0, 26, 0), (11, 9.4, 8.5), coat).ball((0, 11, 0), (8, 11, 7), coat).ball(
        (0, 21.5, 7.5), (3.6, 2.5, 2.5), face
    ).ball((0, 22.6, 10), (1.1, 0.7, 0.7), mat.BLACK)
    cub.tube([(0, 3, -5), (17, 4, -4), (22, 14, -3), (17, 20, -3)], (1.5, 2.4, 3, 0.5), coat).ball(
        (0, 13, 11), 2.8, mat.GREEN_LIGHT
    )
    land = (
        scenery.terrain(pic, mat.stone("#287848", "#68a838"), 30)
        .add(cub, (0, 3, 5), 1.45, yaw=-8)
        .rock((0, 0, 3), (22, 5, 16), mat.stone("#586870", "#48a040"))
    )
    for x, z, stem in ((-42, -10, 24), (46, -40, 30), (-30, -120, 35), (-32, 35, 0), (33, 40, 0)):
        land.add(scenery.frond(Material("#30b050"), stem), (x, 0, z), 1.9 if stem else 1.4)
    landscape(pic, land, 76, 5, fog=3)
    sky.sparks(pic, 50, 50, 50, "#c0ff60", 22)


@card
def rebel_warrior_race(pic: Picture) -> None:
    sky.sky(pic, "#380c28 #b02820 #ff9838", 85, "#f06030")
    sky.ridge(pic, 76, 3, "#702028 #301020")
    pic.light(rim="#ff8030", fill="#685068")
    hide, shell = mat.skin("#68b848", "#308050"), Material("#c82820", gloss=1, metal=0.3)
    warrior = Model().tube([(9, 0, 0), (20, -2, 3), (24, 8, 7)], (4.4, 3.4, 2.4), hide).ball((24, 9, 7), 3, hide)
    warrior.tube([(24, 4, 7), (28, 20, 7), (21, 39, 7)], (0.8, 1.2, 3.2, 2, 0), mat.SILVER, 4).rod(
        (20, 12.5, 7), (31, 11.5, 7), 0.9, mat.GOLD
    )
    warrior.tube([(7, -9, 0), (17, -17, 4), (22, -13, 11)], (3.6, 2.8, 2.2), hide).rod(
        (22, -14, 11), (33, -2, 13), (2, 0), mat.SILVER, 4
    )
    warrior.dome((11, 1, 1), (7, 6, 7), shell).rod((12, 5, 1), (17, 14, 1), (1.8, 0), mat.IVORY).ball(
        (4.6, -3, 4), (5.6, 5, 4), shell
    )
    warrior.ball((3, 14, 8), (2.4, 1, 1), mat.lamp("#ffd020"), roll=28).tube(
        [(3, 9.5, 7), (5, 5.5, 10), (1.5, 3, 11)], (1.5, 1.1, 0), mat.IVORY
    )
    warrior.tube([(3, 18, 4), (8, 23, 3), (7, 32, 3)], (2, 1.3, 0), shell).tube(
        [(4, -22, 0), (11, -35, 3), (12, -55, 0)], (5, 4, 3), mat.DARK
    ).mirror()
    warrior.rod((0, 6, 0), (0, -24, 0), (5, 10, 7, 6), hide).ball((0, 13, 3), (5.8, 7.4, 5.6), hide).plate(
        [(0, 14), (5.5, 18), (0, 25), (-5.5, 18)], 7, 2.4, shell
    )
    draw(pic, warrior.ring((0, -20, 0), 7, 1.8, shell).ball((0, -20, 8), 2.4, mat.GREEN_LIGHT), (50, 46), 1.02, yaw=10)
    sky.sparks(pic, 50, 70, 50, "#ff8020")


@card
def lost_species_ark_world(pic: Picture) -> None:
    sky.space(pic, "#0c1038 #102858 #186880 #70d8b0")
    pic.light(rim="#80ffc0")
    hide = mat.skin("#e8a850", "#b86838")
    giant = (
        Model()
        .ball((0, 10, 0), (9, 5.5, 5), hide)
        .tube([(5, 11, 0), (12, 17, 0), (13, 27, 0)], (4, 2, 1.3), hide)
        .ball((14.5, 27.5, 0), (3.2, 1.8, 1.7), hide)
    )
    giant.tube([(-6, 11, 0), (-14, 9, 0), (-21, 12, 0)], (3.6, 1.6, 0), hide).ball((15, 28, 1.6), 0.4, mat.BLACK)
    for x, z in ((-5, 3), (-3, -3), (4, 3), (6, -3)):
        giant.rod((x, 9, z), (x, 0, z), (2.3, 1.5), hide)
    ark = Model().lathe(
        ORIGIN,
        [(0, -27), (4, -18), (16, -13), (30, -5), (34, -3), (34, 0), (32, 0)],
        mat.building("#9098b0", "#90ffb0"),
    )
    ark.drum((0, -1, 0), 32, 1.4, mat.stone("#38a038", "#90d048")).add(giant, (0, 0, 12), 0.95).ring(
        ORIGIN, 34, 0.5, mat.GREEN_LIGHT
    )
    for x, z, size in ((-19, -6, 0.9), (-4, -16, 1.25), (22, -6, 0.7)):
        ark.add(scenery.tree(pic, mat.stone("#208848", "#70c840")), (x, 0, z), size)
    draw(pic, ark.dome(ORIGIN, (33, 39, 33), mat.glass("#a0ffe0")), (50, 53), 1.05, pitch=13, roll=5)
