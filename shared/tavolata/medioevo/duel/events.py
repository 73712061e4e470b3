"""What happens in a duel around its battles. These name seats, where a battle's events name sides."""

from tavolata.core.types import Event, Result
from tavolata.medioevo.battle.events import BattleEvent
from tavolata.medioevo.duel.bouts import Bout, Terms
from tavolata.medioevo.duel.decisions import Levy


class BoutBegan(Event, tag="bout_began"):
    terms: Terms
    duration = 1.5


class Mustered(Event, tag="mustered"):
    """Only its own seat is sent the `levy`."""

    seat: int
    levy: Levy | None = None
    duration = 0.2


class BoutEnded(Event, tag="bout_ended"):
    bout: Bout
    wins: list[int]
    duration = 3.0


class DuelEnded(Event, tag="duel_ended"):
    result: Result


DuelEvent = BoutBegan | Mustered | BoutEnded | DuelEnded | BattleEvent
