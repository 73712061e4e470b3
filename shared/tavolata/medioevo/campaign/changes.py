"""The small changes from which orders are made. They act alike on the real board and on a preview."""

from collections.abc import Container, Iterable
from itertools import count
from typing import Any

from msgspec.structs import replace

from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.campaign.board import Board, Captain, Galley, Transport
from tavolata.medioevo.campaign.checks import check_held
from tavolata.medioevo.campaign.events import CardPlayed, HonourChanged
from tavolata.medioevo.campaign.holdings import holder, station
from tavolata.medioevo.campaign.hooks import troops_of
from tavolata.medioevo.campaign.names import Carrier, Deed, EmpireCard
from tavolata.medioevo.campaign.state import PrivateState
from tavolata.medioevo.numbers import ENGINES

NO_ARMY, NO_ENGINES = Army(), Engines()


def change_land(board: Board, place: str, **changes: Any) -> None:
    board.lands[place] = replace(board.lands[place], **changes)


def change_player(board: Board, seat: int, **changes: Any) -> None:
    board.players[seat] = replace(board.players[seat], **changes)


def change_turn(board: Board, seat: int, **changes: Any) -> None:
    board.turns[seat] = replace(board.turns[seat], **changes)


def change_captain(board: Board, name: str, **changes: Any) -> None:
    board.captains[name] = replace(board.captains[name], **changes)


def change_galley(board: Board, name: str, **changes: Any) -> None:
    board.galleys[name] = replace(board.galleys[name], **changes)


def engines_of(pieces: Iterable[str]) -> Engines:
    listed = list(pieces)
    return Engines(*map(listed.count, ENGINES))


def add_forces(board: Board, name: str, army: Army, engines: Engines = NO_ENGINES) -> None:
    _shift(board, name, station(board, name).army + army, engines, 1)


def take_forces(board: Board, name: str, army: Army, engines: Engines = NO_ENGINES) -> None:
    _shift(board, name, station(board, name).army - army, engines, -1)


def reinforce(board: Board, name: str, vf: int) -> None:
    """With new armies, as far as its holder can raise them."""
    add_forces(board, name, troops_of(board).raised(board, holder(board, name), vf, station(board, name).army))


def decimate(board: Board, place: str, vf: int) -> int:
    """A loss that is counted in VF. Returns how many went, which whole pieces can make more."""
    land = board.lands[place]
    change_land(board, place, army=troops_of(board).after_losing(board, land.owner, land.army, vf))
    return land.army.vf - board.lands[place].army.vf


def add_captain(board: Board, seat: int, place: str) -> str:
    name = _free_id("captain", seat, board.captains)
    board.captains[name] = Captain(seat, place)
    return name


def add_galley(board: Board, seat: int, sea: str) -> str:
    name = _free_id("galley", seat, board.galleys)
    board.galleys[name] = Galley(seat, sea)
    return name


def add_transport(board: Board, seat: int, kind: Carrier, place: str) -> str:
    name = _free_id(kind, seat, board.transports)
    board.transports[name] = Transport(seat, kind, place)
    return name


def make_hostile(board: Board, seat: int, other: int) -> None:
    for player, enemy in ((seat, other), (other, seat)):
        fought = dict(board.players[player].fought) | {enemy: board.round}
        change_player(board, player, fought=tuple(fought.items()))


def make_peace(board: Board, seat: int, other: int) -> None:
    for player, enemy in ((seat, other), (other, seat)):
        fought = tuple((rival, round_) for rival, round_ in board.players[player].fought if rival != enemy)
        change_player(board, player, fought=fought)


def award(board: Board, seat: int, deed: Deed, po: int) -> HonourChanged:
    deeds = board.players[seat].deeds
    change_player(board, seat, deeds={**deeds, deed: deeds.get(deed, 0) + po})
    return HonourChanged(seat, deed, po)


def set_hand(board: Board, seat: int, screen: PrivateState, hand: Iterable[EmpireCard]) -> None:
    screen.hand = tuple(hand)
    change_player(board, seat, cards=len(screen.hand))


def take_card(board: Board, seat: int, screen: PrivateState, card: EmpireCard) -> None:
    check_held(screen, card)
    hand = list(screen.hand)
    hand.remove(card)
    set_hand(board, seat, screen, hand)


def play_card(board: Board, seat: int, screen: PrivateState, card: EmpireCard) -> CardPlayed:
    take_card(board, seat, screen, card)
    return CardPlayed(seat, card)


def _shift(board: Board, name: str, army: Army, engines: Engines, sign: int) -> None:
    held = station(board, name)
    army = troops_of(board).tidy(army)
    left = held.engines
    if engines != NO_ENGINES:
        left = Engines(*(left.count(engine) + sign * engines.count(engine) for engine in ENGINES))
    (change_land if name in board.lands else change_galley)(board, name, army=army, engines=left)


def _free_id(kind: str, seat: int, taken: Container[str]) -> str:
    """Numbered within the seat, so that a preview gives a piece the id that it will really have."""
    return next(name for number in count(1) if (name := f"{kind}-{seat}-{number}") not in taken)
