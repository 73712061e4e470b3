"""Which Empire cards to keep, and which to spend on a battle."""

from tavolata.medioevo.campaign.answers import Defend, Discard
from tavolata.medioevo.campaign.attacks import battle_cards
from tavolata.medioevo.campaign.bots.normal.chances import chances
from tavolata.medioevo.campaign.decisions import ChooseDefence, DiscardCard
from tavolata.medioevo.campaign.holdings import lt
from tavolata.medioevo.campaign.names import EmpireCard
from tavolata.medioevo.campaign.view import View

_BEST_FIRST: tuple[EmpireCard, ...] = (
    *("mercenaries", "tax-farmer", "scholar", "ambush", "architect", "stand-fast"),
    *("sappers", "merchant", "second-wind", "thief", "forced-march", "spy"),
)
_FOREGONE = 0.9
"""Odds beyond which a card would be wasted on either side."""


def discard(decision: DiscardCard) -> Discard:
    return Discard(max(decision.cards, key=_BEST_FIRST.index))


def attack_cards(view: View, target: str, win: float) -> tuple[EmpireCard, ...]:
    if win > _FOREGONE and view.round != view.options.rounds:
        return ()
    playable = battle_cards(view.me.hand, attacking=True, fortified=view.lands[target].fortification > 0)
    return _best(playable, lt(view, view.mine))


def defend(view: View, decision: ChooseDefence) -> Defend:
    setup = view.battles[decision.battle].setup
    odds = chances(setup.attacker.army.vf, setup.defender.army.vf, setup.fortification, setup.attacker.engines)
    return Defend(_best(decision.cards, decision.most) if max(odds.win, odds.defeat) <= _FOREGONE else ())


def _best(cards: tuple[EmpireCard, ...], most: int) -> tuple[EmpireCard, ...]:
    return tuple(sorted(set(cards), key=_BEST_FIRST.index)[:most])
