"""What a tableau earns in an average round: the measure of an engine."""

from functools import lru_cache
from typing import NamedTuple

from tavolata.galaxy.bots.harvest import harvest
from tavolata.galaxy.cards import CARDS, Power
from tavolata.galaxy.powers import Tableau, general_strength, sale_price
from tavolata.galaxy.production import (
    empty_production_worlds,
    empty_windfall_worlds,
    produce_draws,
    refill_kind,
    refillers,
)

TRADES_PER_ROUND = 0.27
DOUBLES_PER_ROUND = 0.2
PRODUCES_PER_ROUND = 0.45
UNMATCHED_WORTH = 0.06
"""VP a round from a good with no power to take it, or the reverse: its partner may yet be drawn."""
CONQUEST_CARDS = (0.0, 0.08, 0.24, 0.36, 0.48, 0.6, 0.76, 0.84)
"""Cards saved in a round at each strength, by conquering instead of paying."""

# Cards that a round brings for each point of a power.
_CARDS_PER_POINT = {
    "look_at_more": 0.05,
    "keep_more": 0.3,
    "cards_when_develop_starts": 0.4,
    "development_discount": 0.3,
    "cards_after_developing": 0.3,
    "world_discount": 0.35,
    "strength_against_good": 0.15,
    "strength_against_keyword": 0.05,
    "buy_military_world": 0.3,
    "cards_after_settling": 0.45,
    "sale_bonus": 0.08,
    "cards_during_consume": 0.5,
    "gamble": 0.12,
    "cards_if_most_made": 0.05,
    "hand_cards_for_vp": 0.3,
}


class Income(NamedTuple):
    vp: float
    cards: float


@lru_cache(maxsize=4096)
def income(tableau: Tableau) -> Income:
    made = goods_after_producing(tableau, (), bonus=True)
    doubling = harvest(tableau, made, doubled=True)
    trading = harvest(tableau, made, doubled=False, trade=True)
    powers = [power for card in tableau for power in CARDS[card].powers]

    vp = DOUBLES_PER_ROUND * doubling.vp + TRADES_PER_ROUND * trading.vp
    appetite = sum(power.count or 2 for power in powers if power.type.startswith("spend_") and power.vp)
    vp += UNMATCHED_WORTH * min(max(appetite, len(made)), min(appetite, len(made)) + 2)

    cards = DOUBLES_PER_ROUND * doubling.cards + TRADES_PER_ROUND * trading.cards
    cards += PRODUCES_PER_ROUND * sum(count for _, count in produce_draws(tableau, made))
    cards += CONQUEST_CARDS[max(0, min(general_strength(tableau), len(CONQUEST_CARDS) - 1))]
    return Income(vp, cards + sum(map(_steady_cards, powers)))


def goods_after_producing(tableau: Tableau, goods: tuple[str, ...], *, bonus: bool) -> tuple[str, ...]:
    filled = [*goods, *empty_production_worlds(tableau, goods)]
    for refiller in refillers(tableau, bonus=bonus):
        if empty := empty_windfall_worlds(tableau, filled, refill_kind(refiller)):
            filled.append(max(empty, key=lambda world: sale_price(tableau, world)))
    return tuple(filled)


def _steady_cards(power: Power) -> float:
    share_of_worlds = 0.3 if power.good else 1.0
    return _CARDS_PER_POINT.get(power.type, 0.0) * (power.amount or power.cards or 1) * share_of_worlds
