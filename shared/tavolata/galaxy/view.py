"""What one seat, or a spectator, may know. A view is built up from nothing, so a new secret stays out by default."""

from msgspec import Struct

from tavolata.core.types import Result
from tavolata.galaxy.actions import Action, Phase
from tavolata.galaxy.powers import Tableau
from tavolata.galaxy.state import Options, State


class PlayerView(Struct):
    tableau: Tableau
    goods: tuple[str, ...]
    hand_size: int
    exploring: int
    chips: int
    actions: tuple[Action, ...]
    """Empty until the action cards are revealed."""
    fresh: str | None
    used: tuple[str, ...]


class View(Struct):
    seat: int | None
    options: Options
    round: int
    phase: Phase
    phases: tuple[Phase, ...]
    players: list[PlayerView]
    deck: int
    discard: int
    pool: int
    waiting: list[int]
    result: Result | None
    hand: tuple[str, ...] = ()
    explored: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    """The seat's own action cards, also before they are revealed."""
    placing: str | None = None

    @property
    def me(self) -> PlayerView:
        assert self.seat is not None, "a spectator has no tableau"
        return self.players[self.seat]


def view_of(state: State, seat: int | None) -> View:
    revealed = state.phase != "choose"
    players = [
        PlayerView(
            player.tableau,
            tuple(player.goods),
            len(player.hand),
            len(player.explored),
            player.chips,
            player.actions if revealed else (),
            player.fresh,
            tuple(player.used),
        )
        for player in state.players
    ]
    view = View(
        seat,
        state.options,
        state.round,
        state.phase,
        state.phases,
        players,
        len(state.deck),
        len(state.discard),
        state.pool,
        sorted(state.pending),
        state.result,
    )
    if seat is not None:
        own = state.players[seat]
        view.hand = tuple(own.hand)
        view.explored = tuple(own.explored)
        view.actions = own.actions
        view.placing = own.placing
    return view
