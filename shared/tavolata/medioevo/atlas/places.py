"""The places in `atlas.json`, checked on load."""

from importlib.resources import files
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from tavolata.medioevo.numbers import Terrain

Good = Literal["grain", "timber", "wine", "cloth", "furs", "arms", "silk", "spices"]

GOODS: tuple[Good, ...] = get_args(Good)


class _Named(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str


class Territory(_Named, frozen=True):
    terrain: Terrain
    realm: str
    """The territory belongs to this realm or minor kingdom."""
    neighbours: tuple[str, ...]
    """By land or across a strait."""
    straits: tuple[str, ...]
    seas: tuple[str, ...]
    centre: str | None
    """The name of its town."""
    offers: tuple[Good, ...]
    demands: tuple[Good, ...]
    point: tuple[float, float]
    """Where its pieces stand, in map units: east and south are positive."""


class Sea(_Named, frozen=True):
    neighbours: tuple[str, ...]
    coasts: tuple[str, ...]
    point: tuple[float, float]


class Kingdom(_Named, frozen=True):
    territories: tuple[str, ...]


class Realm(_Named, frozen=True):
    territories: tuple[str, ...]
    capital: str
    mosque: bool


class Atlas(Struct, frozen=True, forbid_unknown_fields=True):
    territories: tuple[Territory, ...]
    seas: tuple[Sea, ...]
    realms: tuple[Realm, ...]
    kingdoms: tuple[Kingdom, ...]


def read_atlas(text: str) -> Atlas:
    atlas = msgspec.json.decode(text, type=Atlas)
    countries: list[Realm | Kingdom] = [*atlas.realms, *atlas.kingdoms]
    ids = [named.id for named in (*atlas.territories, *atlas.seas, *countries)]
    if repeated := {key for key in ids if ids.count(key) > 1}:
        raise ValueError(f"ids used twice: {sorted(repeated)}")
    links = {(land.id, other) for land in atlas.territories for other in (*land.neighbours, *land.seas, land.realm)}
    links |= {(sea.id, other) for sea in atlas.seas for other in (*sea.neighbours, *sea.coasts)}
    links |= {(country.id, land) for country in countries for land in country.territories}
    if one_way := {(a, b) for a, b in links if (b, a) not in links}:
        raise ValueError(f"links that are not mutual: {sorted(one_way)}")
    return atlas


_ATLAS = read_atlas(files(__package__).joinpath("atlas.json").read_text(encoding="utf-8"))
TERRITORIES = {land.id: land for land in _ATLAS.territories}
SEAS = {sea.id: sea for sea in _ATLAS.seas}
REALMS = {realm.id: realm for realm in _ATLAS.realms}
KINGDOMS = {kingdom.id: kingdom for kingdom in _ATLAS.kingdoms}
