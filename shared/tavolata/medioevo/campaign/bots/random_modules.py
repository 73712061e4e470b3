"""Random answers that only a module allows. With that module off, each is empty."""

import random

from msgspec.structs import replace

from tavolata.medioevo.armies import Army
from tavolata.medioevo.battle.setup import RETREAT, StandingOrders
from tavolata.medioevo.campaign import answers, queries
from tavolata.medioevo.campaign.decisions import ChooseReturn
from tavolata.medioevo.campaign.modules.comeback import connected
from tavolata.medioevo.campaign.modules.pirates import least_bribe, pirate_destinations
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import FLIGHTS, PIECES

_STAYS_OUT, _BRIBES = 0.15, 0.3
_TRIES = 4


def standing_orders(view: View, rng: random.Random) -> answers.SetStanding | None:
    """At most once, since they leave the Decision open."""
    if RETREAT not in view.options.modules or view.me.standing != answers.Standing() or rng.random() < 0.5:
        return None
    flee, truce, surrender = (rng.randint(1, 40) for _ in range(3))
    orders = StandingOrders(rng.random() < 0.5, flee, rng.choice(FLIGHTS), truce, surrender, rng.randint(60, 100))
    return answers.SetStanding(answers.Standing(rng.random() < 0.5, battle=orders, barbarians=rng.random() < 0.5))


def with_pieces(view: View, draft: answers.CouncilDraft, rng: random.Random) -> answers.CouncilDraft:
    """The draft with a few upgrades and named recruits."""
    lands = queries.free_lands(view, view.mine)
    for _ in range(_TRIES if lands and queries.troops_of(view).by_piece else 0):
        place, (piece, dearer) = rng.choice(lands), sorted(rng.sample(PIECES, 2), key=PIECES.index)
        upgraded = replace(draft, upgrades=(*draft.upgrades, answers.Upgrade(place, piece, dearer)))
        recruited = replace(draft, pieces={**draft.pieces, place: Army.of([piece])})
        if not queries.why_not(view, wish := rng.choice([upgraded, recruited])):
            draft = wish
    return draft


def ransoms(view: View, rng: random.Random) -> tuple[answers.Ransom, ...]:
    own = [held for held in view.prisoners if held.seat == view.mine and rng.random() < 0.5]
    return tuple(answers.Ransom(held.keeper, rng.randint(1, held.vf)) for held in own)


def bribes(view: View, rng: random.Random) -> tuple[answers.Bribe, ...]:
    return tuple(
        answers.Bribe(sea, rng.choice(zones), least_bribe(view, sea) + rng.randint(0, 10))
        for sea in view.pirates
        if rng.random() < _BRIBES and (zones := list(pirate_destinations(view, sea)))
    )


def comeback(asked: ChooseReturn, rng: random.Random) -> answers.Return:
    if rng.random() < _STAYS_OUT:
        return answers.Return()
    taken = rng.choice(asked.kingdoms) if asked.kingdoms else ()
    for place in rng.sample(asked.lands, len(asked.lands)):
        if len(taken) < asked.most and connected((*taken, place)):
            taken = (*taken, place)
    return answers.Return(taken, rng.choice(taken))
