"""Picks evenly among the legal answers."""

import random

from tavolata.galaxy import decisions as ask
from tavolata.galaxy.consumption import Usable
from tavolata.galaxy.powers import good_on
from tavolata.galaxy.view import View


class RandomBot:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: View, decision: ask.GalaxyDecision) -> ask.GalaxyAnswer:
        rng = self._rng
        match decision:
            case ask.ChooseActions():
                return ask.Actions(tuple(rng.sample(decision.actions, decision.count)))
            case ask.Place():
                return ask.Placement(rng.choice([None, *(offer.card for offer in decision.offers)]))
            case ask.Discard() | ask.Keep():
                return ask.Cards(tuple(rng.sample(decision.cards, decision.count)))
            case ask.Pay():
                way = rng.choice(decision.ways)
                return ask.Payment(way.how, tuple(rng.sample(decision.cards, way.cost)))
            case ask.Sell():
                return ask.World(rng.choice(decision.sales).world)
            case ask.Refill():
                return ask.World(rng.choice(decision.worlds))
            case ask.Consume():
                usable = rng.choice([*decision.powers, *[None] * decision.may_stop])
                return ask.Stop() if usable is None else self._use(view, usable)

    def _use(self, view: View, usable: Usable) -> ask.Use:
        rng = self._rng
        goods = rng.sample(usable.goods, len(usable.goods))
        if usable.different:
            goods = list({good_on(world): world for world in goods}.values())
        cards = rng.sample(view.hand, rng.randint(0, usable.discards))
        guess = rng.randint(1, usable.guesses) if usable.guesses else None
        return ask.Use(usable.card, usable.power, tuple(goods[: usable.count]), tuple(cards), guess)
