"""What the coach suggests: each action card once, when it has something to show, and cheap, plain cards."""

import random
from collections.abc import Collection, Sequence

from tavolata.galaxy import decisions as ask
from tavolata.galaxy.actions import Action, phases_chosen
from tavolata.galaxy.bots.appraiser import Appraiser
from tavolata.galaxy.bots.harvest import harvest
from tavolata.galaxy.bots.income import goods_after_producing
from tavolata.galaxy.bots.normal_bot import NormalBot
from tavolata.galaxy.cards import CARDS
from tavolata.galaxy.prices import affordable_ways
from tavolata.galaxy.view import View
from tavolata_client.prompts.galaxy.ways import plainest

AGENDA: tuple[Action, ...] = ("settle", "consume-trade", "develop", "produce", "consume-x2", "explore-plus-5")
_DEAREST = 3
"""Paying more takes many presses, and empties the hand."""


def advised_action(view: View, tried: Collection[Action]) -> Action:
    for action in AGENDA:
        needs_a_producer = action == "produce" and action not in tried and not _has_a_producer(view)
        if needs_a_producer and any(CARDS[card].production for card in _within_reach(view, worlds=True)):
            return "settle"
        if action not in tried and _would_show(view, action):
            return action
    # What is left needs goods, or else cards.
    wants_goods = "consume-trade" not in tried or "consume-x2" not in tried
    return "produce" if wants_goods and _would_show(view, "produce") else "explore-plus-1-1"


def advised_answer(view: View, decision: ask.GalaxyDecision, tried: Collection[Action]) -> ask.GalaxyAnswer:
    match decision:
        case ask.ChooseActions():
            return ask.Actions((advised_action(view, tried),))
        case ask.Place():
            return ask.Placement(_card_to_place(view, decision, tried))
        case ask.Pay():
            way = plainest(decision.ways)
            return ask.Payment(way.how, _least_needed_first(view, decision.cards, tried)[: way.cost])
        case ask.Discard():
            return ask.Cards(_least_needed_first(view, decision.cards, tried)[: decision.count])
        case ask.Keep():
            return ask.Cards(_least_needed_first(view, decision.cards, tried)[-decision.count :])
    return NormalBot(random.Random(0)).choose(view, decision)


def _would_show(view: View, action: Action) -> bool:
    tableau, goods = view.me.tableau, view.me.goods
    match action:
        case "settle" | "develop":
            return bool(_within_reach(view, worlds=action == "settle"))
        case "consume-trade":
            return bool(goods)
        case "consume-x2":
            return harvest(tableau, goods, doubled=True, trade=False)[0] > 0
        case "produce":
            return len(goods_after_producing(tableau, goods, bonus=True)) > len(goods)
    return True


def _has_a_producer(view: View) -> bool:
    return any(CARDS[card].production for card in view.me.tableau)


def _within_reach(view: View, *, worlds: bool) -> list[str]:
    spare = min(_DEAREST, len(view.hand) - 1)
    return [
        card
        for card in view.hand
        if CARDS[card].is_world == worlds
        and any(not way.sacrifice for way in affordable_ways(view.me.tableau, card, spare, bonus=True))
    ]


def _needed(view: View, cards: Sequence[str], tried: Collection[Action]) -> set[str]:
    """The cards that the rest of the lesson will show things with."""
    cheapest_first = sorted((CARDS[card] for card in cards), key=lambda card: card.cost)
    wanted = [
        [card for card in cheapest_first if card.kind == "military" and "settle" not in tried],
        [card for card in cheapest_first if card.kind == "world" and card.production and not _has_a_producer(view)],
        [card for card in cheapest_first if not card.is_world and "develop" not in tried],
        [card for card in cheapest_first if card.scoring and "explore-plus-5" in tried],
    ]
    return {kind[0].id for kind in wanted if kind}


def _least_needed_first(view: View, cards: Sequence[str], tried: Collection[Action]) -> tuple[str, ...]:
    needed = _needed(view, [*view.hand, *view.explored], tried)
    return tuple(sorted(Appraiser(view).worst_first(cards), key=lambda card: card in needed))


def _card_to_place(view: View, decision: ask.Place, tried: Collection[Action]) -> str | None:
    needed, appraiser = _needed(view, view.hand, tried), Appraiser(view)
    own_phase = view.phase in phases_chosen(view.actions)
    ranked = []
    for offer in decision.offers:
        way = plainest(offer.ways)
        spare = len(view.hand) - 1 if own_phase else len(view.hand) - len(needed | {offer.card})
        if not way.sacrifice and way.cost <= min(_DEAREST, spare):
            first_conquest = way.how == "conquer" and len(view.me.tableau) == 1
            profit = appraiser.profit(offer.card, offer.ways, view.hand)
            ranked.append((first_conquest, offer.card in needed, profit, offer.card))
    return max(ranked)[-1] if ranked else None
