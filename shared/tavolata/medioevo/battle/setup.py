"""A battle before the first die, and where it stands later. Side 0 attacks and side 1 defends."""

from functools import lru_cache
from typing import Literal, TypeVar, get_args

from msgspec import Struct

from tavolata.medioevo.armies import PIECE_LIMITS, Army, Engines, Fleet
from tavolata.medioevo.numbers import NUMBERS, PIECES, BattleCard, Flight, Piece, Terrain

T = TypeVar("T")

ATTACKER, DEFENDER = SIDES = (0, 1)
COMBAT, RETREAT, KING, TERRAIN = MODULES = (1, 2, 7, 9)

Ground = Literal[Terrain, "sea"]
GROUNDS: tuple[Ground, ...] = get_args(Ground)
Stage = Literal["engines", "volley", "rounds"]
Flights = tuple[Flight | None, Flight | None]
"""Those declared, by side."""
BattleCards = tuple[tuple[BattleCard, ...], tuple[BattleCard, ...]]


class StandingOrders(Struct, frozen=True):
    """How a side answers when nobody commands it. The thresholds are its percentage of all the VF on the field.

    The defaults fight to the end.
    """

    sacrifice: bool = True
    flee_below: int = 0
    flight: Flight = "headlong"
    truce_below: int = 0
    """Below this chance the side offers a truce, and accepts one."""
    surrender_below: int = 0
    """Below this chance the side asks to surrender, and accepts when that is granted."""
    mercy_above: int = 100
    """Above this chance the side grants an honourable surrender unasked."""
    merciful: bool = True
    """A merciful side agrees when the enemy asks to surrender."""


class Side(Struct, frozen=True):
    army: Army = Army()
    fleet: Fleet = Fleet()
    """At sea, in place of the army."""
    engines: Engines = Engines()
    king: bool = False
    bonus: int = 0
    lt: int = 1
    reserve: Army | None = None
    """The owner's pieces that are not on the map. None: all that he owns but this army."""
    way_out: bool = True
    barbarian: bool = False
    commanded: bool = False
    """Asked roll by roll, instead of following `orders`."""
    orders: StandingOrders = StandingOrders()
    cards: tuple[BattleCard, ...] = ()
    tactics: bool = False
    """A tie deals it no damage. Uncontested knights still do."""
    shipwrights: bool = False

    def reserve_beside(self, army: Army) -> Army | None:
        """The reserve once the army has come to this, since every piece lost returns to it. None has no limit."""
        if self.barbarian:
            return None
        return (PIECE_LIMITS if self.reserve is None else self.reserve + self.army) - army


class Position(Struct, frozen=True, gc=False):
    """All that the odds need besides the Setup."""

    armies: tuple[Army, Army]
    fleets: tuple[Fleet, Fleet]
    walls: int
    """What is left of the fortification's bonus."""
    stage: Stage = "rounds"
    """What comes next."""
    round: int = 0
    """How many rounds have been fought."""
    cards: BattleCards = ((), ())
    """Each side's battle cards that are not spent."""

    def strength(self, side: int) -> int:
        """VF on land, ships at sea."""
        return self.armies[side].vf + self.fleets[side].size


class Setup(Struct, frozen=True):
    attacker: Side
    defender: Side
    ground: Ground = "plains"
    fortification: int = 0
    modules: tuple[int, ...] = ()

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.attacker, self.defender

    @property
    def at_sea(self) -> bool:
        return self.ground == "sea"

    @property
    def assault(self) -> bool:
        return self.fortification > 0

    def uncontested(self, side: int) -> tuple[Piece, ...]:
        """Under module 1, the types of piece that only this side had when the battle started."""
        if COMBAT not in self.modules:
            return ()
        return _only_in(self.sides[side].army, self.sides[1 - side].army)

    def start(self) -> Position:
        attacker, defender = self.sides
        stage: Stage = "engines" if self.assault and attacker.engines.size else self.stage_after("engines")
        walls = max(0, self.fortification - NUMBERS.battle.sappers_walls * ("sappers" in attacker.cards))
        armies, fleets = (attacker.army, defender.army), (attacker.fleet, defender.fleet)
        if TERRAIN in self.modules and COMBAT not in self.modules:
            # So that the pieces on the field are the ones that the ground acts on.
            armies = Army.change(attacker.army.vf), Army.change(defender.army.vf)
        return Position(armies, fleets, walls, stage, cards=(attacker.cards, defender.cards))

    def stage_after(self, stage: Stage) -> Stage:
        return "volley" if stage == "engines" and self.volleying() is not None else "rounds"

    def volleying(self) -> int | None:
        """The side whose archers are uncontested."""
        return next((side for side in SIDES if "archer" in self.uncontested(side)), None)


@lru_cache(maxsize=16)
def _only_in(army: Army, enemy: Army) -> tuple[Piece, ...]:
    return tuple(piece for piece in PIECES if army.count(piece) and not enemy.count(piece))


def with_side(pair: tuple[T, T], side: int, value: T) -> tuple[T, T]:
    return (value, pair[1]) if side == ATTACKER else (pair[0], value)
