"""Starting a battle, answering it, and seating it in a match."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from msgspec.structs import replace

from tavolata.core.chance import Chance
from tavolata.core.errors import IllegalAnswer
from tavolata.core.game import MatchState
from tavolata.core.types import Answer
from tavolata.medioevo.battle import land, parley, sea
from tavolata.medioevo.battle.checks import check_setup
from tavolata.medioevo.battle.decisions import BattleAnswer, check_answer
from tavolata.medioevo.battle.events import BattleEvent, Began, Stood
from tavolata.medioevo.battle.outcome import after_blows
from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER, Setup
from tavolata.medioevo.battle.state import Battle, BattleStep, Herald

_STEPS: dict[BattleStep, Callable[[Herald], BattleStep]] = {
    "orders": parley.ask_for_orders,
    "parley": parley.gather_offers,
    "offer": parley.make_offer,
    "reply": parley.hear_reply,
    "flight": parley.declare_flights,
    "engines": land.shoot_engines,
    "volley": land.loose_volley,
    "roll": land.roll,
    "losses": land.take_losses,
    "sea_roll": sea.roll,
    "sinking": sea.sink,
}


def begin(setup: Setup, chance: Chance) -> tuple[Battle, list[BattleEvent]]:
    """Play until a commanded side must answer, or to the end. A territory with no army falls without a roll."""
    battle = Battle(setup, setup.start(), "sea_roll" if setup.at_sea else "orders")
    herald = Herald(battle, chance)
    herald.announce(Began(setup, (setup.uncontested(ATTACKER), setup.uncontested(DEFENDER))))
    herald.announce(Stood(battle.position))
    if outcome := after_blows(setup, battle.position, (False, False)):
        battle.step = herald.end(outcome)
    return battle, _play_on(herald)


def respond(battle: Battle, side: int, answer: Answer, chance: Chance) -> list[BattleEvent]:
    """Play a side's answer, or raise IllegalAnswer before changing anything."""
    if side not in battle.pending:
        raise IllegalAnswer("out_of_turn", "Nothing is being asked of you right now.")
    check_answer(battle.pending[side], answer)
    del battle.pending[side]
    battle.answers[side] = cast(BattleAnswer, answer)
    return _play_on(Herald(battle, chance))


def ask_seats(state: MatchState[Any], battle: Battle, seats: Sequence[int]) -> None:
    """Put the battle's new Decisions to the seats that command its sides."""
    for side, decision in battle.pending.items():
        if seats[side] not in state.pending:
            state.ask(seats[side], replace(decision))


def fight(setup: Setup, seed: int | None = None) -> list[BattleEvent]:
    """Check a Setup and play all of it, with both sides on their standing orders."""
    check_setup(setup)
    attacker, defender = (replace(side, commanded=False) for side in setup.sides)
    _, events = begin(replace(setup, attacker=attacker, defender=defender), Chance.seeded(seed))
    return events


def _play_on(herald: Herald) -> list[BattleEvent]:
    battle = herald.battle
    while not battle.pending and battle.step != "over":
        battle.step = _STEPS[battle.step](herald)
    return herald.events
