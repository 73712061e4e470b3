"""Tries its likeliest moves in many imagined deals, plays the round out in each, and takes the best on average."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, islice

import numpy as np

from tavolata.galaxy import decisions as ask
from tavolata.galaxy.actions import PLAY_ORDER
from tavolata.galaxy.bots.hard import tables as tab
from tavolata.galaxy.bots.hard.batch_state import BatchState
from tavolata.galaxy.bots.hard.features import BETWEEN_ROUNDS, Holdings
from tavolata.galaxy.bots.hard.network import Network, trained
from tavolata.galaxy.bots.hard.rollout import FREE_CHOICE, PASS, Imagination
from tavolata.galaxy.bots.hard.tables import Floats, Ints
from tavolata.galaxy.bots.normal_bot import NormalBot
from tavolata.galaxy.cards import DECK
from tavolata.galaxy.view import View

SEATS_FOR_ACTIONS, SEATS_FOR_PLACING = 960, 360
"""How many seats' rounds a search imagines. The count, and not the clock, ends it, so that seeded games repeat."""
MOST_ACTIONS, MOST_PLACEMENTS = 5, 3
IN_DOUBT = 0.2
"""A move that the network rates further than this below the best is not searched."""
MOST_SELECTIONS = 300
LONG_GAME = 22
"""From this round `normal` plays, whose impatience ends any stand-off."""


class HardBot:
    def __init__(self, rng: random.Random, network: Network | None = None) -> None:
        self._rng = np.random.default_rng(rng.getrandbits(64))
        self._network = network or trained()
        self._normal = NormalBot(rng)

    def choose(self, view: View, decision: ask.GalaxyDecision) -> ask.GalaxyAnswer:
        match decision if view.round < LONG_GAME else None:
            case ask.ChooseActions():
                return self._actions(view)
            case ask.Place(offers=offers) if offers:
                return self._placement(view)
            case ask.Pay() as pay:
                return self._payment(view, pay)
            case ask.Discard(cards=cards, count=count):
                discards = _selections(cards, count)
                hands = [tab.counts_of(cards) - tab.counts_of(each) for each in discards]
                return ask.Cards(discards[self._rate(view, BETWEEN_ROUNDS, hands).argmax()])
            case ask.Keep(cards=cards, count=count):
                keeps = _selections(cards, count)
                hands = [tab.counts_of((*view.hand, *each)) for each in keeps]
                return ask.Cards(keeps[self._rate(view, BETWEEN_ROUNDS, hands).argmax()])
        return self._normal.choose(view, decision)

    def _actions(self, view: View) -> ask.Actions:
        choices, values, _ = self._imagine(view, 1).weigh_choices(_my_rows(view, 1))
        tried = choices[_likeliest(values[0], MOST_ACTIONS)]
        if len(tried) > 1:
            deals = SEATS_FOR_ACTIONS // len(tried) // len(view.players)
            imagined, mine = self._imagine(view, deals), _my_rows(view, deals * len(tried))
            imagined.choose_actions()
            _repeat(imagined, len(tried)).choice[mine] = tried.repeat(deals)
            imagined.play_round()
            tried = tried[[imagined.prospects(mine).reshape(-1, deals).mean(axis=1).argmax()]]
        return ask.Actions(tab.CHOICES[tried[0]])

    def _placement(self, view: View) -> ask.Placement:
        stage, glance, me = PLAY_ORDER.index(view.phase), self._imagine(view, 1), _my_rows(view, 1)
        which, cards, after, before = glance.placements(stage, me)
        values = np.append(glance.value(glance.judge(stage, me[which], after, placed=True)), glance.value(before))
        tried = np.append(cards, PASS)[_likeliest(values, MOST_PLACEMENTS)]
        if len(tried) > 1:
            deals = SEATS_FOR_PLACING // len(tried) // len(view.players)
            imagined, mine = self._imagine(view, deals), _my_rows(view, deals * len(tried))
            placing = np.full(_repeat(imagined, len(tried)).rows, FREE_CHOICE)
            placing[mine] = tried.repeat(deals)
            imagined.play_round(stage, placing)
            tried = tried[[imagined.prospects(mine).reshape(-1, deals).mean(axis=1).argmax()]]
        return ask.Placement(None if tried[0] == PASS else tab.DESIGNS[tried[0]].id)

    def _payment(self, view: View, decision: ask.Pay) -> ask.Payment:
        ways = [(way, cards) for way in decision.ways for cards in _selections(decision.cards, way.cost)]
        hands = [tab.counts_of(decision.cards) - tab.counts_of(cards) for _, cards in ways]
        tableaux = [tab.counts_of(card for card in view.me.tableau if card != way.sacrifice) for way, _ in ways]
        way, cards = ways[self._rate(view, PLAY_ORDER.index(view.phase), hands, tableaux).argmax()]
        return ask.Payment(way.how, cards)

    def _rate(self, view: View, stage: int, hands: list[Floats], tableaux: list[Floats] | None = None) -> Floats:
        """The seat's position with each of these hands."""
        glance, rows = self._imagine(view, 1), _my_rows(view, 1).repeat(len(hands))
        crowd = glance.crowd
        tableau = np.stack(tableaux) if tableaux else crowd.tableau[rows]
        held = Holdings(tableau, np.stack(hands), crowd.goods[rows], crowd.chips[rows])
        return glance.value(glance.judge(stage, rows, held, placed=bool(tableaux)))

    def _imagine(self, view: View, deals: int) -> Imagination:
        return Imagination(redeal(view, deals, self._rng), self._network, self._rng)


def redeal(view: View, deals: int, rng: np.random.Generator) -> BatchState:
    """So many games that fit the view, with the cards that it does not show dealt at random."""
    players, seen = view.players, [card for player in view.players for card in player.tableau]
    unseen = Counter(DECK) - Counter((*seen, *view.hand, *view.explored))
    piles = rng.permuted(np.tile([tab.INDEX[card] for card in unseen.elements()], (deals, 1)), axis=1)

    def each(values: Sequence[object]) -> Floats:
        return tab.floats(values)[np.tile(np.arange(len(players)), deals)]

    crowd = BatchState(
        players=len(players),
        advanced=view.options.advanced,
        round=view.round,
        tableau=each([tab.counts_of(player.tableau) for player in players]),
        hand=each([tab.counts_of(view.hand if seat == view.seat else ()) for seat in range(len(players))]),
        goods=each([tab.counts_of(player.goods) @ tab.SLOTS for player in players]),
        chips=each([player.chips for player in players]),
        choice=each([tab.CHOICES.index(player.actions) for player in players]).astype(np.intp),
        pile=piles.repeat(len(players), axis=0),
        drawn=each([seat * unseen.total() // len(players) for seat in range(len(players))]).astype(np.intp),
        pool=each([view.pool] * len(players)),
    )
    crowd.draw(each([player.hand_size * (seat != view.seat) for seat, player in enumerate(players)]))
    return crowd


def _my_rows(view: View, games: int) -> Ints:
    return np.arange(games) * len(view.players) + (view.seat or 0)


def _repeat(imagined: Imagination, times: int) -> BatchState:
    """Every move is tried on the same deals, so that luck cancels out."""
    imagined.crowd = imagined.crowd.part(np.tile(np.arange(imagined.crowd.rows), times))
    return imagined.crowd


def _likeliest(values: Floats, most: int) -> Ints:
    best = np.argsort(-values, kind="stable")[:most]
    close: Ints = best[values[best] >= values[best[0]] - IN_DOUBT]
    return close


def _selections(cards: Sequence[str], count: int) -> list[tuple[str, ...]]:
    return list(dict.fromkeys(islice(combinations(sorted(cards), count), MOST_SELECTIONS)))
