"""Module 9: what a piece is worth on each ground. That sets the die and the cap on damage, and nothing else."""

from functools import cache

from msgspec import Struct

from tavolata.medioevo.armies import VF, Army
from tavolata.medioevo.battle.setup import COMBAT, TERRAIN, Ground, Setup
from tavolata.medioevo.numbers import NUMBERS, PIECES, Footing, Piece


class Effect(Struct, frozen=True):
    """What the ground does to one type of piece in an army."""

    piece: Piece
    footing: Footing
    vf: int
    """Gained, or lost if negative, by all the pieces of that type together."""


def footings(ground: Ground) -> dict[Piece, Footing]:
    """The types of piece that this ground helps or hinders."""
    return {} if ground == "sea" else NUMBERS.terrain.get(ground, {})


def worth(army: Army, ground: Ground) -> int:
    """The VF of these very pieces on this ground. Each piece's is rounded down, and is 1 at least."""
    return sum(army.count(piece) * vf for piece, vf in _each(ground).items())


def effects(army: Army, ground: Ground) -> list[Effect]:
    """Why `worth` differs from the army's VF, the dearest piece first."""
    each, changed = _each(ground), footings(ground)
    return [
        Effect(piece, changed[piece], army.count(piece) * (each[piece] - VF[piece]))
        for piece in reversed(PIECES)
        if piece in changed and army.count(piece)
    ]


def counted(setup: Setup, army: Army) -> Army:
    """The pieces that the ground acts on: without module 1, those that make the VF total largest first."""
    return army if COMBAT in setup.modules else Army.change(army.vf)


def fighting_vf(setup: Setup, army: Army) -> int:
    """The VF that chooses the die and caps the damage in this battle."""
    return worth(counted(setup, army), setup.ground) if TERRAIN in setup.modules else army.vf


@cache
def _each(ground: Ground) -> dict[Piece, int]:
    each = dict(VF)
    for piece, footing in footings(ground).items():
        each[piece] = max(1, VF[piece] * (100 + footing.percent) // 100 + footing.vf)
    return each
