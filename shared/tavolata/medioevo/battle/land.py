"""The steps of a fight on land: engines, the volley, the roll, and the losses that each of them causes."""

from msgspec.structs import replace

from tavolata.medioevo.battle import events
from tavolata.medioevo.battle.cards import after_ambush, second_wind, spend
from tavolata.medioevo.battle.clash import Stance, stances_on_land
from tavolata.medioevo.battle.decisions import AssignDamage, Casualties
from tavolata.medioevo.battle.outcome import after_blows
from tavolata.medioevo.battle.setup import ATTACKER, COMBAT, DEFENDER, SIDES, with_side
from tavolata.medioevo.battle.shooting import SHOT_DIE, batter, engine_needs, volley_needs
from tavolata.medioevo.battle.standing import sensible_casualties
from tavolata.medioevo.battle.state import Battle, BattleStep, Herald
from tavolata.medioevo.battle.terrain import fighting_vf
from tavolata.medioevo.battle.wounds import lose_vf


def shoot_engines(herald: Herald) -> BattleStep:
    battle = herald.battle
    walls, shots = battle.position.walls, []
    for engine in battle.setup.attacker.engines.pieces():
        face, needs = herald.chance.roll(SHOT_DIE), engine_needs(engine)
        walls, damage = batter(walls, int(face >= needs))
        shots.append(events.Shot(engine, face, needs, face >= needs, walls, damage))
    battle.position = replace(battle.position, walls=walls)
    herald.announce(events.EnginesShot(tuple(shots)))
    return _deal(herald, (0, sum(shot.damage for shot in shots)))


def loose_volley(herald: Herald) -> BattleStep:
    battle = herald.battle
    side = battle.setup.volleying()
    assert side is not None
    needs = volley_needs(battle.setup, side)
    faces = tuple(herald.chance.roll(SHOT_DIE) for _ in range(battle.position.armies[side].archer))
    hits = sum(face >= needs for face in faces)
    herald.announce(events.Volley(side, faces, needs, hits))
    return _deal(herald, with_side((0, 0), 1 - side, hits))


def roll(herald: Herald) -> BattleStep:
    battle = herald.battle
    sacrificed = battle.orders[ATTACKER].sacrifice, battle.orders[DEFENDER].sacrifice
    for side, count in enumerate(sacrificed):
        if count:
            herald.set_army(side, battle.position.armies[side].plus("light", -count))
            herald.announce(events.Sacrificed(side, count, battle.position.armies[side]))
    position = battle.position
    attack, defence = stances_on_land(
        battle.setup, position.armies, position.walls, sacrificed, battle.flights, position.cards
    )
    strengths = fighting_vf(battle.setup, position.armies[0]), fighting_vf(battle.setup, position.armies[1])
    herald.announce(events.RoundBegan(position.round + 1, (attack.die, defence.die), strengths, attack.scale))
    rolls, higher = throw(herald, attack, defence)
    lead = rolls[ATTACKER].total - rolls[DEFENDER].total
    blows = attack.blow(lead), defence.blow(-lead)
    damage = blows[DEFENDER].points, blows[ATTACKER].points
    decisive = any(battle.flights) or any(_destroys(battle, side, damage[side]) for side in SIDES)
    herald.announce(events.Rolled(rolls, higher, decisive))
    herald.announce(events.Damage(blows))
    return _deal(herald, damage)


def throw(herald: Herald, attack: Stance, defence: Stance) -> tuple[tuple[events.Roll, events.Roll], int | None]:
    """Both sides' rolls, and the side with the higher total."""

    def rolled(side: int, first_face: int = 0) -> events.Roll:
        stance = attack if side == ATTACKER else defence
        face = herald.chance.roll(stance.die.sides, "attacker" if side == ATTACKER else "defender")
        return events.Roll(stance.die.sides, face, stance.modifiers, face + stance.bonus, first_face)

    cards, dice = after_ambush(herald.battle.position.cards), (attack.die.sides, defence.die.sides)
    rolls = rolled(ATTACKER), rolled(DEFENDER)
    while (side := second_wind(cards, dice, (rolls[0].face, rolls[1].face), attack.bonus - defence.bonus)) is not None:
        cards = spend(cards, side, "second-wind")
        rolls = with_side(rolls, side, rolled(side, rolls[side].face))
    herald.battle.position = replace(herald.battle.position, cards=cards)
    first, second = rolls
    return (first, second), None if first.total == second.total else int(second.total > first.total)


def take_losses(herald: Herald) -> BattleStep:
    battle = herald.battle
    setup, stage = battle.setup, battle.position.stage
    for side, points in enumerate(battle.damage):
        if not points:
            continue
        if COMBAT in setup.modules:
            hits, army = battle.ranks(side).take(herald.answer_of(side, Casualties).pieces)
        else:
            hits, army = lose_vf(battle.position.armies[side], points)
        herald.set_army(side, army)
        herald.announce(events.Losses(side, "roll" if stage == "rounds" else stage, points, hits, army))
    battle.damage = (0, 0)
    rolled = stage == "rounds"
    battle.position = replace(battle.position, stage=setup.stage_after(stage), round=battle.position.round + rolled)
    herald.announce(events.Stood(battle.position))
    fleeing = rolled and bool(battle.flights[ATTACKER]), rolled and bool(battle.flights[DEFENDER])
    if outcome := after_blows(setup, battle.position, fleeing):
        return herald.end(outcome)
    return "volley" if battle.position.stage == "volley" else "orders"


def _deal(herald: Herald, damage: tuple[int, int]) -> BattleStep:
    battle = herald.battle
    battle.damage = damage
    for side, points in enumerate(damage):
        if points and COMBAT in battle.setup.modules:
            ranks = battle.ranks(side)
            choice = battle.setup.sides[side].commanded and ranks.has_choice(points)
            herald.ask(AssignDamage(side, points, ranks), choice=choice)
    return "losses"


def _destroys(battle: Battle, side: int, points: int) -> bool:
    if COMBAT not in battle.setup.modules:
        return points >= battle.position.armies[side].vf
    ranks = battle.ranks(side)
    _, left = ranks.take(sensible_casualties(battle.setup, side, ranks, points))
    return not left.size
