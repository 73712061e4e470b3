"""The steps of a fight at sea: a roll, until it is not a tie, and the ship that the loser gives up."""

from msgspec.structs import replace

from tavolata.medioevo.battle import events
from tavolata.medioevo.battle.clash import stances_at_sea
from tavolata.medioevo.battle.decisions import GiveUpShip, Scuttle
from tavolata.medioevo.battle.land import throw
from tavolata.medioevo.battle.outcome import after_blows
from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER, with_side
from tavolata.medioevo.battle.state import BattleStep, Herald
from tavolata.medioevo.numbers import SHIPS


def roll(herald: Herald) -> BattleStep:
    battle = herald.battle
    fleets = battle.position.fleets
    attack, defence = stances_at_sea(battle.setup, fleets)
    galleys = fleets[ATTACKER].galley, fleets[DEFENDER].galley
    herald.announce(events.RoundBegan(battle.position.round + 1, (attack.die, defence.die), galleys, 0))
    higher = None
    while higher is None:
        rolls, higher = throw(herald, attack, defence)
        herald.announce(events.Rolled(rolls, higher, higher is not None and fleets[1 - higher].size == 1))
    loser = 1 - higher
    battle.damage = with_side((0, 0), loser, 1)
    ships = tuple(ship for ship in SHIPS if fleets[loser].count(ship))
    herald.ask(GiveUpShip(loser, ships), choice=len(ships) > 1)
    return "sinking"


def sink(herald: Herald) -> BattleStep:
    battle = herald.battle
    position, side = battle.position, battle.damage.index(1)
    ship = herald.answer_of(side, Scuttle).ship
    fleet = position.fleets[side].plus(ship, -1)
    battle.damage = (0, 0)
    battle.position = replace(position, fleets=with_side(position.fleets, side, fleet), round=position.round + 1)
    herald.announce(events.ShipLost(side, ship, fleet))
    herald.announce(events.Stood(battle.position))
    outcome = after_blows(battle.setup, battle.position, (False, False))
    return herald.end(outcome) if outcome else "sea_roll"
