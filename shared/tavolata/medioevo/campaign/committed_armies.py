"""Armies that have attacked this round follow no other captain until it ends."""

from collections import Counter

from msgspec.structs import replace

from tavolata.medioevo.armies import Army
from tavolata.medioevo.campaign import changes, holdings
from tavolata.medioevo.campaign.board import Board, Tie
from tavolata.medioevo.campaign.events import Marched
from tavolata.medioevo.campaign.hooks import troops_of


def following(board: Board, captain: str) -> Army:
    """What can attack under this captain: all in his station but those that have attacked under another."""
    leader, troops = board.captains[captain], troops_of(board)
    free = Counter(troops.parts(holdings.station(board, leader.at).army))
    for each in board.turns[leader.seat].ties:
        if each.at == leader.at and each.captain != captain:
            free[each.piece] -= each.vf
    return troops.whole(+free)


def tie(board: Board, captain: str, veterans: Army) -> None:
    leader = board.captains[captain]
    tied = [Tie(leader.at, captain, vf, piece) for piece, vf in troops_of(board).parts(veterans).items() if vf]
    changes.change_turn(board, leader.seat, ties=(*board.turns[leader.seat].ties, *tied))


def untie(board: Board, captain: str, leaving: Army) -> None:
    """A captain leads his own veterans out before any fresh army."""
    leader, left, ties = board.captains[captain], Counter(troops_of(board).parts(leaving)), []
    for each in board.turns[leader.seat].ties:
        going = min(each.vf, left[each.piece]) if (each.at, each.captain) == (leader.at, captain) else 0
        left[each.piece] -= going
        ties.append(replace(each, vf=each.vf - going))
    changes.change_turn(board, leader.seat, ties=tuple(each for each in ties if each.vf))


def ties_after(board: Board, move: Marched) -> tuple[Tie, ...]:
    """A march takes its own captains' veterans first, then fresh armies, and last those of other captains."""
    origin, ties, troops = move.path[0], board.turns[move.seat].ties, troops_of(board)
    if not any(each.at == origin for each in ties):
        return ties
    here = sorted((each for each in ties if each.at == origin), key=lambda each: each.captain not in move.captains)
    after = [each for each in ties if each.at != origin]
    left, fresh = Counter(troops.parts(move.army)), Counter(troops.parts(holdings.station(board, origin).army))
    for each in here:
        fresh[each.piece] -= each.vf
    for each in here:
        if each.captain not in move.captains:
            left[each.piece] = max(0, left[each.piece] - fresh.pop(each.piece, 0))
        going = min(left[each.piece], each.vf)
        left[each.piece] -= going
        after += [replace(each, vf=each.vf - going), replace(each, at=move.path[-1], vf=going)]
    return tuple(each for each in after if each.vf)
