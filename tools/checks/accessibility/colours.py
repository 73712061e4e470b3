"""The colours that must be told apart, and the inks that must be read, under each kind of vision."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from tavolata.medioevo.atlas import REALMS
from tavolata_client.games.medioevo import palette as medioevo
from tavolata_client.games.medioevo.campaign.modes.mode import HOSTILE, OPEN
from tavolata_client.platform import theme
from tavolata_client.platform.theme import Color, mix
from tavolata_client.prompts.galaxy import palette as galaxy
from tools.checks.accessibility.vision import contrast, distance

PLAIN_TO_SEE = 10
SEEN_IN_A_WASH = 6
READABLE = 4.5
_THINNEST_WASH = 138 / 255


class Worst(NamedTuple):
    figure: float
    pair: str


class Apart(NamedTuple):
    colors: Mapping[str, Color]
    least: float = PLAIN_TO_SEE

    def worst(self, vision: str) -> Worst:
        pairs = combinations(self.colors.items(), 2)
        return min(Worst(distance(one, other, vision), f"{a} and {b}") for (a, one), (b, other) in pairs)


class Legible(NamedTuple):
    inks_on_grounds: Mapping[str, tuple[Color, Color]]
    least: float = READABLE

    def worst(self, vision: str) -> Worst:
        return min(Worst(contrast(*colors, vision), name) for name, colors in self.inks_on_grounds.items())


def _each_on_each(inks: Mapping[str, Color], grounds: Mapping[str, Color]) -> dict[str, tuple[Color, Color]]:
    return {f"{a} on {b}": (ink, ground) for a, ink in inks.items() for b, ground in grounds.items()}


def checks() -> dict[str, Apart | Legible]:
    seats = dict(zip(theme.SEAT_EMBLEMS, theme.SEAT_COLORS, strict=True))
    liveries = medioevo.LIVERIES
    realms = {realm: liveries[realm].main for realm in REALMS}
    washes = {realm: mix(medioevo.PARCHMENT, color, _THINNEST_WASH) for realm, color in realms.items()}
    goods: dict[str, Color] = {**galaxy.GOODS}
    signals = {"gold": theme.GOLD, "cyan": theme.CYAN, "green": theme.GREEN, "red": theme.RED}
    night = {"glass": theme.GLASS, "panel": theme.SOLID, "button": theme.RAISED}
    wood = {"wood": medioevo.WOOD, "dark wood": medioevo.SKIN.glass}
    return {
        "seats": Apart(seats),
        "realms": Apart(realms | {"barbarians": liveries["barbarians"].main}),
        "realms as washes on the map": Apart(washes | {"unowned": medioevo.PARCHMENT}, SEEN_IN_A_WASH),
        "goods and military red": Apart(goods | {"military": galaxy.MILITARY, "no good": galaxy.PLAIN_WORLD}),
        "the two sides of an odds bar": Apart({side: liveries[side].main for side in medioevo.PLAIN}),
        "gain and loss": Apart({"gain": theme.GREEN, "loss": theme.RED}),
        "legal, chosen and refused": Apart({"legal": theme.CYAN, "chosen": theme.GOLD, "refused": theme.RED}),
        "a march and an attack": Apart({"march": OPEN, "attack": HOSTILE}),
        "text on night panels": Legible(
            _each_on_each({"text": theme.TEXT, "soft": theme.SOFT}, night)
            | _each_on_each(signals | seats | {**galaxy.ROW_COLORS}, {"glass": theme.GLASS})
        ),
        "text on wood and parchment": Legible(
            _each_on_each({"cream": medioevo.CREAM, "faded": medioevo.FADED}, wood | {"button": medioevo.SKIN.raised})
            | _each_on_each(signals | {name: livery.bright for name, livery in liveries.items()}, wood)
            | {"sepia on parchment": (medioevo.SEPIA, medioevo.PARCHMENT)}
        ),
        "text on colours": Legible(
            _each_on_each({"ink": theme.INK}, signals | seats | goods)
            | {f"ink on {name}": (medioevo.ink_on(one.main), one.main) for name, one in liveries.items()}
        ),
    }
