"""The map of 1265 as the rules see it. `tools/assets/make_map.py` makes it."""

from tavolata.medioevo.atlas.area import Area, area_for, deal_realms
from tavolata.medioevo.atlas.places import (
    GOODS,
    KINGDOMS,
    REALMS,
    SEAS,
    TERRITORIES,
    Good,
    Kingdom,
    Realm,
    Sea,
    Territory,
)
from tavolata.medioevo.numbers import TERRAINS, Terrain

__all__ = [
    "GOODS",
    "KINGDOMS",
    "REALMS",
    "SEAS",
    "TERRAINS",
    "TERRITORIES",
    "Area",
    "Good",
    "Kingdom",
    "Realm",
    "Sea",
    "Terrain",
    "Territory",
    "area_for",
    "deal_realms",
]
