"""Spending a budget: well, or at random."""

import random

from tavolata.medioevo.armies import VF, Army
from tavolata.medioevo.numbers import PIECES, Piece

# How often each type is bought just to contest the enemy's. It varies, so that a rival cannot count on it.
_CONTESTS: dict[Piece, float] = {"heavy": 1.0, "knight": 0.8, "archer": 0.5}


def sound_army(budget: int, limits: Army, rng: random.Random) -> Army:
    """One of most types, so that the enemy's are contested, and then all the light infantry that can be had."""
    army = Army()
    for piece, chance in _CONTESTS.items():
        if _can_add(army, piece, budget - 1, limits) and rng.random() < chance:
            army = army.plus(piece)
    while budget - army.vf > limits.light and (dearer := _affordable(army, budget, limits, PIECES[1:])):
        army = army.plus(rng.choice(dearer))
    return army.plus("light", min(limits.light, budget - army.vf))


def random_army(budget: int, limits: Army, rng: random.Random) -> Army:
    """Pieces at random until no other can be paid for."""
    army = Army()
    while affordable := _affordable(army, budget, limits, PIECES):
        army = army.plus(rng.choice(affordable))
    return army


def _affordable(army: Army, budget: int, limits: Army, pieces: tuple[Piece, ...]) -> list[Piece]:
    return [piece for piece in pieces if _can_add(army, piece, budget, limits)]


def _can_add(army: Army, piece: Piece, budget: int, limits: Army) -> bool:
    return army.vf + VF[piece] <= budget and army.count(piece) < limits.count(piece)
