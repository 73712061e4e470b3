"""What a tableau can do: pure functions that rules, bots and screens share."""

from collections.abc import Sequence
from functools import lru_cache

from tavolata.galaxy.actions import Action
from tavolata.galaxy.cards import CARDS, SALE_PRICES, Good, Power

Tableau = tuple[str, ...]


@lru_cache(maxsize=512)
def _by_type(tableau: Tableau) -> dict[str, list[tuple[str, Power]]]:
    found: dict[str, list[tuple[str, Power]]] = {}
    for card in tableau:
        for power in CARDS[card].powers:
            found.setdefault(power.type, []).append((card, power))
    return found


def powers_of(tableau: Tableau, power_type: str) -> Sequence[tuple[str, Power]]:
    """Each power of this type in the tableau, with the card that has it."""
    return _by_type(tableau).get(power_type, ())


def good_on(world: str) -> Good:
    good = CARDS[world].good
    assert good is not None, f"{world} holds no goods"
    return good


def general_strength(tableau: Tableau) -> int:
    return sum(power.amount for _, power in powers_of(tableau, "strength"))


def strength_against(tableau: Tableau, world: str) -> int:
    target = CARDS[world]
    strength = general_strength(tableau)
    for _, power in powers_of(tableau, "strength_against_good"):
        strength += power.amount * power.covers(target.good)
    for _, power in powers_of(tableau, "strength_against_keyword"):
        strength += power.amount * (power.keyword == target.keyword)
    return strength


def explore_counts(tableau: Tableau, actions: Sequence[Action]) -> tuple[int, int]:
    """How many cards an explorer draws, and how many of them stay."""
    plus_one = "explore-plus-1-1" in actions
    draw = 2 + plus_one + 5 * ("explore-plus-5" in actions)
    draw += sum(power.cards for _, power in powers_of(tableau, "look_at_more"))
    keep = 1 + plus_one + sum(power.cards for _, power in powers_of(tableau, "keep_more"))
    return draw, min(keep, draw)


def sale_price(tableau: Tableau, world: str, *, bonuses: bool = True) -> int:
    good = good_on(world)
    price = SALE_PRICES[good]
    if bonuses:
        price += sum(power.cards for _, power in powers_of(tableau, "sale_bonus") if power.covers(good))
        price += sum(power.cards for card, power in powers_of(tableau, "sale_bonus_from_here") if card == world)
    return price
