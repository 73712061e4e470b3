"""What a captain could strike, from where he stands or after getting somewhere, and what that is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.campaign import holdings, marches
from tavolata.medioevo.campaign.answers import Attack, Besiege, Order, Sail
from tavolata.medioevo.campaign.attacks import followers, truce_holds
from tavolata.medioevo.campaign.bots.normal.cards import attack_cards
from tavolata.medioevo.campaign.bots.normal.evaluation import KING_PO, RELIC_PO, Evaluation
from tavolata.medioevo.campaign.bots.normal.forces import aboard, attack_odds, detach, march, named, spare_army
from tavolata.medioevo.campaign.committed_armies import following
from tavolata.medioevo.campaign.geography import BORDERS, COASTS
from tavolata.medioevo.campaign.modules.king import most_escort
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
    """The order is the raid's first step."""
    win: float = 1.0


def best_raid(outlook: Evaluation, captains: list[str]) -> Raid | None:
    """Those that need a march or a voyage are weighed only if none that is at hand is safe and rich."""
    found = [raid for name in captains for raid in (*_attacks(outlook, name), *sieges(outlook, name))]
    if not any(raid.win >= SAFE and raid.worth >= NUMBERS.honour.conquest for raid in found):
        found += [raid for name in captains for raid in _expeditions(outlook, name)]
    return max(found, key=lambda raid: raid.worth, default=None)


def _expeditions(outlook: Evaluation, captain: str) -> Iterator[Raid]:
    view = outlook.view
    at = view.captains[captain].at
    if at in outlook.besieging:
        return
    held = holdings.station(view, at)
    kept = outlook.garrison(at) if at == view.players[outlook.seat].capital else outlook.picket(at)
    force, engines = detach(outlook, following(view, captain), held.army.vf - kept), held.engines
    cost = _MARCH + max(0.0, _exposure(outlook, at, force.vf))
    if at in view.galleys:
        for sea in marches.sail_destinations(view, [at]):
            yield Raid(_best(outlook, captain, _coast(outlook, sea), force, engines), Sail((at,), sea))
    can_march = marches.marches_left(view, outlook.seat) > 0
    royal = view.captains[captain].king and not view.turns[outlook.seat].royal_march and at in view.lands
    if not can_march and royal:
        force = detach(outlook, force, most_escort(view, outlook.seat))
    for camp in marches.march_destinations(view, at) if can_march or royal else ():
        if camp in view.lands:
            joined = force if holdings.captains_at(view, camp) else force + spare_army(outlook, camp)
            worth = _best(outlook, captain, outlook.prey(camp), joined, engines)
            yield Raid(worth - cost, march(outlook, at, camp, force, (captain,), engines))
        elif can_march:
            boarding = aboard(outlook, force, camp)
            seas = [view.galleys[camp].at, *marches.sail_destinations(view, [camp])]
            shores = [place for sea in seas for place in _coast(outlook, sea)]
            worth = _best(outlook, captain, shores, boarding, Engines())
            yield Raid(worth - cost - _MARCH, march(outlook, at, camp, boarding, (captain,)))


def weigh(outlook: Evaluation, captain: str, target: str, army: Army, engines: Engines) -> tuple[float, float]:
    """The worth of an attack, which is none at poor odds, and the chance of winning it."""
    view = outlook.view
    leader, odds = view.captains[captain], attack_odds(outlook, captain, target, army, engines)
    if odds.win < _LEAST_ODDS:
        return 0.0, odds.win
    level = _LEVEL * outlook.rounds_left
    gain = outlook.conquest_worth(target) + level * (leader.level < CAMPAIGN.captains.highest_level)
    if leader.attacks > 1:
        gain += _ONWARD * sum(
            view.lands[place].owner != outlook.seat for place in BORDERS[target] if place in view.lands
        )
    loss = NUMBERS.honour.defeat + level * leader.level + KING_PO * leader.king + RELIC_PO * leader.relics
    left = max(1, round(army.vf - odds.losses))
    # A captain with attacks to spare can go on, but only by leaving this conquest thinly held.
    exposed = outlook.stake(target) + (loss + left * outlook.vf_worth) / leader.attacks
    gain -= _RIPOSTE * outlook.peril(target, left) * exposed
    return odds.win * gain - odds.defeat * loss - odds.losses * outlook.vf_worth, odds.win


def _attacks(outlook: Evaluation, captain: str) -> Iterator[Raid]:
    view = outlook.view
    at = view.captains[captain].at
    engines, free = holdings.station(view, at).engines, following(view, captain)
    leaders = sum(view.captains[name].attacks > 0 for name in holdings.captains_at(view, at))
    # A besieger keeps to his siege, unless he is besieged himself.
    for target in [outlook.besieging[at]] if at in outlook.besieging and at in outlook.lands else outlook.prey(at):
        if view.lands[target].owner in outlook.partners:
            continue
        # The garrison, and the other captains here, keep their part unless the attack needs it.
        spare, most = (outlook.vf(at) - kept(at, target) for kept in (outlook.garrison, outlook.picket))
        for army in dict.fromkeys(detach(outlook, free, vf) for vf in (spare // leaders, spare, most)):
            worth, win = weigh(outlook, captain, target, army, engines) if army.size else (0.0, 0.0)
            if worth > 0:
                cards = attack_cards(view, target, win)
                attack = Attack(captain, target, army.vf, engines, cards, pieces=named(outlook, army))
                yield Raid(worth - _exposure(outlook, at, army.vf, target), attack, win)
                if win >= SAFE and leaders > 1:
                    break


def _exposure(outlook: Evaluation, station: str, leaving: int, taken: str | None = None) -> float:
    """What it costs to weaken a territory by so many VF."""
    if station not in outlook.view.lands:
        return 0.0
    held = outlook.vf(station)
    added = outlook.peril(station, held - leaving, taken) - outlook.peril(station, held)
    # A King who stands there is most likely the one who is leaving.
    return _EXPOSURE * added * (outlook.stake(station) - KING_PO * (station in outlook.thrones))


def sieges(outlook: Evaluation, captain: str) -> Iterator[Raid]:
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


def _coast(outlook: Evaluation, sea: str) -> list[str]:
    lands, friends = outlook.view.lands, {outlook.seat, *outlook.partners}
    if truce_holds(outlook.view):
        friends.update(holdings.survivors(outlook.view))
    return [place for place in COASTS[sea] if place in lands and lands[place].owner not in friends]


def _best(outlook: Evaluation, captain: str, targets: list[str], army: Army, engines: Engines) -> float:
    return max((weigh(outlook, captain, target, army, engines)[0] for target in targets if army.size), default=0.0)
