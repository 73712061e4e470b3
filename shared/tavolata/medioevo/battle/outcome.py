"""How a battle ended, and what that gives and costs each side."""

from typing import Literal

from msgspec import Struct

from tavolata.medioevo.armies import Army, Engines, Fleet
from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER, Position, Setup
from tavolata.medioevo.numbers import NUMBERS

How = Literal["destroyed", "both_fell", "nightfall", "flight", "surrender", "truce", "sunk"]
Fate = Literal["won", "destroyed", "fled", "surrendered", "stood"]
"""A side that `stood` neither won nor lost: night fell, or there was a truce."""


class Aftermath(Struct, frozen=True):
    fate: Fate
    survivors: Army = Army()
    """What was left of the army at the end, before any of it went into hand or was taken prisoner."""
    fleet: Fleet = Fleet()
    in_hand: int = 0
    prisoners: int = 0
    """The VF that this side leaves in the enemy's keeping."""
    po: int = 0
    captain_levels: int = 0
    captain_dies: bool = False
    king_captured: bool = False
    engines_lost: Engines = Engines()
    engines_taken: Engines = Engines()


class Outcome(Struct, frozen=True):
    winner: int | None
    how: How
    rounds: int
    conquered: bool
    sides: tuple[Aftermath, Aftermath]


def victor(position: Position) -> int | None:
    """Who has won by force, if anyone has yet. If both fall it is the defender."""
    if not position.strength(ATTACKER):
        return DEFENDER
    return None if position.strength(DEFENDER) else ATTACKER


def night_has_fallen(setup: Setup, position: Position) -> bool:
    return position.round >= NUMBERS.battle.rounds and not setup.at_sea


def after_blows(setup: Setup, position: Position, fleeing: tuple[bool, bool]) -> Outcome | None:
    """The outcome once damage has been taken, or None if the battle goes on."""
    winner = victor(position)
    escaped = [flees and position.strength(side) > 0 for side, flees in enumerate(fleeing)]
    if any(escaped):
        fates: list[Fate] = [
            "fled" if gone else "won" if position.strength(side) else "destroyed" for side, gone in enumerate(escaped)
        ]
        return _settle(setup, position, "flight", fates)
    if winner is not None:
        how: How = "sunk" if setup.at_sea else "destroyed" if position.strength(winner) else "both_fell"
        return _settle(setup, position, how, _beaten(1 - winner, "destroyed"))
    return _settle(setup, position, "nightfall", ["stood", "stood"]) if night_has_fallen(setup, position) else None


def after_truce(setup: Setup, position: Position) -> Outcome:
    return _settle(setup, position, "truce", ["stood", "stood"])


def after_surrender(setup: Setup, position: Position, side: int) -> Outcome:
    return _settle(setup, position, "surrender", _beaten(side, "surrendered"))


def _beaten(loser: int, fate: Fate) -> list[Fate]:
    return [fate, "won"] if loser == ATTACKER else ["won", fate]


def _settle(setup: Setup, position: Position, how: How, fates: list[Fate]) -> Outcome:
    winner = fates.index("won") if "won" in fates else None
    sides = _aftermath(setup, position, ATTACKER, fates), _aftermath(setup, position, DEFENDER, fates)
    return Outcome(winner, how, position.round, winner == ATTACKER and not setup.at_sea, sides)


def _aftermath(setup: Setup, position: Position, side: int, fates: list[Fate]) -> Aftermath:
    own, enemy, fate, army = setup.sides[side], setup.sides[1 - side], fates[side], position.armies[side]
    if setup.at_sea:
        return Aftermath(fate, fleet=position.fleets[side])
    lost, conquers = fate not in ("won", "stood"), fate == "won" and side == ATTACKER
    captured, captor = own.king and fate == "destroyed", enemy.king and fates[1 - side] == "destroyed"
    prisoners = (army.vf * NUMBERS.retreat.prisoners_percent + 50) // 100 if fate == "surrendered" else 0
    honour = NUMBERS.honour
    po = honour.conquest * conquers - honour.defeat * lost + honour.king * (captor - captured)
    levels = 1 if conquers else -1 if fate == "surrendered" and side == ATTACKER else 0
    return Aftermath(
        fate,
        army,
        in_hand=army.vf - prisoners if lost else 0,
        prisoners=prisoners,
        po=0 if own.barbarian else po,
        captain_levels=0 if own.barbarian else levels,
        captain_dies=fate == "destroyed" and not own.barbarian,
        king_captured=captured,
        engines_lost=own.engines if lost else Engines(),
        engines_taken=enemy.engines if fate == "won" else Engines(),
    )
