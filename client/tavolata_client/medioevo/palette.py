"""Medioevo's colours."""

from typing import NamedTuple

from tavolata_client.ui.theme import Color, Skin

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


LIVERIES = (
    Livery((198, 48, 44), (255, 208, 96), (255, 150, 128)),
    Livery((40, 96, 196), (240, 244, 255), (140, 200, 255)),
)
"""By seat."""


class Banner(NamedTuple):
    """Who fights on one side."""

    name: str
    seat: int

    @property
    def livery(self) -> Livery:
        return LIVERIES[self.seat]
