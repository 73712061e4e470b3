"""What a player has on the board, and how players stand to each other."""

from bisect import bisect_right

from tavolata.medioevo.campaign.board import Board, Galley, Land, Pact
from tavolata.medioevo.campaign.names import Carrier, EventKind, PactKind, Technology
from tavolata.medioevo.campaign.numbers import CAMPAIGN


def survivors(board: Board) -> list[int]:
    return [seat for seat, player in enumerate(board.players) if not player.eliminated]


def rivals(board: Board, seat: int) -> list[int]:
    return [other for other in survivors(board) if not same_side(board, seat, other)]


def allies(board: Board, seat: int) -> list[int]:
    return [other for other in survivors(board) if other != seat and same_side(board, seat, other)]


def team_of(board: Board, seat: int) -> list[int]:
    """The seat and its allies, fallen ones too."""
    team = board.players[seat].team
    return [seat] if team is None else [other for other, player in enumerate(board.players) if player.team == team]


def same_side(board: Board, seat: int | None, other: int | None) -> bool:
    if seat == other or seat is None or other is None:
        return seat == other
    team = board.players[seat].team
    return team is not None and team == board.players[other].team


def knows(board: Board, seat: int | None, technology: Technology) -> bool:
    return seat is not None and technology in board.players[seat].technologies


def lt(board: Board, seat: int) -> int:
    return bisect_right(CAMPAIGN.technology.lt_at, len(board.players[seat].technologies))


def lands_of(board: Board, seat: int | None) -> list[str]:
    return [place for place, land in board.lands.items() if land.owner == seat]


def free_lands(board: Board, seat: int) -> list[str]:
    """The seat's territories that are not besieged."""
    return [place for place, land in board.lands.items() if land.owner == seat and place not in board.sieges]


def captains_of(board: Board, seat: int) -> list[str]:
    return [name for name, captain in board.captains.items() if captain.seat == seat]


def captains_at(board: Board, station: str) -> list[str]:
    return [name for name, captain in board.captains.items() if captain.at == station]


def galleys_of(board: Board, seat: int, sea: str | None = None) -> list[str]:
    return [name for name, galley in board.galleys.items() if galley.seat == seat and sea in (None, galley.at)]


def transports_of(board: Board, seat: int, kind: Carrier | None = None, at: str | None = None) -> list[str]:
    return [
        name
        for name, transport in board.transports.items()
        if transport.seat == seat and kind in (None, transport.kind) and at in (None, transport.at)
    ]


def station(board: Board, name: str) -> Land | Galley:
    """Either has an `army` and `engines`."""
    return board.lands[name] if name in board.lands else board.galleys[name]


def place_of(board: Board, name: str) -> str:
    """The territory or the zone of a station."""
    return board.galleys[name].at if name in board.galleys else name


def holder(board: Board, name: str) -> int | None:
    return board.lands[name].owner if name in board.lands else board.galleys[name].seat


def stations_of(board: Board, seat: int) -> list[str]:
    return lands_of(board, seat) + galleys_of(board, seat)


def total_vf(board: Board, seat: int) -> int:
    """On the map: armies in hand are not counted."""
    return sum(station(board, name).army.vf for name in stations_of(board, seat))


def total_engines(board: Board, seat: int) -> int:
    return sum(station(board, name).engines.size for name in stations_of(board, seat))


def pacts_between(board: Board, seat: int, other: int | None) -> list[Pact]:
    return [pact for pact in board.pacts if seat != other and seat in pact.seats and other in pact.seats]


def partners(board: Board, seat: int, kind: PactKind) -> list[int]:
    """Allies have the rights of every pact."""
    sworn = [sum(pact.seats) - seat for pact in board.pacts if pact.kind == kind and seat in pact.seats]
    return sworn if board.players[seat].team is None else sworn + allies(board, seat)


def enemies(board: Board, seat: int) -> list[int]:
    """The *hostile* players: those fought this round or the last."""
    return [other for other, round_ in board.players[seat].fought if round_ >= board.round - 1]


def hostile_seas(board: Board, seat: int) -> set[str]:
    hostile = enemies(board, seat)
    return {galley.at for galley in board.galleys.values() if galley.seat in hostile} | board.pirates.keys()


def stormy_seas(board: Board, seat: int) -> tuple[str, ...]:
    """The zones that this seat's ships can neither enter nor leave."""
    return board.event.seas if board.event and not knows(board, seat, "cartography") else ()


def struck_by(board: Board, kind: EventKind) -> tuple[str, ...]:
    """The territories on this round's Event card, if it is of that kind."""
    return board.event.territories if board.event and board.event.kind == kind else ()
