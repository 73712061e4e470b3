"""Playing the rounds of a BatchState, with every seat choosing by the network. Training and search both use it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tavolata.galaxy.actions import ACTIONS, PLAY_ORDER
from tavolata.galaxy.bots.hard import economy, features
from tavolata.galaxy.bots.hard import tables as tab
from tavolata.galaxy.bots.hard.batch_state import BatchState, prices, scores, settling_prices
from tavolata.galaxy.bots.hard.features import BETWEEN_ROUNDS, CHOOSING, MARGIN, Holdings, holdings_of
from tavolata.galaxy.bots.hard.network import Network
from tavolata.galaxy.bots.hard.tables import Floats, Ints
from tavolata.galaxy.state import HAND_LIMIT

WIN = 1.0
"""What winning is worth, beside the lead."""
PASS, FREE_CHOICE = -1, -2
TEMPERATURE = 0.03
"""Action cards this much worse than the best are chosen about a third as often."""
_SPARE_HAND = 6
"""Cards beyond these are turned into VP by whoever can."""
_PLUS_5, _PLUS_1 = map(ACTIONS.index, ("explore-plus-5", "explore-plus-1-1"))


class Judged(NamedTuple):
    """Positions as the network sees them."""

    own: features.Own
    around: Floats
    first: Floats
    lead: Floats


class TrainingSample(NamedTuple):
    """A position that some rows have just moved to."""

    rows: Ints
    own: Floats
    around: Floats
    lead: Floats
    value: Floats
    expected: Floats
    """The value before the move, which is more if the move was a whim."""


@dataclass
class Imagination:
    crowd: BatchState
    network: Network
    rng: np.random.Generator
    whims: float = 0.0
    """The share of choices that are made at random, to learn from."""
    learn: Callable[[TrainingSample], None] | None = None

    def judge(self, stage: int, rows: Ints, held: Holdings | None = None, *, placed: bool = False) -> Judged:
        around, rival = features.surroundings(self.crowd, stage, rows)
        own = features.own(held or holdings_of(self.crowd, rows), rival, placed=placed)
        first = own.inputs @ self.network.own + around @ self.network.around
        return Judged(own, around, first, (own.score - rival) / MARGIN)

    def value(self, judged: Judged) -> Floats:
        return judged.lead + self.network.value(judged.first)

    def outcomes(self) -> Floats:
        """If the games ended now."""
        score = scores(self.crowd.tableau, self.crowd.chips)
        spare = (self.crowd.hand.sum(axis=1) + self.crowd.goods.sum(axis=1)) / 100
        lead = score + spare - (score + spare)[self.crowd.rivals()].max(axis=1)
        outcome: Floats = lead / MARGIN + WIN / 2 * np.sign(lead)
        return outcome

    def prospects(self, rows: Ints) -> Floats:
        """Between rounds."""
        judged = self.judge(BETWEEN_ROUNDS, rows)
        value = self.value(judged)
        if self.learn:
            self.learn(TrainingSample(rows, judged.own.inputs, judged.around, judged.lead, value, value))
        return np.where(self.crowd.over()[rows], self.outcomes()[rows], value)

    def weigh_choices(self, rows: Ints) -> tuple[Ints, Floats, Judged]:
        """The choices of action cards, and by row the value of each."""
        choices, judged = tab.TWO_CARDS if self.crowd.advanced else tab.ONE_CARD, self.judge(CHOOSING, rows)
        added = tab.CHOSEN[choices] @ self.network.around[features.CHOICE]
        values = np.stack([self.network.value(judged.first + each) for each in added], axis=1)
        return choices, values + judged.lead[:, None], judged

    def choose_actions(self) -> None:
        rows = np.arange(self.crowd.rows)
        choices, values, judged = self.weigh_choices(rows)
        noise = self.rng.gumbel(size=values.shape) * np.where(self._whimsical(len(rows)), 1, TEMPERATURE)[:, None]
        picked = (values + noise).argmax(axis=1)
        self.crowd.choice = choices[picked]
        if self.learn:
            odds = np.exp((values - values.max(axis=1, keepdims=True)) / TEMPERATURE)
            judged.around[:, features.CHOICE] = tab.CHOSEN[self.crowd.choice]
            expected = (odds * values).sum(axis=1) / odds.sum(axis=1)
            self.learn(
                TrainingSample(rows, judged.own.inputs, judged.around, judged.lead, values[rows, picked], expected)
            )

    def play_round(self, first: int = 0, placing: Ints | None = None) -> None:
        """From that phase on. With `placing`, by row a card, PASS or FREE_CHOICE, the phase has already opened."""
        crowd, phases = self.crowd, self.crowd.phases()
        for stage, phase in list(enumerate(PLAY_ORDER))[first:]:
            if not (playing := phases[:, stage]).any():
                continue
            if phase == "explore":
                self._explore(playing)
            elif phase == "consume":
                self._cash_in(playing)
                economy.consume(crowd, playing)
            elif phase == "produce":
                economy.produce(crowd, playing)
            else:
                self._place(stage, playing, placing if stage == first else None)
        self.discard(np.maximum(crowd.hand.sum(axis=1) - HAND_LIMIT, 0))
        crowd.round += 1

    def discard(self, counts: Floats, pile: Floats | None = None) -> None:
        """The least useful cards of the hand, or of a pile that has joined it."""
        if len(rows := np.flatnonzero(counts)):
            among = (self.crowd.hand if pile is None else pile)[rows]
            self.crowd.hand[rows] -= worst(among, self.keeping(self.judge(BETWEEN_ROUNDS, rows)), counts[rows])

    def keeping(self, judged: Judged) -> Floats:
        return self.network.hand_slopes(judged.first) * judged.own.reach

    def _whimsical(self, count: int) -> tab.Flags:
        return self.rng.random(count) < self.whims

    def _explore(self, playing: Floats) -> None:
        crowd, chosen = self.crowd, tab.CHOSEN[self.crowd.choice]
        seen = playing * (2 + chosen[:, _PLUS_1] + 5 * chosen[:, _PLUS_5] + crowd.has("look_at_more"))
        found = crowd.take(seen)
        rows = np.flatnonzero(playing)
        keeping = self.keeping(self.judge(BETWEEN_ROUNDS, rows))
        spare = np.maximum(seen - 1 - chosen[:, _PLUS_1] - crowd.has("keep_more"), 0)
        crowd.hand[rows] += found[rows] - worst(found[rows], keeping, spare[rows])

    def _cash_in(self, playing: Floats) -> None:
        crowd = self.crowd
        spare = crowd.hand.sum(axis=1) - _SPARE_HAND * ~crowd.over()
        cashed = playing * np.clip(spare, 0, 2 * crowd.has("hand_cards_for_vp"))
        self.discard(cashed)
        economy.award(crowd, cashed)

    def _place(self, stage: int, playing: Floats, placing: Ints | None) -> None:
        crowd, settling = self.crowd, PLAY_ORDER[stage].startswith("settle")
        bonus = tab.BONUSES[crowd.choice, stage]
        if not settling and placing is None:
            crowd.draw(playing * crowd.has("cards_when_develop_starts"))
        rebate = bonus + crowd.has("cards_after_settling") if settling else crowd.has("cards_after_developing")
        rows = np.flatnonzero(playing)
        which, cards, after, before = self.placements(stage, rows)
        if not len(which):
            return
        moves = self.judge(stage, rows[which], after, placed=True)
        values = np.full((len(rows), len(tab.DESIGNS) + 1), -np.inf, dtype=np.float32)
        values[which, cards], values[:, PASS] = self.value(moves), self.value(before)
        noise = self.rng.gumbel(size=values.shape) * self._whimsical(len(rows))[:, None] * 0.1 if self.whims else 0
        picked = (values + noise).argmax(axis=1)
        if placing is not None:
            picked = np.where(placing[rows] == FREE_CHOICE, picked, placing[rows])
        made = picked[which] == cards
        placers = rows[which[made]]
        if self.learn:
            own, lead = before.own.inputs, before.lead
            own[which[made]], lead[which[made]] = moves.own.inputs[made], moves.lead[made]
            self.learn(
                TrainingSample(rows, own, before.around, lead, values[np.arange(len(rows)), picked], values.max(axis=1))
            )
        crowd.tableau[placers], crowd.hand[placers], crowd.goods[placers] = (part[made] for part in after[:3])
        crowd.draw(rebate * np.bincount(placers, minlength=crowd.rows).astype(np.float32))

    def placements(self, stage: int, rows: Ints) -> tuple[Ints, Ints, Holdings, Judged]:
        """Every card that these rows can place: its place in `rows`, the card, and what it leaves. Last, passing."""
        held, settling = holdings_of(self.crowd, rows), PLAY_ORDER[stage].startswith("settle")
        spare = held.hand.sum(axis=1) - 1
        if settling:
            cost, given_up = settling_prices(held.tableau, spare)
        else:
            cost = np.maximum(prices(held.tableau).cost - tab.BONUSES[self.crowd.choice[rows], stage, None], 0)
            given_up = np.full(cost.shape, -1)
        which, cards = np.nonzero((held.hand > 0) & (cost <= spare[:, None]) & (settling != tab.DEVELOPMENT))
        before, each = self.judge(stage, rows, held), np.arange(len(which))
        tableau, hand, goods, chips = (part[which] for part in held)
        tableau[each, cards] += 1
        hand[each, cards] -= 1
        tableau[each, given_up[which, cards]] -= given_up[which, cards] >= 0
        keeping = self.keeping(before)[which]
        keeping[each, cards] = -np.inf
        hand -= worst(hand, keeping, cost[which, cards])
        return which, cards, Holdings(tableau, hand, goods + tab.WINDFALL_SLOTS[cards], chips), before


def worst(cards: Floats, keeping: Floats, counts: Floats) -> Floats:
    """So many of each row's cards, those least worth keeping."""
    rows, held = np.nonzero(cards)
    order = np.lexsort((keeping[rows, held], rows))
    rows, held = rows[order], held[order]
    copies, sizes = cards[rows, held], cards.sum(axis=1)
    before = copies.cumsum() - copies - (sizes.cumsum() - sizes)[rows]
    taken = np.zeros_like(cards)
    taken[rows, held] = np.clip(counts[rows] - before, 0, copies)
    return taken
