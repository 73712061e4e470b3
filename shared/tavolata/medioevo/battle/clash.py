"""One roll: the dice, what is added to them, and the damage that follows. Battles and odds both use this."""

from typing import Literal

from msgspec import Struct

from tavolata.medioevo.armies import Army, Fleet
from tavolata.medioevo.battle.setup import COMBAT, DEFENDER, SIDES, BattleCards, Setup
from tavolata.medioevo.battle.terrain import fighting_vf
from tavolata.medioevo.numbers import NUMBERS, Flight

Reason = Literal["fortification", "king", "bonus", "sacrifice", "flight", "lt", "ambush", "stand_fast", "shipwrights"]
DieReason = Literal["usual", "stronger", "overwhelming", "no_galley", "more_galleys", "many_more_galleys"]

LARGEST_DIE = 10


class Die(Struct, frozen=True):
    sides: int
    why: DieReason


class Modifier(Struct, frozen=True):
    reason: Reason
    amount: int


class Blow(Struct, frozen=True):
    """How one side's damage is worked out: `base`, at most `cap`, plus `knights`, less the enemy's `heavy`."""

    difference: int
    """The difference is the side's total less the enemy's."""
    scale: int
    base: int
    """Difference times scale for the higher total, the scale on a tie but against Tactics, and else none."""
    cap: int
    knights: int
    heavy: int
    points: int


class Stance(Struct, frozen=True):
    """What a side brings to one roll, counted at its start."""

    die: Die
    modifiers: tuple[Modifier, ...]
    scale: int = 0
    cap: int = 0
    knights: int = 0
    enemy_heavy: int = 0
    enemy_tactics: bool = False

    @property
    def bonus(self) -> int:
        return sum(modifier.amount for modifier in self.modifiers)

    def blow(self, difference: int) -> Blow:
        tie = 0 if self.enemy_tactics else self.scale
        base = difference * self.scale if difference > 0 else tie if difference == 0 else 0
        points = (base if base < self.cap else self.cap) + self.knights - self.enemy_heavy
        return Blow(difference, self.scale, base, self.cap, self.knights, self.enemy_heavy, points if points > 0 else 0)


def die_on_land(vf: int, enemy_vf: int) -> Die:
    if vf >= NUMBERS.battle.d10_ratio * enemy_vf:
        return Die(10, "overwhelming")
    return Die(8, "stronger") if vf >= NUMBERS.battle.d8_ratio * enemy_vf else Die(6, "usual")


def die_at_sea(galleys: int, enemy_galleys: int) -> Die:
    if not galleys:
        return Die(4, "no_galley")
    if galleys >= NUMBERS.sea.d10_ratio * max(enemy_galleys, 1):
        return Die(10, "many_more_galleys")
    return Die(8, "more_galleys") if galleys > enemy_galleys else Die(6, "usual")


def hit_points(setup: Setup, army: Army) -> int:
    return army.hits if COMBAT in setup.modules else army.vf


def scale_of(setup: Setup, army: Army, enemy: Army) -> int:
    return 1 + min(hit_points(setup, army), hit_points(setup, enemy)) // NUMBERS.battle.hit_points_per_scale


def most_sacrificed(setup: Setup, side: int, army: Army) -> int:
    if "light" not in setup.uncontested(side) or setup.sides[side].barbarian:
        return 0
    return min(army.light, army.size - 1)


def stances_on_land(
    setup: Setup,
    armies: tuple[Army, Army],
    walls: int,
    sacrificed: tuple[int, int] = (0, 0),
    flights: tuple[Flight | None, Flight | None] = (None, None),
    cards: BattleCards = ((), ()),
) -> list[Stance]:
    """Both sides' stances. `armies` are without the pieces just sacrificed."""
    scale = scale_of(setup, *armies)
    vf = [fighting_vf(setup, army) for army in armies]
    uncontested = [setup.uncontested(side) for side in SIDES]
    stances = []
    for side, own in enumerate(setup.sides):
        enemy, flight = 1 - side, flights[side]
        modifiers = _modifiers(
            ("fortification", walls if side == DEFENDER else 0),
            ("king", NUMBERS.battle.king_bonus if own.king else 0),
            ("bonus", own.bonus),
            ("ambush", NUMBERS.battle.ambush_bonus if "ambush" in cards[side] else 0),
            ("stand_fast", NUMBERS.battle.stand_fast_bonus if side == DEFENDER and "stand-fast" in cards[side] else 0),
            ("sacrifice", sacrificed[side]),
            ("flight", NUMBERS.retreat.flight[flight] if flight else 0),
        )
        die = die_on_land(vf[side], vf[enemy])
        if flight == "headlong":
            stances.append(Stance(die, modifiers, scale))
            continue
        knights = armies[side].knight if "knight" in uncontested[side] and not setup.assault else 0
        heavy = armies[enemy].heavy if "heavy" in uncontested[enemy] else 0
        stances.append(Stance(die, modifiers, scale, vf[side], knights, heavy, setup.sides[enemy].tactics))
    return stances


def stances_at_sea(setup: Setup, fleets: tuple[Fleet, Fleet]) -> list[Stance]:
    return [
        Stance(
            die_at_sea(fleets[side].galley, fleets[1 - side].galley),
            _modifiers(
                ("lt", own.lt if fleets[side].galley else 0),
                ("shipwrights", NUMBERS.sea.shipwrights_bonus * own.shipwrights),
                ("bonus", own.bonus),
            ),
        )
        for side, own in enumerate(setup.sides)
    ]


def _modifiers(*amounts: tuple[Reason, int]) -> tuple[Modifier, ...]:
    return tuple([Modifier(reason, amount) for reason, amount in amounts if amount])
