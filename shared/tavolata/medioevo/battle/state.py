"""A battle in progress as plain data, and the herald through whom its steps ask and announce."""

from dataclasses import dataclass, field
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tavolata.core.chance import Chance
from tavolata.medioevo.armies import Army
from tavolata.medioevo.battle.decisions import BattleAnswer, BattleDecision, Offer, Orders
from tavolata.medioevo.battle.events import BattleEvent, Ended
from tavolata.medioevo.battle.outcome import Outcome
from tavolata.medioevo.battle.setup import Position, Setup, with_side
from tavolata.medioevo.battle.standing import sensible
from tavolata.medioevo.battle.wounds import Ranks
from tavolata.medioevo.numbers import Flight

A = TypeVar("A", bound=BattleAnswer)

BattleStep = Literal[
    "orders", "parley", "offer", "reply", "flight", "engines", "volley", "roll", "losses", "sea_roll", "sinking", "over"
]


class Battle(Struct):
    """`answers` and `orders` are secret. Everything else may be shown to anyone."""

    setup: Setup
    position: Position
    step: BattleStep
    """What runs once nothing is `pending`."""
    pending: dict[int, BattleDecision] = {}
    answers: dict[int, BattleAnswer] = {}
    """Those that the next step will read."""
    orders: tuple[Orders, Orders] = (Orders(), Orders())
    """For the coming roll."""
    offers: list[tuple[int, Offer]] = []
    """Those still to be answered, each with the side that makes it."""
    refused: tuple[tuple[Offer, ...], tuple[Offer, ...]] = ((), ())
    flights: tuple[Flight | None, Flight | None] = (None, None)
    damage: tuple[int, int] = (0, 0)
    """What each side has yet to take."""
    outcome: Outcome | None = None

    def ranks(self, side: int) -> Ranks:
        army = self.position.armies[side]
        return Ranks(army, self.setup.sides[side].reserve_beside(army))


@dataclass
class Herald:
    battle: Battle
    chance: Chance
    events: list[BattleEvent] = field(default_factory=list)

    def announce(self, event: BattleEvent) -> None:
        self.events.append(event)

    def ask(self, decision: BattleDecision, *, choice: bool = True) -> None:
        """Standing orders answer at once for a side that nobody commands, and wherever there is no real choice."""
        battle = self.battle
        if choice and battle.setup.sides[decision.side].commanded:
            battle.pending[decision.side] = decision
        else:
            battle.answers[decision.side] = sensible(battle.setup, battle.position, decision)

    def answer_of(self, side: int, kind: type[A]) -> A:
        answer = self.battle.answers.pop(side)
        assert isinstance(answer, kind)
        return answer

    def set_army(self, side: int, army: Army) -> None:
        position = self.battle.position
        self.battle.position = replace(position, armies=with_side(position.armies, side, army))

    def end(self, outcome: Outcome) -> BattleStep:
        self.battle.outcome = outcome
        self.announce(Ended(outcome))
        return "over"
