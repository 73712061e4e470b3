"""Module 2: when to flee, to ask for terms and to grant them, and buying prisoners back."""

from msgspec.structs import replace

from tavolata.medioevo.battle import decisions as ask
from tavolata.medioevo.battle.parley import SAME_TERMS
from tavolata.medioevo.battle.setup import ATTACKER, RETREAT, StandingOrders
from tavolata.medioevo.battle.standing import sensible
from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import Ransom, SetStanding
from tavolata.medioevo.campaign.board import Clash
from tavolata.medioevo.campaign.bots.normal.estimate import estimate
from tavolata.medioevo.campaign.changes import NO_ENGINES
from tavolata.medioevo.campaign.modules.retreat import ransom_for
from tavolata.medioevo.campaign.names import SOLO
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import NUMBERS

_ORDERS = StandingOrders(flee_below=25, surrender_below=25)
_HOPELESS = 0.2
"""The chance of winning below which an army is better saved than spent."""
_DOUBTFUL = 0.4
"""An attacker would rather go home."""
_ASSURED = 0.85
"""A defender wants no truce, and a victor lets no captain go."""


def standing_orders(view: View) -> SetStanding | None:
    """Not against khans: there a Capital must be held to the last."""
    standing, modules = view.me.standing, view.options.modules
    if RETREAT not in modules or SOLO in modules or standing.battle == _ORDERS:
        return None
    return SetStanding(replace(standing, battle=_ORDERS))


def command(view: View, clash: Clash, question: ask.BattleDecision) -> ask.BattleAnswer:
    usual, side = sensible(clash.setup, clash.position, question), question.side
    if RETREAT not in clash.setup.modules or not isinstance(question, ask.GiveOrders | ask.ConsiderOffer):
        return usual
    hope = _hope(clash, side)
    led = side != ATTACKER or bool(holdings.captains_at(view, clash.place))
    welcome: dict[ask.Offer, bool] = {
        "truce": hope < (_DOUBTFUL if side == ATTACKER else _ASSURED),
        "surrender": hope < _HOPELESS,
        "mercy": hope < _ASSURED or not led,
    }
    if isinstance(question, ask.ConsiderOffer):
        return ask.Reply(welcome[SAME_TERMS[question.offer]])
    assert isinstance(usual, ask.Orders)
    # Mercy is offered unasked only to those who have reason to take it.
    welcome["mercy"] &= hope > 1 - _HOPELESS
    welcome["truce"] &= hope < 1 - _DOUBTFUL
    fresh = [offer for offer in question.offers if welcome[offer] and offer not in question.refused]
    flees = hope < _HOPELESS and "headlong" in question.flights and not question.opening
    # Of a truce and a surrender the first is better, unless the enemy is too sure of winning to take it.
    offer = "surrender" if "surrender" in fresh and hope < 1 - _ASSURED else next(iter(fresh), None)
    return ask.Orders(usual.sacrifice, "headlong" if flees else None, offer)


def ransoms(view: View, florins: int) -> tuple[Ransom, ...]:
    """Prisoners are the cheapest armies to be had."""
    paid = []
    for held in view.prisoners:
        if held.seat == view.mine and (vf := min(held.vf, florins // max(1, ransom_for(1)))):
            paid.append(Ransom(held.keeper, vf))
            florins -= ransom_for(vf)
    return tuple(paid)


def _hope(clash: Clash, side: int) -> float:
    """The side's chance of winning from here."""
    setup, position = clash.setup, clash.position
    engines = setup.attacker.engines if position.stage == "engines" else NO_ENGINES
    attack, defence = (NUMBERS.battle.king_bonus * each.king + each.bonus for each in setup.sides)
    odds = estimate(*position.armies, setup.ground, position.walls, engines, attack - defence, setup.modules)
    return odds.win if side == ATTACKER else 1 - odds.win
