"""What a side has chosen that the enemy has not yet seen, and choosing it again at random."""

import random

from msgspec.structs import replace

from tavolata.medioevo.battle import decisions as ask
from tavolata.medioevo.battle.parley import SAME_TERMS, offers_in, orders_for
from tavolata.medioevo.battle.setup import ATTACKER, with_side
from tavolata.medioevo.battle.state import Battle
from tavolata.medioevo.numbers import Piece

# Flights and offers are kept rare, or random play would seldom get as far as a roll.
_FLEES, _OFFERS = 0.1, 0.15


def secret_orders(battle: Battle, side: int) -> ask.Orders | None:
    """The side's orders for the coming roll, from when it gives them until they are carried out."""
    given = battle.orders[side] if battle.step == "reply" else battle.answers.get(side)
    return given if isinstance(given, ask.Orders) else None


def redeal_side(battle: Battle, side: int, rng: random.Random) -> None:
    answer = battle.answers.get(side)
    if isinstance(answer, ask.Casualties):
        battle.answers[side] = random_answer(ask.AssignDamage(side, battle.damage[side], battle.ranks(side)), rng)
    elif isinstance(answer, ask.Orders):
        battle.answers[side] = _random_orders(orders_for(battle, side), rng)
    elif battle.step == "reply":
        orders, (speaker, heard) = _random_orders(orders_for(battle, side), rng), battle.offers[0]
        # The attacker speaks first, so only the defender's offer can still be unheard; it was not the same terms.
        if side in (ATTACKER, speaker) or orders.offer == SAME_TERMS[heard]:
            orders = replace(orders, offer=battle.orders[side].offer)
        battle.orders = with_side(battle.orders, side, orders)
        battle.offers = [offer for offer in offers_in(battle.orders) if offer[0] >= speaker]


def random_answer(decision: ask.BattleDecision, rng: random.Random) -> ask.BattleAnswer:
    match decision:
        case ask.GiveOrders():
            return _random_orders(decision, rng)
        case ask.ConsiderOffer():
            return ask.Reply(rng.random() < 0.5)
        case ask.GiveUpShip():
            return ask.Scuttle(rng.choice(decision.ships))
        case ask.AssignDamage():
            ranks = decision.ranks
            pieces: list[Piece] = []
            while len(pieces) < decision.points and ranks.army.size:
                pieces.append(rng.choice(ranks.targets()))
                ranks = ranks.hit(pieces[-1])
            return ask.Casualties(tuple(pieces))


def _random_orders(decision: ask.GiveOrders, rng: random.Random) -> ask.Orders:
    return ask.Orders(
        rng.randint(0, decision.most_sacrificed),
        rng.choice(decision.flights) if decision.flights and rng.random() < _FLEES else None,
        rng.choice(decision.offers) if decision.offers and rng.random() < _OFFERS else None,
    )
