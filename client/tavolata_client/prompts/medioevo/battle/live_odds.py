"""A battle's odds are reckoned in slices, and once for all who want the same ones at the same time."""

from weakref import WeakValueDictionary

from tavolata.medioevo.battle import Odds, Position, Setup, reckon
from tavolata.medioevo.battle.forecast import Sacrifices
from tavolata.medioevo.battle.setup import Flights
from tavolata_client.prompts.slow_work import SlowWork

LiveOdds = SlowWork[Odds]
_in_use: WeakValueDictionary[tuple[Setup, Position, Sacrifices | None, Flights], LiveOdds] = WeakValueDictionary()


def live_odds(
    setup: Setup,
    position: Position | None = None,
    sacrifices: Sacrifices | None = None,
    flights: Flights = (None, None),
) -> LiveOdds:
    question = setup, position or setup.start(), sacrifices, flights
    return _in_use.setdefault(question, SlowWork(reckon(*question)))
