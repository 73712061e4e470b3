"""The ways in which a card can be placed, and what each costs."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from tavolata.core.errors import IllegalAnswer
from tavolata.galaxy.cards import CARDS, Card
from tavolata.galaxy.powers import Powers, Tableau, powers_in, strength_against

How = Literal[
    "pay", "colony-ship", "conquer", "conquer-with-tactics", "pay-for-military", "pay-for-military-with-colony-ship"
]


class Way(Struct, frozen=True):
    how: How
    cost: int
    sacrifice: str | None = None
    """The card that leaves the tableau."""


def ways_to_place(tableau: Tableau, card: str, *, bonus: bool) -> list[Way]:
    """Every way open to this tableau, however many cards it costs. `bonus` is the phase's action card."""
    design, powers = CARDS[card], powers_in(tableau)
    if design.kind == "development":
        if card in tableau:
            return []
        price = design.cost - bonus
        for _, power in powers["development_discount"]:
            price -= power.amount
        return [Way("pay", price if price > 0 else 0)]
    if design.kind == "world":
        return _purchases(powers, design, design.cost, "pay", "colony-ship")
    ways = _conquests(powers, design, strength_against(tableau, card))
    for _, power in powers["buy_military_world"]:
        if design.good != power.except_good:
            price = design.cost - power.amount
            ways += _purchases(powers, design, price, "pay-for-military", "pay-for-military-with-colony-ship")
    return ways


def affordable_ways(tableau: Tableau, card: str, spare_cards: int, *, bonus: bool) -> tuple[Way, ...]:
    ways: tuple[Way, ...] = ()
    for way in ways_to_place(tableau, card, bonus=bonus):
        if way.cost <= spare_cards:
            ways += (way,)
    return ways


def why_not_placeable(tableau: Tableau, hand: Sequence[str], card: str, *, world: bool, bonus: bool) -> IllegalAnswer:
    """The rule that keeps `card` off the table in a Settle (`world`) or Develop phase."""
    if card not in hand:
        return IllegalAnswer("not_in_hand", "That card is not in your hand.")
    design = CARDS[card]
    if design.is_world and not world:
        return IllegalAnswer("not_a_development", f"{design.name} is a world: it is placed in Settle.", card=card)
    if world and not design.is_world:
        return IllegalAnswer("not_a_world", f"{design.name} is a development: it is placed in Develop.", card=card)
    if card in tableau:
        return IllegalAnswer("already_placed", f"You already have {design.name}.", card=card)
    ways = ways_to_place(tableau, card, bonus=bonus)
    if not ways:
        strength = strength_against(tableau, card)
        reason = f"{design.name} needs strength {design.cost}, and you have {strength}."
        return IllegalAnswer("too_weak", reason, card=card, need=design.cost, have=strength)
    cost, spare = min(way.cost for way in ways), len(hand) - 1
    reason = f"{design.name} costs {cost}, and your other cards come to {spare}."
    return IllegalAnswer("too_dear", reason, card=card, need=cost, have=spare)


def _purchases(powers: Powers, world: Card, price: int, paid: How, free: How) -> list[Way]:
    for _, power in powers["world_discount"]:
        price -= power.amount * power.covers(world.good)
    ways = [Way(paid, price if price > 0 else 0)]
    for ship, power in powers["sacrifice_for_free_world"]:
        if world.good != power.except_good:
            ways.append(Way(free, 0, ship))
    return ways


def _conquests(powers: Powers, world: Card, strength: int) -> list[Way]:
    ways = [Way("conquer", 0)] if strength >= world.cost else []
    for tactics, power in powers["sacrifice_for_strength"]:
        if strength + power.amount >= world.cost:
            ways.append(Way("conquer-with-tactics", 0, tactics))
    return ways
