"""Medioevo's colours."""

from typing import NamedTuple

from tavolata_client.ui.theme import SEAT_EMBLEMS, TEXT, Color, Skin, mix

WOOD = (44, 27, 18)
GILT = (214, 168, 84)
CREAM = (255, 244, 218)
FADED = (226, 204, 164)
PARCHMENT = (244, 228, 188)
SEPIA = (58, 34, 18)
SKIN = Skin(glass=(52, 33, 22, 225), raised=(112, 70, 38, 245), edge=(214, 168, 84, 150), soft=FADED)
HALL = "medioevo/hall.jpg"


class Livery(NamedTuple):
    main: Color
    metal: Color
    bright: Color
    """For text on a dark ground."""
    arms: str
    """A realm's shield, or a plain emblem to be drawn in the metal."""

    @property
    def arms_tint(self) -> Color | None:
        return None if "/" in self.arms else self.metal


def _realm(name: str, main: Color, metal: Color = (255, 240, 200)) -> Livery:
    return Livery(main, metal, mix(main, TEXT, 0.5), f"medioevo/shields/{name}")


LIVERIES = {
    "red": Livery((198, 48, 44), (255, 208, 96), (255, 150, 128), SEAT_EMBLEMS[0]),
    "blue": Livery((40, 96, 196), (240, 244, 255), (140, 200, 255), SEAT_EMBLEMS[1]),
    "england": _realm("england", (200, 50, 45)),
    "france": _realm("france", (42, 92, 200)),
    "castile": _realm("castile", (232, 134, 42)),
    "empire": _realm("empire", (240, 204, 48), (50, 40, 36)),
    "hungary": _realm("hungary", (46, 150, 72)),
    "byzantium": _realm("byzantium", (138, 60, 180)),
    "rus": _realm("rus", (40, 180, 200)),
    "horde": _realm("horde", (122, 74, 38)),
    "mamluks": _realm("mamluks", (230, 106, 168)),
    "hafsids": _realm("hafsids", (154, 200, 50)),
    "barbarians": _realm("barbarians", (92, 86, 80)),
}
PLAIN = ("red", "blue")
"""The liveries of two sides that have no realm."""


def ink_on(ground: Color) -> Color:
    """Dark or light, whichever reads better."""
    return SEPIA if 0.3 * ground[0] + 0.6 * ground[1] + 0.1 * ground[2] > 132 else CREAM


class Banner(NamedTuple):
    """Who fights on one side."""

    name: str
    colors: str

    @property
    def livery(self) -> Livery:
        return LIVERIES[self.colors]
