"""What a tableau makes and draws in Produce."""

from collections.abc import Container, Iterator, Sequence

from tavolata.galaxy.cards import CARDS, Good
from tavolata.galaxy.powers import Tableau, good_on, powers_in, powers_of

BONUS = "bonus"
"""Stands for the Produce action card among the cards that refill a windfall world."""
_WINDFALLS = {card.id: card.windfall for card in CARDS.values() if card.windfall}


def empty_production_worlds(tableau: Tableau, goods: Container[str]) -> list[str]:
    return [world for world, _ in powers_of(tableau, "make_good_here") if world not in goods]


def empty_windfall_worlds(tableau: Tableau, goods: Container[str], kind: Good | None = None) -> tuple[str, ...]:
    empty = [world for world in tableau if world in _WINDFALLS and world not in goods]
    return tuple(empty if kind is None else (world for world in empty if _WINDFALLS[world] == kind))


def refillers(tableau: Tableau, *, bonus: bool) -> list[str]:
    """What refills a windfall world, narrowest first, so that as many worlds as possible are filled."""
    powers = powers_of(tableau, "refill_windfall")
    if not powers:
        return [BONUS] * bonus
    limited = [card for card, power in powers if power.good]
    return limited + [BONUS] * bonus + [card for card, power in powers if not power.good]


def refill_kind(refiller: str) -> Good | None:
    if refiller == BONUS:
        return None
    return next(power.good for power in CARDS[refiller].powers if power.type == "refill_windfall")


def produce_draws(tableau: Tableau, made: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Each card that draws for a player who made goods on these worlds, and how many cards."""
    powers = powers_in(tableau)
    for card, power in powers["cards_during_produce"]:
        yield card, power.cards
    for card, power in powers["cards_if_good_made_here"]:
        yield card, power.cards * (card in made)
    for card, power in powers["cards_per_good_made"]:
        yield card, power.cards * sum(power.covers(good_on(world)) for world in made)
    for card, power in powers["cards_per_kind_made"]:
        yield card, power.cards * len(set(map(good_on, made)))
    for card, power in powers["cards_per_world_owned"]:
        yield card, power.cards * sum(CARDS[world].good == power.good for world in tableau)


def majority_draws(tableau: Tableau, made: Sequence[str], rivals: Sequence[Sequence[str]]) -> Iterator[tuple[str, int]]:
    """The draws that depend on what each rival made too."""
    for card, power in powers_of(tableau, "cards_if_most_made"):
        mine, *theirs = (sum(power.covers(good_on(world)) for world in worlds) for worlds in (made, *rivals))
        yield card, power.cards * (mine > max(theirs))
