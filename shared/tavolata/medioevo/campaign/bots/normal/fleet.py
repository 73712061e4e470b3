"""What the galleys do once the captains have no use for them: fight, hunt, or come to fetch a captain."""

from functools import lru_cache

from tavolata.medioevo.battle import Setup, odds
from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import Sail, SeaAttack
from tavolata.medioevo.campaign.attacks import fleet_in, sea_setup
from tavolata.medioevo.campaign.bots.normal.evaluation import Evaluation
from tavolata.medioevo.campaign.geography import SHORES
from tavolata.medioevo.campaign.marches import sail_destinations

_LEAST_ODDS = 0.7
_AGAINST_PIRATES = 0.45
"""Sinking them earns honour."""


def sea_order(outlook: Evaluation) -> SeaAttack | Sail | None:
    view = outlook.view
    # A sea battle earns no PO and closes the rival's markets, so it is kept for those already at war.
    foes = [seat for seat in holdings.enemies(view, outlook.seat) if seat not in outlook.partners]
    foes = foes if outlook.rounds_left else []
    fleet = [name for name in holdings.galleys_of(view, outlook.seat) if not view.galleys[name].attacked]
    ready = [name for name in fleet if not holdings.captains_at(view, name)]
    # All sail before any fights, so that they fight together.
    for name in ready:
        if not view.galleys[name].sailed and (sea := _course(outlook, name, foes)):
            return Sail((name,), sea)
    for sea in dict.fromkeys(view.galleys[name].at for name in ready):
        manned = any(holdings.captains_at(view, name) for name in holdings.galleys_of(view, outlook.seat, sea))
        for foe in (None, *foes):
            attack, least = SeaAttack(sea, foe), _LEAST_ODDS if foe is not None or manned else _AGAINST_PIRATES
            if fleet_in(view, foe, sea).size and _winning(sea_setup(view, outlook.seat, attack)) >= least:
                return attack
    return None


def _course(outlook: Evaluation, galley: str, foes: list[int]) -> str | None:
    """To pirates that it can match, to unescorted merchant ships, or to a captain with nothing to attack by land."""
    view = outlook.view
    camps = [view.captains[name].at for name in outlook.captains]
    strength = len(holdings.galleys_of(view, outlook.seat)) + holdings.lt(view, outlook.seat) - 1
    wanted = [sea for sea, pirates in view.pirates.items() if pirates.galleys <= strength]
    wanted += [
        ship.at
        for ship in view.transports.values()
        if ship.seat in foes and ship.at in view.seas and not holdings.galleys_of(view, ship.seat, ship.at)
    ]
    wanted += [sea for camp in camps if camp in view.lands and not outlook.prey(camp) for sea in SHORES[camp]]
    if not wanted or view.galleys[galley].at in wanted:
        return None
    within = sail_destinations(view, [galley])
    return next((sea for sea in wanted if sea in within), None)


@lru_cache(maxsize=1024)
def _winning(setup: Setup) -> float:
    return odds(setup).attacker_wins
