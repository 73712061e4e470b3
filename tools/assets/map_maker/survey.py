"""What is written by hand: the places, their seeds and their goods."""

import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T")
Degrees = tuple[float, float]
"""Longitude and latitude."""


class Place(Struct, forbid_unknown_fields=True):
    name: str
    seeds: list[Degrees]


class Land(Place):
    terrain: str
    swell: float = 1
    """How much the projection favours it."""
    centre: str | None = None
    offers: list[str] = []
    demands: list[str] = []


class Country(Struct, forbid_unknown_fields=True):
    name: str
    territories: dict[str, Land]
    capital: str | None = None
    mosque: bool = False


class Waters(Struct, forbid_unknown_fields=True):
    straits: list[tuple[str, str]]
    channels: list[list[Degrees]]
    isthmuses: list[list[Degrees]]
    frontier: list[Degrees]
    seas: dict[str, Place]


def read(name: str, shape: type[T]) -> T:
    return msgspec.convert(tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8")), shape)


REALMS = read("realms.toml", dict[str, Country])
KINGDOMS = read("kingdoms.toml", dict[str, Country])
WATERS = read("waters.toml", Waters)
LANDS = {key: land for country in (REALMS | KINGDOMS).values() for key, land in country.territories.items()}
