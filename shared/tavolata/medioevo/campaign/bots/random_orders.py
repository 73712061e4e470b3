"""One random order of a Combat turn."""

import random
from collections.abc import Callable

from msgspec.structs import replace

from tavolata.medioevo.armies import Army
from tavolata.medioevo.campaign import answers, queries
from tavolata.medioevo.campaign.changes import engines_of
from tavolata.medioevo.campaign.modules.relics import relic_orders
from tavolata.medioevo.campaign.view import View

_TRIES = 8
_ENDS, _UNDOES, _BETRAYS = 0.1, 0.03, 0.3


def random_order(view: View, rng: random.Random) -> answers.Order:
    """Every order but Undo uses something up, and Undo is rarer than ending, so a turn is short."""
    if (relics := relic_orders(view, view.mine)) and rng.random() < 0.5:
        return rng.choice(relics)
    if rng.random() < _ENDS:
        return answers.EndTurn()
    if view.me.moves and rng.random() < _UNDOES:
        return answers.Undo()
    for invent in rng.choices(_INVENTORS, k=_TRIES):
        order = invent(view, rng)
        if isinstance(order, answers.Strike) and rng.random() < _BETRAYS:
            order = replace(order, betray=True)
        if order and not queries.why_not(view, order):
            return order
    return answers.EndTurn()


def _march(view: View, rng: random.Random) -> answers.Order | None:
    stations = queries.lands_of(view, view.mine) + queries.galleys_of(view, view.mine)
    camps = [view.captains[name].at for name in queries.captains_of(view, view.mine)]
    if not stations:
        return None
    origin = rng.choice(camps if camps and rng.random() < 0.5 else stations)
    if not (places := list(queries.march_destinations(view, origin))):
        return None
    held, captains = queries.station(view, origin), tuple(queries.captains_at(view, origin))
    engines = engines_of(engine for engine in held.engines.pieces() if rng.random() < 0.5)
    vf, pieces = _part_of(view, held.army, rng.randint(0, held.army.vf))
    if captains and view.captains[captains[0]].king and rng.random() < 0.5:
        caravans = tuple(queries.transports_of(view, view.mine, "caravan", origin))
        return answers.RoyalMarch(origin, rng.choice(places), vf, captains[:1], engines, pieces, caravans)
    return answers.March(origin, rng.choice(places), vf, captains[:1], engines, pieces)


def _part_of(view: View, army: Army, most: int) -> tuple[int, Army | None]:
    """The `vf` and the `pieces` of an order."""
    troops = queries.troops_of(view)
    part = troops.most_of(army, most)
    return part.vf, part if troops.by_piece else None


def _sail(view: View, rng: random.Random) -> answers.Order | None:
    galleys = queries.galleys_of(view, view.mine)
    fleet = tuple(rng.sample(galleys, 1)) if galleys else ()
    seas = list(queries.sail_destinations(view, fleet)) if fleet else []
    return answers.Sail(fleet, rng.choice(seas)) if seas else None


def _strike(view: View, rng: random.Random) -> answers.Order | None:
    captains = [name for name in queries.captains_of(view, view.mine) if view.captains[name].attacks]
    captain = rng.choice(captains) if captains else None
    if captain is None or not (targets := queries.attack_targets(view, view.captains[captain].at)):
        return None
    target = rng.choice(targets)
    fortified = view.lands[target].fortification > 0
    if fortified and rng.random() < 0.5:
        return answers.Besiege(captain, target)
    cards = queries.battle_cards(view.me.hand, attacking=True, fortified=fortified)
    played = tuple(card for card in cards if rng.random() < 0.5)[: queries.lt(view, view.mine)]
    attack = queries.suggest_attack(view, captain, target)
    vf, pieces = _part_of(view, queries.following(view, captain), rng.randint((attack.vf + 1) // 2, attack.vf))
    return replace(attack, vf=vf, pieces=pieces, cards=played)


def _sea_attack(view: View, rng: random.Random) -> answers.Order | None:
    targets = queries.sea_targets(view, view.mine)
    return rng.choice(targets) if targets else None


def _forced_march(view: View, rng: random.Random) -> answers.Order | None:
    return answers.PlayCard() if "forced-march" in view.me.hand else None


_INVENTORS: list[Callable[[View, random.Random], answers.Order | None]] = [
    *[_march, _strike] * 3,
    _sail,
    _sea_attack,
    _forced_march,
]
