"""Colours and pictures as people see them who lack one kind of cone (Machado, Oliveira and Fernandes, 2009)."""

from functools import cache

import numpy as np
import pygame
from coloraide import Color as Aide

from tavolata_client.platform.flashes import LINEAR
from tavolata_client.platform.theme import Color

DEFICIENCIES = ("protan", "deutan", "tritan")
VISIONS = ("usual", *DEFICIENCIES)


@cache
def _seen(color: Color, vision: str) -> Aide:
    aide = Aide("srgb", [level / 255 for level in color[:3]])
    return aide if vision == "usual" else aide.filter(vision, method="machado").clip()


def distance(first: Color, second: Color, vision: str) -> float:
    """CIEDE2000: about 2 is just noticeable side by side, and 10 is plain at a glance."""
    return _seen(first, vision).delta_e(_seen(second, vision), method="2000")


def contrast(ink: Color, ground: Color, vision: str) -> float:
    return _seen(ink, vision).contrast(_seen(ground, vision))


def simulate(picture: pygame.Surface, deficiency: str) -> pygame.Surface:
    primaries = (Aide("srgb-linear", list(primary)) for primary in np.eye(3))
    matrix = np.array([primary.filter(deficiency, method="machado").coords() for primary in primaries], np.float32)
    light = LINEAR[pygame.surfarray.array3d(picture)] @ matrix
    return pygame.surfarray.make_surface(np.searchsorted((LINEAR[1:] + LINEAR[:-1]) / 2, light).astype(np.uint8))
