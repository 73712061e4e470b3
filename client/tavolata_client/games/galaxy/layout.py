"""Where everything lies on the table."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from tavolata.galaxy.state import FULL_TABLEAU
from tavolata.galaxy.view import View
from tavolata_client.games.galaxy.cards.faces import NAMED_FROM, card_height
from tavolata_client.platform.canvas import SAFE, Point, box_at
from tavolata_client.prompts.galaxy.spots import Spot, spots

RIVALS = FRect(SAFE.left, SAFE.top, SAFE.width, 252)
TRACK = FRect(SAFE.left + 250, 305, SAFE.width - 500, 124)
PROMPT = FRect(SAFE.left, 435, SAFE.width, 54)
MINE = FRect(SAFE.left, 495, SAFE.width, 228)
LOG = FRect(SAFE.left, 735, 350, SAFE.bottom - 735)
BUTTONS = FRect(SAFE.right - 350, 735, 350, 250)
HAND = FRect(LOG.right + 22, 738, BUTTONS.left - LOG.right - 44, 280)
DECK = SAFE.left + 48, TRACK.top + 48
DISCARD = SAFE.left + 170, TRACK.top + 48
POOL = SAFE.right - 165, TRACK.top + 50
SPOTLIGHT = SAFE.centerx, 400

HAND_WIDTH = 200
TRAY_WIDTH = 190
HEADER = 54
FIGURES = ("hand", "strength", "goods", "chips", "score")
_NAMEPLATE = 205
_WIDTHS = (148, 132, 112, 100, 74)
_GAP = 6

RESTING = "resting"
"""Where the focus waits while nothing is asked, so that a press to hurry the table presses nothing."""


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: int = 0
    exposed: float | None = None
    """How much of its width shows, if the next card covers its name."""

    @property
    def center(self) -> Point:
        return self.x, self.y

    @property
    def box(self) -> FRect:
        return box_at(self.center, self.width, card_height(self.width))


def good_box(world: Pose) -> FRect:
    if world.width >= NAMED_FROM:
        return box_at((world.box.right - 36, world.y - 20), 64, 64)
    size = max(36, world.width * 0.38)
    smallest = world.width == _WIDTHS[-1]
    return box_at(
        (world.box.right - size / 2, world.box.bottom - size / 2 if smallest else world.box.top + size / 2), size, size
    )


def track_boxes(count: int) -> list[FRect]:
    width = (TRACK.width + 10) / count - 10
    return [FRect(TRACK.left + column * (width + 10), TRACK.top, width, TRACK.height) for column in range(count)]


class Layout:
    def __init__(self, players: int, seat: int | None) -> None:
        self.near = seat or 0
        """The seat at the bottom."""
        width = (RIVALS.width + 14) / (players - 1) - 14
        self.boards = {
            (self.near + 1 + column) % players: FRect(
                RIVALS.left + column * (width + 14), RIVALS.top, width, RIVALS.height
            )
            for column in range(players - 1)
        } | {self.near: MINE}
        self._seated = seat is not None
        self._posed: tuple[object, dict[Spot, Pose]] = (None, {})

    def figure(self, seat: int, name: str) -> Point:
        """Where the icon of one of a player's figures is."""
        board, index = self.boards[seat], FIGURES.index(name)
        if seat == self.near:
            return board.left + 34 + 95 * (index % 2), board.top + 92 + 50 * (index // 2)
        return board.right - 60 - (4 - index) * min(110, board.width * 0.122), board.top + HEADER / 2 + 2

    def nameplate(self, seat: int) -> FRect:
        board = self.boards[seat]
        return FRect(board.topleft, (_NAMEPLATE, board.height) if seat == self.near else (board.width, HEADER))

    def hand_of(self, seat: int) -> Point:
        return HAND.center if seat == self.near and self._seated else self.figure(seat, "hand")

    def poses(self, view: View) -> dict[Spot, Pose]:
        cards = [tuple(player.tableau) for player in view.players], tuple(view.hand), tuple(view.explored)
        if cards != self._posed[0]:
            self._posed = cards, self._lay_out(view)
        return dict(self._posed[1])

    def _lay_out(self, view: View) -> dict[Spot, Pose]:
        poses = {
            Spot("tableau", seat, card): pose
            for seat, player in enumerate(view.players)
            for card, pose in zip(player.tableau, self.tableau(seat, len(player.tableau)), strict=False)
        }
        poses.update(zip(spots("hand", self.near, view.hand), fan(len(view.hand)), strict=True))
        poses.update(zip(spots("tray", self.near, view.explored), _tray(len(view.explored)), strict=True))
        return poses

    def card_area(self, seat: int) -> FRect:
        board = self.boards[seat]
        if seat == self.near:
            return FRect(board.left + _NAMEPLATE, board.top + 10, board.width - _NAMEPLATE - 12, board.height - 20)
        return FRect(board.left + 12, board.top + HEADER, board.width - 24, board.height - HEADER - 8)

    def tableau(self, seat: int, count: int) -> Iterator[Pose]:
        """The places of a tableau of `count` cards, as large as fit the board, and then the empty ones that fit too."""
        area = self.card_area(seat)
        fitting = (w for w in _WIDTHS[:-1] if card_height(w) <= area.height and count * (w + _GAP) - _GAP <= area.width)
        width = next(fitting, _WIDTHS[-1])
        rows = 2 if width == _WIDTHS[-1] else 1
        columns = max(int((area.width + _GAP) // (width + _GAP)), -(-count // rows))
        step = min(width + _GAP, (area.width - width) / max(1, columns - 1))
        for index in range(max(count, min(FULL_TABLEAU, rows * columns))):
            row, column = divmod(index, columns)
            yield Pose(area.left + width / 2 + column * step, area.top + area.height * (row + 0.5) / rows, width)


def fan(count: int) -> Iterator[Pose]:
    step = min(HAND_WIDTH - 4, (HAND.width - HAND_WIDTH - 20) / max(1, count - 1))
    exposed = step if step < HAND_WIDTH - 4 else None
    for index in range(count):
        offset = (index - (count - 1) / 2) * step
        yield Pose(HAND.centerx + offset, HAND.centery + (offset / 130) ** 2, HAND_WIDTH, round(-offset / 75), exposed)


def _tray(count: int) -> Iterator[Pose]:
    step = min(TRAY_WIDTH + 14, (SAFE.width - TRAY_WIDTH - 40) / max(1, count - 1))
    for index in range(count):
        yield Pose(SAFE.centerx + (index - (count - 1) / 2) * step, SAFE.top + 150, TRAY_WIDTH)
