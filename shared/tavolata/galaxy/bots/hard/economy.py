"""Consume and Produce in a BatchState. They ask nothing: goods go to the best power first, the cheapest good first."""

from typing import assert_never

import numpy as np

from tavolata.galaxy.actions import ACTIONS
from tavolata.galaxy.bots.hard import tables as tab
from tavolata.galaxy.bots.hard.batch_state import BatchState
from tavolata.galaxy.bots.hard.tables import Floats, Ints
from tavolata.galaxy.cards import GOODS_POWERS, GoodsPower, Power, SpendPower

_TRADE, _DOUBLE, _PRODUCE = map(ACTIONS.index, ("consume-trade", "consume-x2", "produce"))
_KINDS = len(tab.KINDS)
_CHEAPEST_FIRST = np.argsort(tab.PRICES, kind="stable")
_GAMBLE_WINS = 4
"""One time in so many."""


def _yield(kind: GoodsPower, power: Power) -> float:
    """For each good, and a little more if it is fussy."""
    match kind:
        case "sell_a_good":
            return 1.6
        case "spend_all_goods":
            return 0.7
        case "spend_goods":
            each = power.vp + 0.5 * power.cards
        case "spend_exact_goods" | "spend_different_goods":
            each = power.vp / power.count + 0.1
        case _:
            assert_never(kind)
    return each + 0.2 * bool(power.good)


SPENDERS = sorted(
    (
        (index, kind, power)
        for index, card in enumerate(tab.DESIGNS)
        for kind, power in card.powers_among(GOODS_POWERS).items()
    ),
    key=lambda entry: -_yield(entry[1], entry[2]),
)
_ACCEPTED = {good: tab.floats(good in (None, kind) for kind in tab.SLOT_KINDS) for good in (None, *tab.KINDS)}
_REFILLS = tab.by_card(
    lambda card: [
        sum(each.type == "refill_windfall" and each.good == kind for each in card.powers) for kind in (*tab.KINDS, None)
    ]
)
_PER_GOOD = tab.power_by_slot("cards_per_good_made")
_PER_WORLD = tab.power_by_slot("cards_per_world_owned")
_IF_MOST = tab.power_by_slot("cards_if_most_made")
_IF_MADE_HERE = tab.POWER["cards_if_good_made_here"][:, None] * tab.SLOTS


def consume(crowd: BatchState, playing: Floats) -> None:
    chosen, vp = tab.CHOSEN[crowd.choice], np.zeros(crowd.rows, dtype=np.float32)
    cards = playing * (crowd.has("cards_during_consume") + crowd.has("gamble") * (crowd.drawn % _GAMBLE_WINS == 0))
    _sell(crowd, np.flatnonzero(chosen[:, _TRADE] * crowd.goods.any(axis=1)), cards, bonuses=True)
    stocked = np.flatnonzero(playing * crowd.goods.any(axis=1))
    owned = np.ascontiguousarray(crowd.tableau[stocked].T)
    for card, kind, power in SPENDERS:
        if not len(rows := stocked[owned[card] > 0]):
            continue
        if kind == "sell_a_good":
            _sell(crowd, rows[crowd.goods[rows].any(axis=1)], cards, bonuses=power.bonuses)
        else:
            _spend(crowd, rows, kind, power, vp, cards)
    award(crowd, vp * (1 + chosen[:, _DOUBLE]))
    crowd.draw(cards)


def award(crowd: BatchState, vp: Floats) -> None:
    crowd.chips += vp
    crowd.pool -= crowd.by_game(vp).sum(axis=1).repeat(crowd.players)


def produce(crowd: BatchState, playing: Floats) -> None:
    worlds, refills = crowd.tableau @ tab.SLOTS, crowd.tableau @ _REFILLS
    empty = np.maximum(worlds - crowd.goods, 0)
    made = empty.copy()
    made[:, _KINDS:] = np.minimum(empty[:, _KINDS:], refills[:, :_KINDS])
    free = refills[:, _KINDS] + tab.CHOSEN[crowd.choice, _PRODUCE]
    made[:, : _KINDS - 1 : -1] += _first((empty - made)[:, : _KINDS - 1 : -1], free)
    made *= playing[:, None]
    crowd.goods += made
    kinds = made[:, :_KINDS] + made[:, _KINDS:]
    cards = crowd.has("cards_during_produce") + crowd.has("cards_per_kind_made") * (kinds > 0).sum(axis=1)
    by_slot = (crowd.tableau @ _PER_GOOD) * made + (crowd.tableau @ _PER_WORLD) * worlds
    by_slot += (crowd.tableau @ _IF_MADE_HERE) * (made > 0)
    by_slot[:, :_KINDS] += (crowd.tableau @ _IF_MOST)[:, :_KINDS] * (kinds > kinds[crowd.rivals()].max(axis=1))
    crowd.draw(playing * (cards + by_slot.sum(axis=1)))


def _first(counts: Floats, most: Floats | float) -> Floats:
    """Up to so many of each row, from the left."""
    before = counts.cumsum(axis=1) - counts
    taken: Floats = np.minimum(counts, np.maximum(np.reshape(most, (-1, 1)) - before, 0)).astype(np.float32)
    return taken


def _sell(crowd: BatchState, rows: Ints, cards: Floats, *, bonuses: bool) -> None:
    offers = (tab.PRICES + bonuses * (crowd.tableau[rows] @ tab.SALE_BONUS)) * (crowd.goods[rows] > 0)
    crowd.goods[rows, offers.argmax(axis=1)] -= 1
    cards[rows] += offers.max(axis=1, initial=0)


def _spend(crowd: BatchState, rows: Ints, kind: SpendPower, power: Power, vp: Floats, cards: Floats) -> None:
    offered = crowd.goods[rows] * _ACCEPTED[power.good]
    if kind == "spend_different_goods":
        offered = np.minimum(offered, 1)
        offered[:, _KINDS:] *= 1 - offered[:, :_KINDS]
    taken = np.empty_like(offered)
    taken[:, _CHEAPEST_FIRST] = _first(offered[:, _CHEAPEST_FIRST], power.count or np.inf)
    count = taken.sum(axis=1)
    match kind:
        case "spend_goods" | "spend_all_goods":
            vp[rows] += np.maximum(power.vp * count + power.amount, 0)
            cards[rows] += power.cards * count
        case "spend_exact_goods" | "spend_different_goods":
            taken *= (count == power.count)[:, None]
            vp[rows] += power.vp * (count == power.count)
        case _:
            assert_never(kind)
    crowd.goods[rows] -= taken
