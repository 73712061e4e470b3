"""Random battles, commanded at random, saved and loaded at every decision."""

import random
from typing import get_args

import msgspec

from tavolata.core.chance import Chance
from tavolata.medioevo.armies import Army, Engines, Fleet
from tavolata.medioevo.battle import Battle, Setup, Side, begin, check_setup, decisions, events, respond
from tavolata.medioevo.battle.outcome import How
from tavolata.medioevo.battle.secrets import random_answer


def random_setup(rng):
    if rng.random() < 0.1:
        return Setup(*(Side(fleet=Fleet(rng.randint(1, 4), rng.randint(0, 3)), commanded=True) for _ in "ad"), "sea")
    armies = [Army(*(rng.choice([0, 0, 1, 3]) for _ in range(4))).plus(rng.choice(["light", "heavy"])) for _ in "ad"]
    sides = [
        Side(army, engines=Engines(rng.randint(0, 3)), reserve=rng.choice([None, Army(1)]), commanded=True)
        for army in armies
    ]
    return Setup(*sides, "hills", rng.choice([0, 0, 1, 3]), rng.choice([(), (1,), (2,), (1, 2)]))


def copied(value, kind):
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=kind)


def played(seed, *, reloading):
    rng, chance, asked = random.Random(seed), Chance.seeded(seed), []
    setup = random_setup(rng)
    check_setup(setup)
    battle, happened = begin(setup, chance)
    while battle.pending:
        if reloading:
            battle, chance = copied(battle, Battle), copied(chance, Chance)
        asked.append(battle.pending[rng.choice(sorted(battle.pending))])
        happened += respond(battle, asked[-1].side, random_answer(asked[-1], rng), chance)
    return happened, asked


def test_saving_and_loading_at_every_decision_changes_nothing_in_any_kind_of_battle():
    kinds, endings = set(), set()
    for seed in range(400):
        happened, asked = played(seed, reloading=False)
        assert played(seed, reloading=True) == (happened, asked)
        assert copied(happened, list[events.BattleEvent]) == happened
        kinds.update(map(type, happened + asked))
        endings.add(happened[-1].outcome.how)
    assert kinds == {*get_args(events.BattleEvent), *get_args(decisions.BattleDecision)}
    assert endings >= set(get_args(How)) - {"nightfall", "both_fell"}


def test_the_events_alone_account_for_every_piece():
    for seed in range(200):
        (began, *happened), _ = played(seed, reloading=False)
        armies = [side.army for side in began.setup.sides]
        for event in happened:
            if isinstance(event, events.Sacrificed):
                armies[event.side] -= Army(light=event.count)
            for hit in event.hits if isinstance(event, events.Losses) else ():
                assert armies[event.side].count(hit.piece) > 0
                armies[event.side] += Army.of(hit.becomes) - Army.of([hit.piece])
            if isinstance(event, events.Stood):
                assert tuple(armies) == event.position.armies
