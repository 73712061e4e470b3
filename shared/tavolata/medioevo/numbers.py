"""The numbers in `numbers.toml`, checked on load, and the names that they are listed under."""

import tomllib
from importlib.resources import files
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

Piece = Literal["light", "archer", "heavy", "knight"]
Engine = Literal["catapult", "trebuchet", "bombard"]
Ship = Literal["galley", "merchant"]
Terrain = Literal["plains", "hills", "forest", "mountains", "desert"]
BattleCard = Literal["ambush", "stand-fast", "second-wind", "sappers"]
Flight = Literal["fighting", "headlong"]
"""A headlong flight gives up dealing damage, for a smaller penalty."""

PIECES: tuple[Piece, ...] = get_args(Piece)
ENGINES: tuple[Engine, ...] = get_args(Engine)
SHIPS: tuple[Ship, ...] = get_args(Ship)
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
FLIGHTS: tuple[Flight, ...] = get_args(Flight)

Positive = Annotated[int, Meta(ge=1)]
_Face = Annotated[int, Meta(ge=1, le=6)]
Percent = Annotated[int, Meta(ge=0, le=100)]
_Ratio = Annotated[float, Meta(gt=1)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a data file."""


class PieceNumbers(Section, frozen=True):
    vf: Positive
    hits: Positive
    limit: Positive


class BattleNumbers(Section, frozen=True):
    most_vf: Positive
    most_bonus: Positive
    rounds: Positive
    hit_points_per_scale: Positive
    d8_ratio: _Ratio
    d10_ratio: _Ratio
    highest_fortification: Positive
    king_bonus: Positive
    ambush_bonus: Positive
    stand_fast_bonus: Positive
    sappers_walls: Positive


class EngineNumbers(Section, frozen=True):
    limit: Positive
    hit_on: dict[Engine, _Face]


class VolleyNumbers(Section, frozen=True):
    field: _Face
    assaulting: _Face
    fortified: _Face


class Footing(Section, frozen=True):
    percent: Annotated[int, Meta(gt=-100)] = 0
    vf: int = 0


class SeaNumbers(Section, frozen=True):
    galleys: Positive
    merchants: Positive
    d10_ratio: Positive
    highest_lt: Positive
    shipwrights_bonus: Positive


class RetreatNumbers(Section, frozen=True):
    flight: dict[Flight, Annotated[int, Meta(le=0)]]
    prisoners_percent: Percent


class HonourNumbers(Section, frozen=True):
    conquest: Positive
    defeat: Positive
    king: Positive


class DuelNumbers(Section, frozen=True):
    bouts: Positive
    budget: Positive
    grand_budget: Positive
    rally_percent: Percent
    rally_bonus: Positive
    fortification: Positive
    trebuchets: Positive


class Numbers(Section, frozen=True):
    pieces: dict[Piece, PieceNumbers]
    battle: BattleNumbers
    engines: EngineNumbers
    volley: VolleyNumbers
    terrain: dict[Terrain, dict[Piece, Footing]]
    sea: SeaNumbers
    retreat: RetreatNumbers
    honour: HonourNumbers
    duel: DuelNumbers


def read_numbers(text: str) -> Numbers:
    numbers = msgspec.convert(tomllib.loads(text), Numbers)
    listed = {*numbers.pieces, *numbers.engines.hit_on, *numbers.retreat.flight}
    if missing := {*PIECES, *ENGINES, *FLIGHTS} - listed:
        raise ValueError(f"no numbers for {', '.join(sorted(missing))}")
    values = [numbers.pieces[piece].vf for piece in PIECES]
    if values[0] != 1 or values != sorted(values):
        raise ValueError("to make change, light infantry must be worth 1 VF and each next piece no less")
    return numbers


NUMBERS = read_numbers(files(__package__).joinpath("numbers.toml").read_text(encoding="utf-8"))
