"""From so many VF to an order: the pieces that go, those that fit aboard, and their odds."""

from functools import lru_cache

from tavolata.medioevo.armies import HITS, VF, Army, Engines
from tavolata.medioevo.atlas import TERRITORIES
from tavolata.medioevo.battle.setup import COMBAT, TERRAIN
from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import March
from tavolata.medioevo.campaign.bots.normal.chances import Chances, chances
from tavolata.medioevo.campaign.bots.normal.estimate import estimate
from tavolata.medioevo.campaign.bots.normal.evaluation import Evaluation
from tavolata.medioevo.campaign.changes import NO_ENGINES
from tavolata.medioevo.campaign.marches import room_aboard
from tavolata.medioevo.campaign.modules.solo import threat_of
from tavolata.medioevo.campaign.troops import Troops
from tavolata.medioevo.numbers import NUMBERS, PIECES


def detach(outlook: Evaluation, pool: Army, vf: int) -> Army:
    """As much of an army as can go within so many VF."""
    return _detach(outlook.troops, pool, vf)


def spare_army(outlook: Evaluation, station: str) -> Army:
    return detach(outlook, holdings.station(outlook.view, station).army, outlook.spare(station))


def aboard(outlook: Evaluation, army: Army, galley: str) -> Army:
    """The part of an army that a galley has room for: most hits for the space first."""
    room, troops = room_aboard(outlook.view, galley), outlook.troops
    if not troops.by_piece:
        return detach(outlook, army, room)
    spaces, taken = {piece: troops.spaces(Army.of([piece])) for piece in PIECES}, Army()
    for piece in sorted(PIECES, key=lambda piece: (HITS[piece] / spaces[piece], VF[piece]), reverse=True):
        taken = taken.plus(piece, min(army.count(piece), max(0, room - troops.spaces(taken)) // spaces[piece]))
    return taken


def named(outlook: Evaluation, army: Army) -> Army | None:
    """The `pieces` of an order."""
    return army if outlook.troops.by_piece else None


def march(
    outlook: Evaluation, origin: str, to: str, army: Army, captains: tuple[str, ...] = (), engines: Engines = NO_ENGINES
) -> March:
    return March(origin, to, army.vf, captains, engines, named(outlook, army))


def attack_odds(outlook: Evaluation, captain: str, target: str, army: Army, engines: Engines) -> Chances:
    view, land = outlook.view, outlook.view.lands[target]
    edge = NUMBERS.battle.king_bonus * (view.captains[captain].king - (target in outlook.thrones))
    if target in view.khans.values():
        edge -= threat_of(view.options).bonus
    modules = view.options.modules
    if COMBAT in modules or TERRAIN in modules:
        return estimate(army, land.army, TERRITORIES[target].terrain, land.fortification, engines, edge, modules)
    return chances(army.vf, land.army.vf, land.fortification, engines, edge)


@lru_cache(maxsize=1 << 14)
def _detach(troops: Troops, pool: Army, vf: int) -> Army:
    army = troops.most_of(pool, vf)
    if not troops.by_piece:
        return army
    # One of each type goes along if that costs no strength, so that none of the enemy's is uncontested.
    colours = Army(*(min(1, pool.count(piece)) for piece in PIECES))
    mixed = colours + troops.most_of(pool - colours, vf - colours.vf)
    return mixed if army.vf - 1 <= mixed.vf <= vf else army
