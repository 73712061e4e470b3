"""What the galleys do once the captains have no use for them: fight, hunt, or come to fetch a captain."""

from functools import cache

from tavolata.medioevo.battle import Setup, odds
from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import Sail, SeaAttack
from tavolata.medioevo.campaign.attacks import fleet_in, sea_setup
from tavolata.medioevo.campaign.bots.normal.outlook import Outlook
from tavolata.medioevo.campaign.geography import SHORES
from tavolata.medioevo.campaign.marches import sail_destinations

_LEAST_ODDS = 0.7


def sea_order(outlook: Outlook) -> SeaAttack | Sail | None:
    view = outlook.view
    # A sea battle earns no PO and closes the rival's markets, so it is kept for those already at war.
    foes = [seat for seat in holdings.enemies(view, outlook.seat) if seat not in outlook.partners]
    for name in holdings.galleys_of(view, outlook.seat):
        galley = view.galleys[name]
        if galley.attacked or holdings.captains_at(view, name) or not outlook.rounds_left:
            continue
        for foe in foes:
            attack = SeaAttack(galley.at, foe)
            if fleet_in(view, foe, galley.at).size and _winning(sea_setup(view, outlook.seat, attack)) >= _LEAST_ODDS:
                return attack
        if not galley.sailed and (sea := _course(outlook, name, foes)):
            return Sail((name,), sea)
    return None


def _course(outlook: Outlook, galley: str, foes: list[int]) -> str | None:
    """To unescorted merchant ships, or else to the shore of a captain who has nothing left to attack by land."""
    view = outlook.view
    camps = [view.captains[name].at for name in outlook.captains]
    wanted = [
        ship.at
        for ship in view.transports.values()
        if ship.seat in foes and ship.at in view.seas and not holdings.galleys_of(view, ship.seat, ship.at)
    ]
    wanted += [sea for camp in camps if camp in view.lands and not outlook.prey(camp) for sea in SHORES[camp]]
    if not wanted or view.galleys[galley].at in wanted:
        return None
    within = sail_destinations(view, [galley])
    return next((sea for sea in wanted if sea in within), None)


@cache
def _winning(setup: Setup) -> float:
    return odds(setup).attacker_wins
