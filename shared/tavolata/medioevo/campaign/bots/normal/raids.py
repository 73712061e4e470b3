"""What a captain could strike, from where he stands or after getting somewhere, and what that is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from tavolata.medioevo.armies import Engines
from tavolata.medioevo.campaign import holdings, marches
from tavolata.medioevo.campaign.answers import Attack, Besiege, March, Order, Sail
from tavolata.medioevo.campaign.attacks import followers
from tavolata.medioevo.campaign.bots.normal.cards import attack_cards
from tavolata.medioevo.campaign.bots.normal.chances import chances
from tavolata.medioevo.campaign.bots.normal.outlook import Outlook
from tavolata.medioevo.campaign.geography import BORDERS, COASTS
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.numbers import NUMBERS

SAFE = 0.93
"""Odds of winning beyond which more force is not worth fetching."""
_LEAST_ODDS = 0.62
_LEVEL = 0.2
"""What a captain's level is worth for each round left."""
_ONWARD = 0.05
"""For each territory that a conquest opens to the captain's next attack."""
_RIPOSTE = 2.2
"""How heavily the danger of losing a conquest again weighs: a fresh conquest draws more attacks than old land."""
_EXPOSURE = 1.3
"""How heavily the danger to the territory that a captain leaves weighs."""
_MARCH = 0.2
_PATIENCE = 0.75
"""What is left of a siege's worth with each End that it takes."""


class Raid(NamedTuple):
    worth: float
    order: Order
    """Its first step."""
    win: float = 1.0


def raids(outlook: Outlook, captain: str) -> Iterator[Raid]:
    """Those from his own station, and the ones that need a march or a voyage only if none of them is safe and rich."""
    view = outlook.view
    at = view.captains[captain].at
    here = [*_attacks(outlook, captain), *_sieges(outlook, captain)]
    yield from here
    if at in outlook.besieging or any(raid.win >= SAFE and raid.worth >= NUMBERS.honour.conquest for raid in here):
        return
    force, engines = _most(outlook, captain), holdings.station(view, at).engines
    if at == view.players[outlook.seat].capital:
        force = min(force, outlook.spare(at))
    march = _MARCH + max(0.0, _exposure(outlook, at, force))
    if at in view.galleys:
        for sea in marches.sail_destinations(view, [at]):
            yield Raid(_best(outlook, captain, _coast(outlook, sea), force, engines), Sail((at,), sea))
    for camp in marches.march_destinations(view, at) if marches.marches_left(view, outlook.seat) > 0 else ():
        if camp in view.galleys:
            boarding = min(force, marches.room_aboard(view, camp))
            seas = [view.galleys[camp].at, *marches.sail_destinations(view, [camp])]
            shores = [place for sea in seas for place in _coast(outlook, sea)]
            worth = _best(outlook, captain, shores, boarding, Engines())
            yield Raid(worth - march - _MARCH, March(at, camp, boarding, (captain,)))
        else:
            joining = 0 if holdings.captains_at(view, camp) else outlook.spare(camp)
            worth = _best(outlook, captain, outlook.prey(camp), force + joining, engines)
            yield Raid(worth - march, March(at, camp, force, (captain,), engines))


def weigh(outlook: Outlook, captain: str, target: str, vf: int, engines: Engines) -> tuple[float, float]:
    """The worth of an attack, which is none at poor odds, and the chance of winning it."""
    view = outlook.view
    leader, land = view.captains[captain], view.lands[target]
    odds = chances(vf, land.army.vf, land.fortification, engines)
    if odds.win < _LEAST_ODDS:
        return 0.0, odds.win
    level = _LEVEL * outlook.rounds_left
    gain = outlook.conquest_worth(target) + level * (leader.level < CAMPAIGN.captains.highest_level)
    if leader.attacks > 1:
        gain += _ONWARD * sum(
            view.lands[place].owner != outlook.seat for place in BORDERS[target] if place in view.lands
        )
    loss = NUMBERS.honour.defeat + level * leader.level
    left = max(1, round(vf - odds.losses))
    # A captain with attacks to spare can go on, but only by leaving this conquest thinly held.
    exposed = outlook.stake(target) + (loss + left * outlook.vf_worth) / leader.attacks
    gain -= _RIPOSTE * outlook.peril(target, left) * exposed
    return odds.win * gain - odds.defeat * loss - odds.losses * outlook.vf_worth, odds.win


def _attacks(outlook: Outlook, captain: str) -> Iterator[Raid]:
    view = outlook.view
    at = view.captains[captain].at
    engines, free = holdings.station(view, at).engines, followers(view, captain)
    leaders = sum(view.captains[name].attacks > 0 for name in holdings.captains_at(view, at))
    # A besieger keeps to his siege, unless he is besieged himself.
    for target in [outlook.besieging[at]] if at in outlook.besieging and at in outlook.lands else outlook.prey(at):
        if view.lands[target].owner in outlook.partners:
            continue
        # The garrison, and the other captains here, keep their part unless the attack needs it.
        spare, most = (outlook.vf(at) - kept(at, target) for kept in (outlook.garrison, outlook.picket))
        for vf in dict.fromkeys(min(free, force) for force in (spare // leaders, spare, most)):
            worth, win = weigh(outlook, captain, target, vf, engines) if vf > 0 else (0.0, 0.0)
            if worth > 0:
                worth -= _exposure(outlook, at, vf, target)
                yield Raid(worth, Attack(captain, target, vf, engines, attack_cards(view, target, win)), win)
                if win >= SAFE and leaders > 1:
                    break


def _exposure(outlook: Outlook, station: str, leaving: int, taken: str | None = None) -> float:
    """What it costs to weaken a territory by so many VF."""
    if station not in outlook.view.lands:
        return 0.0
    held = outlook.vf(station)
    added = outlook.peril(station, held - leaving, taken) - outlook.peril(station, held)
    return _EXPOSURE * added * outlook.stake(station)


def _sieges(outlook: Outlook, captain: str) -> Iterator[Raid]:
    view = outlook.view
    leader = view.captains[captain]
    if leader.at not in outlook.lands or leader.at in outlook.besieging:
        return
    for target in outlook.prey(leader.at):
        land = view.lands[target]
        ends = min(CAMPAIGN.siege.ends, land.army.vf.bit_length())
        possible = land.fortification and target not in view.sieges and followers(view, captain) > land.army.vf
        if possible and ends <= outlook.rounds_left + 1:
            idle = leader.attacks - 1 + (ends - 1) * (leader.level - 1) / 2
            yield Raid(outlook.conquest_worth(target) * _PATIENCE**ends - idle / 2, Besiege(captain, target))


def _most(outlook: Outlook, captain: str) -> int:
    """All that can follow him, but for the picket."""
    at = outlook.view.captains[captain].at
    return max(0, min(followers(outlook.view, captain), outlook.vf(at) - outlook.picket(at)))


def _coast(outlook: Outlook, sea: str) -> list[str]:
    lands, friends = outlook.view.lands, {outlook.seat, *outlook.partners}
    return [place for place in COASTS[sea] if place in lands and lands[place].owner not in friends]


def _best(outlook: Outlook, captain: str, targets: list[str], vf: int, engines: Engines) -> float:
    return max((weigh(outlook, captain, target, vf, engines)[0] for target in targets), default=0.0)
