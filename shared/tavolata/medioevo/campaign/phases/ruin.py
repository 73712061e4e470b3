"""Losses: pieces that leave the map, land that goes wild, sieges that lift, and players who are out."""

from tavolata.medioevo.armies import Army
from tavolata.medioevo.campaign import changes, holdings
from tavolata.medioevo.campaign.board import Turn
from tavolata.medioevo.campaign.events import Eliminated, LandChanged, Misfortune, PactEnded, PieceLost, SiegeLifted
from tavolata.medioevo.campaign.geography import nearest
from tavolata.medioevo.campaign.modules import modules_of
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.phases.scoring import finish
from tavolata.medioevo.campaign.state import Play, Screen


def remove_piece(play: Play, name: str, becomes: str | None = None) -> None:
    board = play.board
    piece = board.captains.pop(name, None) or board.galleys.pop(name, None) or board.transports.pop(name)
    screen = play.state.screens[piece.seat]
    screen.routes = {transport: route for transport, route in screen.routes.items() if transport != name}
    play.announce(PieceLost(piece.seat, name, piece.at, becomes))


def turn_barbarian(play: Play, place: str, vf: int, cause: Misfortune) -> None:
    """Its buildings stay, its engines are lost, and its captains go to their owner's nearest territory."""
    board, before = play.board, play.board.lands[place]
    changes.change_land(board, place, owner=None, army=Army.change(vf), engines=changes.NO_ENGINES)
    play.announce(LandChanged(place, cause, vf - before.army.vf, board.lands[place]))
    for name in holdings.captains_at(board, place):
        if refuges := holdings.lands_of(board, before.owner):
            changes.change_captain(board, name, at=nearest(place, refuges))
        else:
            remove_piece(play, name)


def review_sieges(play: Play) -> None:
    board = play.board
    for place, siege in list(board.sieges.items()):
        camp, land = board.lands[siege.origin], board.lands[place]
        manned = camp.owner == siege.seat and camp.army.vf >= max(1, land.army.vf)
        at_war = land.owner == siege.against and not holdings.pacts_between(board, siege.seat, land.owner)
        if not (manned and at_war and land.fortification and holdings.captains_at(board, siege.origin)):
            del board.sieges[place]
            play.announce(SiegeLifted(place))


def take_stock(play: Play, fought: tuple[int | None, int | None] = (None, None), *, at_end: bool = False) -> None:
    """Eliminate those with no army, or at End with no territory, and see whether one player is left."""
    board, before = play.board, holdings.survivors(play.board)
    for seat in before:
        if not holdings.total_vf(board, seat) or (at_end and not holdings.lands_of(board, seat)):
            _eliminate(play, seat, fought[1 - fought.index(seat)] if seat in fought else None)
    review_sieges(play)
    if len(left := holdings.survivors(board)) < 2 and not play.state.result:
        finish(play, left or before, "survivor")


def _eliminate(play: Play, seat: int, by: int | None) -> None:
    state, board = play.state, play.board
    play.announce(Eliminated(seat, by))
    for name in (
        holdings.captains_of(board, seat) + holdings.galleys_of(board, seat) + holdings.transports_of(board, seat)
    ):
        remove_piece(play, name)
    for place in holdings.lands_of(board, seat):
        turn_barbarian(play, place, CAMPAIGN.barbarians.squatters, "abandoned")
    play.announce(*(PactEnded(pact) for pact in board.pacts if seat in pact.seats))
    board.pacts = tuple(pact for pact in board.pacts if seat not in pact.seats)
    board.order = tuple(other for other in board.order if other != seat)
    board.turns[seat] = Turn("done")
    state.discards += state.screens[seat].hand
    state.screens[seat] = Screen(standing=state.screens[seat].standing)
    changes.change_player(board, seat, eliminated=True, cards=0)
    for module in modules_of(board):
        module.after_elimination(play, seat, by)
