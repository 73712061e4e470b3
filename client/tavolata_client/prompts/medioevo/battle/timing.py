"""The window takes this long over each event of a battle, and a phone waits as long before it tells the event."""

from tavolata.medioevo.battle import Setup
from tavolata.medioevo.battle import events as ev
from tavolata_client.prompts.medioevo.battle.ground_words import effects_on

MARCH_SECONDS = 3.2
GROUND_EARLY, TELLING_SECONDS = 0.8, 3.0
"""The ground's effects are told for this long, starting a little before the march ends."""
ARROW_FLIGHT = 0.8
ENGINE_TURN = 0.5
CHARGE_SECONDS = 0.6
MODIFIER_SECONDS = 0.5
AGAIN_AFTER = ev.TUMBLE_SECONDS + 1.2
SLOW_FROM, SLOWNESS = 0.55, 0.4
"""A deciding roll runs at this speed from this moment until its dice stop."""
ENDING_SECONDS = 2.4
BOUT_RESULT_SECONDS = 6.0


def battle_seconds(event: ev.BattleEvent) -> float:
    """The window skips the Stood that opens a battle, which leaves a phone a little behind it and never ahead."""
    match event:
        case ev.Began(setup=setup):
            return MARCH_SECONDS + (TELLING_SECONDS - GROUND_EARLY) * _ground_matters(setup)
        case ev.Stood():
            return 1.4
        case ev.EnginesShot():
            return ev.TUMBLE_SECONDS + len(event.shots) * ENGINE_TURN + 1.2
        case ev.Volley():
            return ev.TUMBLE_SECONDS + ARROW_FLIGHT + (0.3 if event.hits else 0.9)
        case ev.Sacrificed():
            return 2.0
        case ev.Rolled():
            slowed = 0.2 + (ev.TUMBLE_SECONDS - SLOW_FROM) * (1 / SLOWNESS - 1)
            return settling_seconds(event) + 0.5 + slowed * event.decisive
        case ev.Damage():
            return CHARGE_SECONDS + 0.3 if any(blow.points for blow in event.blows) else 2.4
        case ev.Losses():
            return len(event.hits) * wound_seconds(event) + 0.5
        case ev.ShipLost():
            return 2.4
        case ev.Ended():
            return ENDING_SECONDS + 0.5
    return event.duration + 0.6 * (not isinstance(event, ev.RoundBegan))


def settling_seconds(event: ev.Rolled) -> float:
    """Return how long it takes for every die to rest and every modifier to be added."""
    thrown_again = sum(bool(roll.first_face) for roll in event.rolls)
    modifiers = sum(len(roll.modifiers) for roll in event.rolls)
    return AGAIN_AFTER * thrown_again + ev.TUMBLE_SECONDS + MODIFIER_SECONDS * modifiers + 0.3


def wound_seconds(event: ev.Losses) -> float:
    return min(0.16, 0.9 / max(1, len(event.hits)))


def _ground_matters(setup: Setup) -> bool:
    return any(effects_on(setup, side.army) for side in setup.sides)
