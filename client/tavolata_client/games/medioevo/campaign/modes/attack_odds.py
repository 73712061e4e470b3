"""The odds of every attack open to a player, worked out a little each frame."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from tavolata import IllegalAnswer
from tavolata.medioevo.battle import Setup
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Attack, SeaAttack
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.chances import percent
from tavolata_client.prompts.medioevo.battle.live_odds import LiveOdds, live_odds
from tavolata_client.prompts.medioevo.campaign.defence import as_ordered

Assault = Attack | SeaAttack
_MOST_KEPT = 64


def setup_of(view: View, order: Assault) -> Setup:
    if isinstance(order, SeaAttack):
        return queries.sea_setup(view, view.mine, order)
    setup = queries.battle_setup(view, order)
    return replace(setup, attacker=as_ordered(view, setup.attacker))


class AttackOdds:
    def __init__(self) -> None:
        self._open: dict[Assault, LiveOdds] = {}
        self._kept: list[LiveOdds] = []
        self._unknown = 0

    @property
    def attacks(self) -> list[Attack]:
        return [order for order in self._open if isinstance(order, Attack)]

    @property
    def chances(self) -> dict[Assault, float]:
        """Return the chance of winning each assault, where it is known yet."""
        return {order: known.result.attacker_wins for order, known in self._open.items() if known.result}

    @property
    def complete(self) -> bool:
        return all(known.result for known in self._open.values())

    def survey(self, view: View) -> None:
        self._open = {}
        if view.seat is None:
            return
        attacks = [
            queries.suggest_attack(view, captain, target)
            for captain in queries.captains_of(view, view.seat)
            for target in queries.attack_targets(view, view.captains[captain].at)
        ]
        orders: list[Assault] = [*attacks, *queries.sea_targets(view, view.seat)]
        for order in orders:
            # A captain may stand where there are no pieces to follow him.
            with suppress(IllegalAnswer):
                self._open[order] = self.odds_of(setup_of(view, order))
        self._unknown = len(self._open) - len(self.chances)

    def odds_of(self, setup: Setup) -> LiveOdds:
        """Those lately asked for are kept, or every move by anyone would blank them."""
        odds = live_odds(setup)
        self._kept = [*(kept for kept in self._kept if kept is not odds), odds][-_MOST_KEPT:]
        return odds

    def work(self, first: Sequence[Assault]) -> bool:
        """One frame's share. True if more odds are known than before, even if another holder finished them."""
        waiting = (self._open[order] for order in (*first, *self._open))
        unknown = next((odds for odds in waiting if odds.result is None), None)
        if unknown:
            unknown.work()
        before, self._unknown = self._unknown, len(self._open) - len(self.chances)
        return self._unknown < before

    def label(self, order: Assault) -> str:
        odds = self._open[order].result if order in self._open else None
        return percent(odds.attacker_wins) if odds else "…"
