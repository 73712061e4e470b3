"""Ships, cut off at the waterline."""

import math

from . import heads
from .flags import pennant
from .gear import buckler, heater, spear
from .pen import (
    BRONZE,
    DARK_WOOD,
    GOLD,
    INK,
    IRON,
    LINEN,
    METAL,
    PALE_WOOD,
    TEAM,
    TEAM_SHADE,
    WHITE,
    WOOD,
    box,
    dots,
    flat,
    glint,
    group,
    inked,
    line,
    rod,
    shade,
    shape,
    star,
    through,
)


def _foam(left: int, right: int, phase: float) -> str:
    crests = "".join(f"q10 {-13 - 5 * math.sin(phase + x * 0.05):.0f} 22-3q6 4 14 3" for x in range(left, right, 36))
    return inked(2, shape(f"M{left} 1{crests}Q0 10 {left} 1Z", "#eaf8f6"), colour="#2d6f86")


def _castle(left: float, top: float, bays: int) -> str:
    merlons = "h13v10h9v-10" * bays
    width = 22 * bays + 13
    posts = rod(f"M{left + 10} {top + 30}v44M{left + width - 10} {top + 30}v44", 7, DARK_WOOD)
    studs = dots([complex(left + 7 + 22 * bay, top + 21) for bay in range(bays + 1)], 3.6, METAL)
    return posts + shape(
        f"M{left} {top}{merlons}h13v38h{-width}Z", TEAM, flat(box(left, top + 29, width, 9), TEAM_SHADE), studs
    )


def _sailor(head: str, at: complex) -> str:
    return group(shape("M-24 60V34Q0 10 24 34V60Z", TEAM), head, at=at, scale=0.55)


def galley(phase: float) -> str:
    belly = round(7 * math.sin(phase))
    sail = shape(
        f"M-168-372Q10-300 176-160Q{40 + belly} {-176 + belly}-112-134Q{-84 + belly}-250-168-372Z",
        TEAM,
        flat(f"M-168-372Q{-84 + belly}-250-112-134L-80-142Q{-56 + belly}-250-130-355Z", TEAM_SHADE),
        flat(f"M-70-327Q{-6 + belly}-240-24-152L10-156Q{30 + belly}-226-22-300Z", METAL),
        flat(f"M40-262Q{74 + belly}-212 62-161L92-162Q{100 + belly}-200 82-232Z", METAL),
    )
    rigging = line("M0-330L-196-110M0-330L200-84M-112-134L-150-80M176-160L206-84", 1.8)
    mast = rod("M0-60V-340", 9, WOOD) + group(pennant(phase, 46, 66), at=-340j)
    crew = "".join(
        group(spear(), at=x + 15 - 80j, scale=0.55, turn=8)
        + _sailor((heads.capped, heads.wreathed_helm)[index % 2]("calm"), complex(x, -98 + 2 * math.sin(phase + index)))
        for index, x in enumerate(range(-104, 150, 46))
    )
    hull = shape(
        "M-186 0Q-244-40-238-112Q-236-140-214-140Q-200-134-210-122Q-222-122-218-106Q-208-72-160-70H150"
        "Q194-72 206-112L222-116Q222-50 184 0Z",
        WOOD,
        shade("M-210-22H199L184 0H-186Z", 0.35),
        line("M-212-58Q-190-46-160-46H160Q190-46 206-62", 11, TEAM),
        line("M-212-30H200M-196-14H190", 1.6, DARK_WOOD),
    )
    ram = shape("M186-34L254-17 184-4Q194-18 186-34Z", BRONZE, glint("M192-30L244-18H194Z"))
    eye = inked(2, shape("M182-70Q194-84 208-76Q198-62 182-70Z", WHITE)) + dots([197 - 73j], 3.6, INK)
    shields = "".join(group(buckler(), at=x - 68j, scale=0.68) for x in range(-126, 160, 31))
    stroke = complex(-22 + 20 * math.cos(phase), 36 + 4 * math.sin(phase))
    ports = [x - 38j for x in range(-120, 160, 34)]
    oars = rod("".join(through(port, port + stroke) for port in ports), 3.5, PALE_WOOD, 2)
    blades = rod("".join(through(port + stroke * 0.7, port + stroke) for port in ports), 8, LINEN, 2)
    stern = _sailor(heads.plumed_helm("calm"), -172 - 148j) + _castle(-208, -134, 3)
    yard = rod("M-176-376Q10-302 184-154", 6, PALE_WOOD)
    return "".join(
        (
            rigging,
            mast,
            sail,
            yard,
            stern,
            crew,
            hull,
            ram,
            eye,
            shields,
            dots(ports, 6, INK),
            oars,
            blades,
            _foam(-214, 200, phase),
        )
    )


def barrel() -> str:
    return shape(
        "M-14 0Q-21-22-14-44H14Q21-22 14 0Z",
        PALE_WOOD,
        shade("M-14 0Q-21-22-14-44H-6V0Z"),
        line("M-16-34H16M-16-12H16", 3.4, IRON),
    )


def crate() -> str:
    return shape(
        box(-22, -44, 44, 44), PALE_WOOD, line("M-22-44L22 0M22-44L-22 0" + box(-18, -40, 36, 36), 3, DARK_WOOD)
    )


def sack() -> str:
    return shape(
        "M-18 0Q-26-26-6-36L-10-46H10L6-36Q26-26 18 0Z",
        LINEN,
        shade("M-18 0Q-26-26-6-36Q-14-20-8 0Z"),
        line("M-6-36H6", 3),
    )


def _cargo() -> str:
    stowed = (
        (barrel, -52 - 120j),
        (crate, -74 - 90j),
        (barrel, -30 - 88j),
        (crate, 50 - 104j),
        (sack, 26 - 86j),
        (sack, 88 - 92j),
    )
    return "".join(group(piece(), at=place) for piece, place in stowed)


def merchant(phase: float) -> str:
    belly = round(7 * math.sin(phase))

    def strip(left: int, right: int) -> str:
        return f"M{left}-336Q{left + 44 + belly}-250 {left + 10}-176H{right + 10}Q{right + 44 + belly}-250 {right}-336Z"

    stripes = flat(strip(-78, -50) + strip(50, 78), METAL) + flat(strip(-108, -90), TEAM_SHADE)
    sail = shape(
        strip(-108, 108), TEAM, stripes, inked(2, shape(star(complex(26 + belly / 2, -254), 38, 8, 0.5), METAL))
    )
    rigging = line("M0-356L-176-160M0-356L196-156M-98-176L-130-110M118-176L140-110", 1.8)
    mast = (
        rod("M0-80V-360", 11, WOOD) + group(pennant(phase, 32, 70), at=-364j) + shape("M-20-368H20L14-346H-14Z", WOOD)
    )
    strakes = "".join(
        f"M{-178 + step * 8} {-102 + step * 21}Q0 {-48 + step * 15} {184 - step * 10} {-106 + step * 22}"
        for step in range(4)
    )
    hull = shape(
        "M-136 0Q-180-50-186-126Q0-62 194-130Q182-50 128 0Z",
        WOOD,
        shade("M-160-34Q0-6 158-34L128 0H-136Z", 0.3),
        line(strakes, 2, DARK_WOOD),
        line("M-180-116Q0-54 186-119", 11, TEAM),
        line("M-174-104Q0-46 180-107", 3, GOLD),
    )
    crew = _sailor(heads.capped("calm"), -152 - 186j) + _sailor(heads.hooded("calm"), 166 - 182j)
    rudder = shape("M-182-96L-198-90-186 0H-140Z", DARK_WOOD)
    shields = "".join(group(heater(), at=place, scale=0.5) for place in (-84 - 88j, -28 - 82j, 28 - 82j, 84 - 88j))
    parts = (
        rigging,
        mast,
        sail,
        rod("M-120-337H120", 7, PALE_WOOD),
        _cargo(),
        crew,
        _castle(-198, -170, 3),
        _castle(140, -166, 2),
    )
    return "".join((*parts, rudder, hull, shields, _foam(-196, 150, phase)))


def ships() -> dict[str, dict[str, list[str]]]:
    return {ship.__name__: {"idle": [ship(frame * math.tau / 4) for frame in range(4)]} for ship in (galley, merchant)}
