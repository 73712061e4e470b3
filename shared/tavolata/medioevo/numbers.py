"""The numbers in `numbers.toml`, checked on load, and the names that they are listed under."""

import tomllib
from importlib.resources import files
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

Piece = Literal["light", "archer", "heavy", "knight"]
Engine = Literal["catapult", "trebuchet", "bombard"]
Ship = Literal["galley", "merchant"]
Land = Literal["plains", "hills", "forest", "mountains", "desert"]
BattleCard = Literal["ambush", "stand-fast", "second-wind", "sappers"]
Flight = Literal["fighting", "headlong"]
"""A headlong flight gives up dealing damage, for a smaller penalty."""

PIECES: tuple[Piece, ...] = get_args(Piece)
ENGINES: tuple[Engine, ...] = get_args(Engine)
SHIPS: tuple[Ship, ...] = get_args(Ship)
FLIGHTS: tuple[Flight, ...] = get_args(Flight)

_Positive = Annotated[int, Meta(ge=1)]
_Face = Annotated[int, Meta(ge=1, le=6)]
_Percent = Annotated[int, Meta(ge=0, le=100)]
_Ratio = Annotated[float, Meta(gt=1)]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class PieceNumbers(_Table, frozen=True):
    vf: _Positive
    hits: _Positive
    limit: _Positive


class BattleNumbers(_Table, frozen=True):
    most_vf: _Positive
    most_bonus: _Positive
    rounds: _Positive
    hit_points_per_scale: _Positive
    d8_ratio: _Ratio
    d10_ratio: _Ratio
    highest_fortification: _Positive
    king_bonus: _Positive
    ambush_bonus: _Positive
    stand_fast_bonus: _Positive
    sappers_walls: _Positive


class EngineNumbers(_Table, frozen=True):
    limit: _Positive
    hit_on: dict[Engine, _Face]


class VolleyNumbers(_Table, frozen=True):
    field: _Face
    assaulting: _Face
    fortified: _Face


class Footing(_Table, frozen=True):
    percent: Annotated[int, Meta(gt=-100)] = 0
    vf: int = 0


class SeaNumbers(_Table, frozen=True):
    galleys: _Positive
    merchants: _Positive
    d10_ratio: _Positive
    highest_lt: _Positive
    shipwrights_bonus: _Positive


class RetreatNumbers(_Table, frozen=True):
    flight: dict[Flight, Annotated[int, Meta(le=0)]]
    prisoners_percent: _Percent


class HonourNumbers(_Table, frozen=True):
    conquest: _Positive
    defeat: _Positive
    king: _Positive


class DuelNumbers(_Table, frozen=True):
    bouts: _Positive
    budget: _Positive
    grand_budget: _Positive
    rally_percent: _Percent
    rally_bonus: _Positive
    fortification: _Positive
    trebuchets: _Positive


class Numbers(_Table, frozen=True):
    pieces: dict[Piece, PieceNumbers]
    battle: BattleNumbers
    engines: EngineNumbers
    volley: VolleyNumbers
    terrain: dict[Land, dict[Piece, Footing]]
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
