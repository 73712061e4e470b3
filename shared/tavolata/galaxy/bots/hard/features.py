"""What the network is shown of a seat: its own cards, then the rivals and the round. Never another hand."""

from typing import NamedTuple

import numpy as np

from tavolata.galaxy.actions import ACTIONS, PLAY_ORDER
from tavolata.galaxy.bots.hard import tables as tab
from tavolata.galaxy.bots.hard.batch_state import OUT_OF_REACH, BatchState, prices, scores, six_cost_points
from tavolata.galaxy.bots.hard.economy import SPENDERS
from tavolata.galaxy.bots.hard.tables import Floats, Ints
from tavolata.galaxy.state import CHIPS_PER_PLAYER

MARGIN = 20.0
"""A lead of this many VP is worth 1."""
BETWEEN_ROUNDS = len(PLAY_ORDER)
"""The stages are the phases, this, and CHOOSING."""
CHOOSING = BETWEEN_ROUNDS + 1
HAND = slice(0, len(tab.DESIGNS))
"""Where the hand is among a seat's own inputs."""
CHOICE = slice(0, len(ACTIONS))
"""Where the action cards are among the surroundings."""

_KINDS = len(tab.KINDS)
_APPETITE = np.zeros((len(tab.DESIGNS), _KINDS + 3), dtype=np.float32)
"""The goods that a card turns into VP: of each kind, then of any. Then all the VP and cards that it can pay."""
for _card, _kind, _power in SPENDERS:
    _goods, _each = _power.count or 4, _kind == "spend_goods"
    _APPETITE[_card, tab.KINDS.index(_power.good) if _power.good else _KINDS] += _goods * bool(_power.vp)
    _APPETITE[_card, -2:] += _power.vp * (_goods if _each else 1), _power.cards * _goods
_TRAITS = np.column_stack([tab.SLOTS, _APPETITE, tab.SALE_BONUS, *tab.POWER.values(), tab.DEVELOPMENT, tab.MILITARY])
_TRAITS = _TRAITS.astype(np.float32)
_CLASSES = tab.floats([tab.DEVELOPMENT, ~tab.DEVELOPMENT & ~tab.MILITARY, tab.MILITARY]).T
_PLAYABLE = np.column_stack([_CLASSES, _CLASSES * tab.COST[:, None] / 3, tab.WINDFALL_SLOTS.sum(axis=1)])
_HAND_SIZES, _TABLEAU_SIZES = tab.floats(range(12)), tab.floats(range(1, 13))
_POOLS = tab.floats([0, 2, 4, 6, 9, 12, 16, 20, 28, 36])


class Holdings(NamedTuple):
    """What some seats have, or would have after a move."""

    tableau: Floats
    hand: Floats
    goods: Floats
    chips: Floats


class Own(NamedTuple):
    inputs: Floats
    reach: Floats
    """How much each card in hand counts: fully if it can be placed, and less the more strength it lacks."""
    score: Floats


def holdings_of(crowd: BatchState, rows: Ints | slice = slice(None)) -> Holdings:
    return Holdings(crowd.tableau[rows], crowd.hand[rows], crowd.goods[rows], crowd.chips[rows])


def own(held: Holdings, best_rival: Floats, *, placed: bool = False) -> Own:
    tableau, hand, _, chips = held
    size, score, (cost, shortfall) = hand.sum(axis=1), scores(tableau, chips), prices(tableau)
    reach = np.where(cost < OUT_OF_REACH, np.float32(1), tab.MILITARY / (1 + shortfall * shortfall))
    affordable, nearly = (np.minimum((hand * (cost < size[:, None] + more)) @ _PLAYABLE, 2) for more in (0, 1))
    sixes = six_cost_points(tableau, chips) * ((hand * reach)[:, tab.SIXES] > 0)
    lead = (score - best_rival) / MARGIN
    figures = np.stack([lead, np.clip(5 * lead, -1, 1), sixes.max(axis=1) / 6, np.full_like(lead, placed)], axis=1)
    sizes = [size[:, None] > _HAND_SIZES, tableau.sum(axis=1)[:, None] > _TABLEAU_SIZES]
    parts = [hand * reach, tableau, _public(held, size), affordable, nearly - affordable, figures, *sizes]
    return Own(np.concatenate(parts, axis=1, dtype=np.float32), reach, score)


def surroundings(crowd: BatchState, stage: int, rows: Ints) -> tuple[Floats, Floats]:
    """The inputs that no move of these seats changes, and each one's best rival's score."""
    rivals, score = crowd.rivals()[rows], scores(crowd.tableau, crowd.chips)
    public = _public(holdings_of(crowd), crowd.hand.sum(axis=1))
    leader = np.take_along_axis(rivals, score[rivals].argmax(axis=1)[:, None], axis=1)[:, 0]
    in_round, chosen, pool = stage < BETWEEN_ROUNDS, tab.CHOSEN[crowd.choice], crowd.pool[rows, None]
    table = [crowd.players == count for count in (2, 3, 4)] + [crowd.advanced, min(crowd.round, 20) / 10]
    table += [stage == each for each in range(CHOOSING + 1)]
    parts = [
        chosen[rows] * in_round,
        chosen[rivals].mean(axis=1) * in_round,
        crowd.phases()[rows] * (np.arange(len(PLAY_ORDER)) > stage),
        np.broadcast_to(tab.floats(table), (len(rows), len(table))),
        pool > _POOLS,
        pool / (CHIPS_PER_PLAYER * crowd.players),
        crowd.tableau.sum(axis=1)[rivals].max(axis=1)[:, None] > _TABLEAU_SIZES,
        crowd.tableau[:, tab.SIXES][leader],
        public[rivals].mean(axis=1),
        public[leader],
    ]
    return np.concatenate(parts, axis=1, dtype=np.float32), score[leader]


def _public(held: Holdings, hand_size: Floats) -> Floats:
    traits, goods = held.tableau @ _TRAITS, held.goods
    worlds, appetite, bonus = traits[:, :8], traits[:, 8 : 9 + _KINDS], traits[:, 11 + _KINDS : 19 + _KINDS]
    offers = tab.PRICES + bonus
    figures = [
        _eaten(goods[:, :_KINDS] + goods[:, _KINDS:], appetite),
        _eaten(worlds[:, :_KINDS], appetite),
        _eaten(worlds[:, :_KINDS] + worlds[:, _KINDS:], appetite),
        (offers * (goods > 0)).max(axis=1) / 2,
        (offers * (worlds > goods)).max(axis=1) / 2,
        np.minimum(hand_size, 10) / 2,
        held.chips / 5,
        held.tableau.sum(axis=1) / 3,
    ]
    return np.concatenate([traits, goods, np.stack(figures, axis=1)], axis=1) * np.float32(0.5)


def _eaten(goods: Floats, appetite: Floats) -> Floats:
    """How many of these goods, by kind, would become VP."""
    fussy = np.minimum(goods, appetite[:, :_KINDS]).sum(axis=1)
    eaten: Floats = fussy + np.minimum(goods.sum(axis=1) - fussy, appetite[:, _KINDS])
    return eaten
