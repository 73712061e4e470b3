"""Medioevo's battles. What they ask is in `decisions`, and what happens in `events`."""

from tavolata.medioevo.battle.checks import check_setup
from tavolata.medioevo.battle.engine import ask_seats, begin, fight, respond
from tavolata.medioevo.battle.forecast import Odds, odds, reckon
from tavolata.medioevo.battle.luck import BattleLuck, luck
from tavolata.medioevo.battle.outcome import Outcome
from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER, GROUNDS, Ground, Position, Setup, Side, StandingOrders
from tavolata.medioevo.battle.standing import sensible
from tavolata.medioevo.battle.state import Battle
from tavolata.medioevo.battle.terrain import fighting_vf, worth
from tavolata.medioevo.battle.wounds import Ranks

__all__ = [
    "ATTACKER",
    "DEFENDER",
    "GROUNDS",
    "Battle",
    "BattleLuck",
    "Ground",
    "Odds",
    "Outcome",
    "Position",
    "Ranks",
    "Setup",
    "Side",
    "StandingOrders",
    "ask_seats",
    "begin",
    "check_setup",
    "fight",
    "fighting_vf",
    "luck",
    "odds",
    "reckon",
    "respond",
    "sensible",
    "worth",
]
