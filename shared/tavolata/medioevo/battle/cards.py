"""The battle cards that are spent: Ambush by the first roll, and Second wind when it is needed."""

from collections import defaultdict
from functools import cache
from itertools import product

from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER, BattleCards, with_side
from tavolata.medioevo.numbers import BattleCard

_Pair = tuple[int, int]


def spend(cards: BattleCards, side: int, card: BattleCard) -> BattleCards:
    return with_side(cards, side, tuple(other for other in cards[side] if other != card))


def after_ambush(cards: BattleCards) -> BattleCards:
    return spend(spend(cards, ATTACKER, "ambush"), DEFENDER, "ambush")


def second_wind(cards: BattleCards, dice: _Pair, faces: _Pair, bonus: int) -> int | None:
    """The side that rolls again: it has the card, and is losing the roll with a face in the lower half of its die.

    `bonus` is the attacker's less the defender's.
    """
    lead = faces[ATTACKER] - faces[DEFENDER] + bonus
    loser = DEFENDER if lead > 0 else ATTACKER
    return loser if lead and "second-wind" in cards[loser] and 2 * faces[loser] <= dice[loser] else None


@cache
def leads_with(cards: BattleCards, dice: _Pair, bonus: int) -> list[tuple[int, float, BattleCards]]:
    """Each lead of the attacker's total once any second wind is taken, its chance, and the cards then left."""
    chances: dict[tuple[int, BattleCards], float] = defaultdict(float)

    def settle(left: BattleCards, faces: _Pair, chance: float) -> None:
        side = second_wind(left, dice, faces, bonus)
        if side is None:
            chances[faces[ATTACKER] - faces[DEFENDER] + bonus, left] += chance
            return
        for face in range(1, dice[side] + 1):
            settle(spend(left, side, "second-wind"), with_side(faces, side, face), chance / dice[side])

    for faces in product(range(1, dice[ATTACKER] + 1), range(1, dice[DEFENDER] + 1)):
        settle(after_ambush(cards), faces, 1 / (dice[ATTACKER] * dice[DEFENDER]))
    return [(lead, chance, left) for (lead, left), chance in chances.items()]
