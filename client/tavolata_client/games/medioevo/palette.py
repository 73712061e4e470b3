"""Medioevo's colours."""

from typing import NamedTuple

from tavolata.medioevo.campaign.view import View
from tavolata_client.platform.canvas import Canvas, Point
from tavolata_client.platform.theme import Skin
from tavolata_client.prompts.medioevo.liveries import LIVERIES as LIVERIES
from tavolata_client.prompts.medioevo.liveries import PLAIN as PLAIN
from tavolata_client.prompts.medioevo.liveries import Livery as Livery
from tavolata_client.prompts.medioevo.liveries import ink_on as ink_on
from tavolata_client.prompts.medioevo.liveries import livery_of as livery_of
from tavolata_client.prompts.medioevo.wording import shield_of

WOOD = (44, 27, 18)
GILT = (214, 168, 84)
CREAM = (255, 244, 218)
FADED = (226, 204, 164)
PARCHMENT = (244, 228, 188)
SEPIA = (58, 34, 18)
SKIN = Skin(
    glass=(52, 33, 22, 225),
    raised=(112, 70, 38, 245),
    edge=(214, 168, 84, 150),
    soft=FADED,
    solid=(46, 29, 20, 255),
    well=(22, 12, 6, 235),
    face="medioevo",
)
HALL = "medioevo/hall.jpg"


class Banner(NamedTuple):
    """Who fights on one side."""

    name: str
    colors: str

    @property
    def livery(self) -> Livery:
        return LIVERIES[self.colors]


def draw_shield(view: View, canvas: Canvas, seat: int, at: Point, size: float, alpha: float = 1.0) -> None:
    canvas.icon(shield_of(view, seat), at, size, alpha=alpha)
