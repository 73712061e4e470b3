"""Everything there is to know about a match of Galaxy, secrets included."""

from functools import cache

from msgspec import Struct, field

from tavolata.core.game import MatchState
from tavolata.galaxy.actions import Action, Phase, phases_chosen
from tavolata.galaxy.decisions import GalaxyDecision
from tavolata.galaxy.powers import Tableau

CHIPS_PER_PLAYER = 12
HAND_LIMIT = 10
FULL_TABLEAU = 12


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    first_game: bool = False
    """Preset start worlds and hands."""
    advanced: bool = False
    """The two-player game with two action cards a round."""


class Player(Struct, omit_defaults=True):
    tableau: Tableau
    hand: list[str] = []
    goods: dict[str, str] = {}
    """Each world that holds a good, and the face-down card that stands for it."""
    chips: int = 0
    actions: tuple[Action, ...] = ()
    explored: list[str] = []
    placing: str | None = None
    """The card chosen in secret. It stays in the hand until all are revealed."""
    fresh: str | None = None
    """The card placed in this phase, whose powers do not work yet."""
    used: list[str] = []
    """The consume powers used in this phase."""
    refillers: list[str] = []
    made: list[str] = []

    @property
    def working(self) -> Tableau:
        """The cards whose powers work now."""
        if self.fresh not in self.tableau:
            return self.tableau
        place = self.tableau.index(self.fresh)
        return self.tableau[:place] + self.tableau[place + 1 :]


class State(MatchState[GalaxyDecision], kw_only=True):
    options: Options
    players: list[Player]
    deck: list[str]
    """The last card is on top."""
    discard: list[str] = field(default_factory=list)
    pool: int
    """Goes below zero when more VP are earned than it holds."""
    first: int = 0
    """Who draws first when several draw at once."""
    phase: Phase = "setup"
    phases: tuple[Phase, ...] = ()
    revealed: bool = False
    """In Develop and Settle: the cards are face up, and being paid for."""

    def seats(self) -> tuple[int, ...]:
        return _in_turn(self.first, len(self.players))

    def has_bonus(self, seat: int) -> bool:
        return self.phase in phases_chosen(self.players[seat].actions)


@cache
def _in_turn(first: int, count: int) -> tuple[int, ...]:
    return tuple((first + offset) % count for offset in range(count))
