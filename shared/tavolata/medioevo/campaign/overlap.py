"""Which Combat turns may be played at the same time."""

from itertools import combinations

from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.attacks import attack_targets
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.geography import COASTS
from tavolata.medioevo.campaign.marches import sail_destinations
from tavolata.medioevo.campaign.numbers import CAMPAIGN


def contacts(board: Board) -> dict[int, set[int]]:
    """For each seat, those whose turn never begins during its own.

    Two players are in contact when their lands touch, when a captain of each stands next to the same barbarians,
    when a captain afloat can reach the other's coast, or when they are hostile and have ships in one zone.
    """
    seats = holdings.survivors(board)
    prey = {seat: _prey(board, seat) for seat in seats}
    near = {seat: {board.lands[place].owner for place in prey[seat] | _borderlands(board, seat)} for seat in seats}
    waters = {seat: _waters(board, seat) for seat in seats}
    found: dict[int, set[int]] = {seat: set() for seat in seats}
    for seat, other in combinations(seats, 2):
        contested = any(board.lands[place].owner is None for place in prey[seat] & prey[other])
        at_sea = other in holdings.enemies(board, seat) and waters[seat] & waters[other]
        if other in near[seat] or seat in near[other] or contested or at_sea:
            found[seat].add(other)
            found[other].add(seat)
    return found


def in_battle(board: Board, seat: int) -> bool:
    return any(seat in clash.seats for clash in board.battles.values())


def is_busy(board: Board, seat: int | None) -> bool:
    """An attack on a busy player is put off, and pauses the attacker's turn."""
    return seat is not None and (board.turns[seat].status == "playing" or in_battle(board, seat))


def in_the_way(board: Board, place: str, defender: int | None) -> int | None:
    """Who puts an attack off: a busy defender, or a player who is fighting the same barbarians or pirates."""
    if defender is None:
        return next(
            (each.seats[0] for each in board.battles.values() if (each.place, each.seats[1]) == (place, None)), None
        )
    return defender if is_busy(board, defender) else None


def waits_for(board: Board, seat: int, in_contact: dict[int, set[int]] | None = None) -> list[int]:
    """Who holds up a turn that is waiting or paused."""
    turn, near = board.turns[seat], (in_contact or contacts(board)).get(seat, set())
    in_line = turn.status == "waiting" and seat in board.order and len(board.order) <= CAMPAIGN.table.strict_order
    ahead = board.order[: board.order.index(seat)] if in_line else ()

    def holds_up(other: int) -> bool:
        status = board.turns[other].status
        if other == turn.awaits and is_busy(board, other):
            return True
        # Whoever has waited for this seat strikes first, or three players could put each other off for ever.
        if status == "playing" and board.turns[other].awaits == seat:
            return True
        return other in near and (status == "playing" or (other in ahead and status != "done"))

    return [other for other in board.order if holds_up(other)]


def _borderlands(board: Board, seat: int) -> set[str]:
    return {target for place in holdings.lands_of(board, seat) for target in attack_targets(board, place)}


def _prey(board: Board, seat: int) -> set[str]:
    found: set[str] = set()
    for captain in board.captains.values():
        if captain.seat == seat and captain.attacks:
            found.update(attack_targets(board, captain.at))
            for sea in sail_destinations(board, [captain.at]) if captain.at in board.galleys else ():
                found.update(place for place in COASTS[sea] if place in board.lands)
    return found


def _waters(board: Board, seat: int) -> set[str]:
    ships = [board.galleys[name].at for name in holdings.galleys_of(board, seat)]
    return {*ships, *(board.transports[name].at for name in holdings.transports_of(board, seat, "merchant-ship"))}
