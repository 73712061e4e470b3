"""The miniatures that stand on the map, in their owner's colours."""

from . import buildings, engines, heads
from .heraldry import horned_helm
from .pen import (
    DARK_WOOD,
    EMERALD,
    INK,
    LINEN,
    METAL,
    PALE_WOOD,
    RUBY,
    STEEL,
    TEAM,
    TEAM_SHADE,
    WHITE,
    WOOD,
    box,
    dots,
    flat,
    group,
    inked,
    line,
    mirrored,
    oval,
    rod,
    shape,
    star,
    token,
)
from .tokens import machines

SIZE = 96


def _captain() -> str:
    shoulders = shape(
        "M-31 42Q-32 16-8 14H12Q34 16 33 42Z",
        TEAM,
        flat("M-31 42Q-32 16-8 14Q-20 26-18 42Z", TEAM_SHADE),
        flat(star(4 + 32j, 9), METAL),
    )
    return shoulders + group(heads.plumed_helm("calm"), at=3 + 3j, scale=0.76)


def caravan() -> str:
    hood = shape(
        "M-35 8Q-44-22-32-32Q-4-26 24-32Q36-22 28 8Z",
        TEAM,
        flat("M-35 8Q-44-22-32-32L-25-31Q-32-14-26 8Z", TEAM_SHADE),
        line("M-13-28Q-16-10-13 7M7-28Q10-10 7 7", 6, METAL),
    )
    bed = rod("M28 16L42 10", 4, PALE_WOOD, 2.5) + shape(box(-39, 5, 71, 16), WOOD, line("M-37 12H30", 1.6, DARK_WOOD))
    return hood + bed + "".join(group(engines.wheel(0, 22), at=x + 27j, scale=0.74) for x in (-22, 16))


def _horde() -> str:
    axe = rod("M0 40V-40", 4, PALE_WOOD, 2.4) + shape("M0-36L14-43Q22-30 14-17L0-26Z", STEEL)
    pelt = shape(
        "M-36 42L-39 31-33 30-34 20-26 22-22 12H22L26 22 34 20 33 30 39 31 36 42Z",
        TEAM,
        flat("M-36 42L-33 24-22 14-18 42Z", TEAM_SHADE),
    )
    beard = shape("M-15 6L-17 24-9 23-7 35 0 42 7 35 9 23 17 24 15 6Z", "#d9722a")
    helm = group(inked(2.1, horned_helm()), scale=1.35, at=-2j) + dots([-7 + 3j, 7 + 3j], 2, WHITE)
    return mirrored(group(axe, at=17 + 6j, turn=17, scale=0.9)) + pelt + beard + helm


def _siege() -> str:
    """The middle is left open, so that the besieged stronghold can show through."""
    ring = rod(oval(7j, 33, 27), 3, PALE_WOOD, 2)
    places = (-17 - 15j, 17 - 15j, -31 + 14j, 31 + 14j, -16 + 42j, 16 + 42j)
    return ring + "".join(buildings.tent(place, 0.83) for place in places)


def _machines() -> dict[str, str]:
    """The icons of ships and engines, enlarged and given their owner's colours."""
    drawn = machines()
    for ship, stripe in (("galley", RUBY), ("merchant", EMERALD)):
        drawn[ship] = drawn[ship].replace(f'fill="{WHITE}"', f'fill="{TEAM}"').replace(stripe, METAL)
    flag = group(buildings.little_flag(0, 20), scale=0.8)
    drawn["catapult"] = (
        group(flag, at=11 - 12j)
        + shape("M11-12L25 14H11Z", TEAM)
        + drawn["catapult"]
        + line("M-25 15H-22M-7 15H8", 6, TEAM)
    )
    drawn["trebuchet"] = (
        group(flag, at=1 - 13j) + shape("M-15 26L1-8 15 26Z", TEAM) + drawn["trebuchet"].replace(LINEN, INK)
    )
    drawn["bombard"] = group(flag, at=-20 - 9j) + drawn["bombard"]
    sizes = {"catapult": 1.42, "trebuchet": 1.44, "bombard": 1.44, "galley": 1.44, "merchant": 1.44}
    return {name: group(inked(2.2, drawn[name].replace(RUBY, TEAM)), scale=size) for name, size in sizes.items()}


def miniatures() -> dict[str, str]:
    built = (
        buildings.village,
        buildings.town,
        buildings.city,
        buildings.tower,
        buildings.castle,
        buildings.fortress,
        buildings.cathedral,
        buildings.mosque,
    )
    standing_on_ground = {draw.__name__: group(draw(), at=42j) for draw in built}
    return (
        standing_on_ground
        | _machines()
        | {"captain": _captain(), "caravan": caravan(), "siege": _siege(), "horde": _horde()}
    )


def pieces() -> dict[str, str]:
    return {name: token(picture, size=SIZE) for name, picture in miniatures().items()}
