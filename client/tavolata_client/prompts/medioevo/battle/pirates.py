"""Barbarians at sea are pirates, who have a livery of their own."""

from tavolata.medioevo.battle import Setup
from tavolata_client.prompts.medioevo.liveries import Livery

BLACK = Livery((30, 28, 34), (58, 54, 62), (226, 220, 208), "medioevo/icons/swords")


def are_pirates(setup: Setup, side: int) -> bool:
    return setup.at_sea and setup.sides[side].barbarian
