"""Many imagined games of one size, as arrays with a row for each seat. A game's seats are next to each other.

It is a sketch of the rules: each seat draws from a pile of its own, and goods are counted without their cards.
"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np

from tavolata.galaxy.bots.hard import tables as tab
from tavolata.galaxy.bots.hard.tables import Flags, Floats, Ints
from tavolata.galaxy.cards import PowerType
from tavolata.galaxy.state import FULL_TABLEAU

OUT_OF_REACH = 99.0
_DEAR = 4
"""A world that costs this much is worth a Colony Ship."""
_SHIP = int(tab.POWER["sacrifice_for_free_world"].argmax())
_TACTICS = int(tab.POWER["sacrifice_for_strength"].argmax())
_PRICED = np.stack([tab.POWER["buy_military_world"], tab.POWER["sacrifice_for_strength"]], axis=1)


@dataclass
class BatchState:
    players: int
    advanced: bool
    round: int
    tableau: Floats
    hand: Floats
    goods: Floats
    chips: Floats
    choice: Ints
    """A place in CHOICES."""
    pile: Ints
    drawn: Ints
    pool: Floats
    """The game's, in each of its rows."""

    @property
    def rows(self) -> int:
        return len(self.chips)

    def part(self, rows: Ints) -> Self:
        """A copy of some whole games."""
        arrays: dict[str, Any] = {name: each[rows] for name, each in vars(self).items() if isinstance(each, np.ndarray)}
        return replace(self, **arrays)

    def by_game(self, values: Floats) -> Floats:
        return values.reshape(-1, self.players, *values.shape[1:])

    def rivals(self) -> Ints:
        """For each row, the other rows of its game."""
        seats = np.arange(self.rows)[:, None]
        rivals: Ints = seats - seats % self.players + (seats + np.arange(1, self.players)) % self.players
        return rivals

    def phases(self) -> Floats:
        played: Floats = self.by_game(tab.BONUSES[self.choice]).max(axis=1)
        return played.repeat(self.players, axis=0)

    def has(self, power: PowerType) -> Floats:
        return self.tableau @ tab.POWER[power]

    def take(self, counts: Floats) -> Floats:
        """So many cards off each seat's pile."""
        wanted, designs = counts.astype(np.intp), len(tab.DESIGNS)
        rows = np.arange(self.rows).repeat(wanted)
        depths = np.arange(len(rows)) - (wanted.cumsum() - wanted)[rows] + self.drawn[rows]
        self.drawn += wanted
        taken = np.zeros((self.rows, designs), dtype=np.float32)
        np.add.at(taken.reshape(-1), rows * designs + self.pile[rows, depths % self.pile.shape[1]], np.float32(1))
        return taken

    def draw(self, counts: Floats) -> None:
        if counts.any():
            self.hand += self.take(counts)

    def over(self) -> Flags:
        full = self.by_game(self.tableau.sum(axis=1)).max(axis=1).repeat(self.players) >= FULL_TABLEAU
        ended: Flags = full | (self.pool <= 0)
        return ended


class BatchPrices(NamedTuple):
    """By row and card."""

    cost: Floats
    """In cards, or OUT_OF_REACH."""
    shortfall: Floats
    """The strength that is lacking for a military world."""


def six_cost_points(tableau: Floats, chips: Floats) -> Floats:
    """What each six-cost development is worth to each row, held or not."""
    points: Floats = tableau @ tab.SIX_POINTS + np.floor(chips[:, None] * tab.SIX_PER_CHIP)
    return points


def scores(tableau: Floats, chips: Floats) -> Floats:
    total: Floats = chips + tableau @ tab.VP + (tableau[:, tab.SIXES] * six_cost_points(tableau, chips)).sum(axis=1)
    return total


def prices(tableau: Floats) -> BatchPrices:
    """Without a phase's bonus, and without giving up a card of the tableau."""
    cost = np.maximum(tab.COST - tableau @ tab.DISCOUNT, 0)
    shortfall = np.maximum(tab.COST - tableau @ tab.STRENGTH, 0) * tab.MILITARY
    contact = (tableau @ _PRICED)[:, :1]
    bought = np.where((contact > 0) & ~tab.ALIEN, np.maximum(cost - contact, 0), np.float32(OUT_OF_REACH))
    cost = np.where(tab.MILITARY, bought * (shortfall > 0), cost)
    return BatchPrices(cost + np.float32(OUT_OF_REACH) * (tableau * tab.DEVELOPMENT), shortfall)


def settling_prices(tableau: Floats, spare: Floats) -> tuple[Floats, Ints]:
    """What each world costs, and the card to give up for it or -1: a sacrifice is kept for a dear world."""
    cost, shortfall = prices(tableau)
    dear = (cost >= _DEAR) | (cost > spare[:, None])
    shipped = dear & (tableau[:, [_SHIP]] > 0) & (cost < OUT_OF_REACH) & ~tab.ALIEN
    stormed = dear & tab.MILITARY & (shortfall <= (tableau @ _PRICED)[:, 1:]) & ~shipped
    return cost * ~(shipped | stormed), np.where(shipped, _SHIP, np.where(stormed, _TACTICS, -1))
