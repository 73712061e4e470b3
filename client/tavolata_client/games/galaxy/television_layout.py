"""Galaxy on the television: every tableau as large as it fits, above and below the strip."""

from collections.abc import Iterator

from pygame import FRect

from tavolata.galaxy.state import FULL_TABLEAU
from tavolata_client.games.galaxy.cards.faces import card_height
from tavolata_client.games.galaxy.layout import FIGURES, PROMPT, TRACK, Layout, Pose
from tavolata_client.platform.canvas import SAFE, Point

_GAP = 8
_HEIGHT = (SAFE.height - (PROMPT.bottom - TRACK.top)) / 2 - _GAP / 2
DROP = SAFE.top + _HEIGHT + _GAP - TRACK.top
"""The strip keeps a seat's coordinates, and the whole table is drawn this much lower to bring it to the middle."""
HEADER = 64
_WIDTHS = (220, 200, 180, 160, 136, 116, 100)


class WideLayout(Layout):
    def __init__(self, players: int) -> None:
        super().__init__(players, None)
        above = (players + 1) // 2
        self.boards = {}
        for seats, top in ((range(above), SAFE.top - DROP), (range(above, players), PROMPT.bottom)):
            width = (SAFE.width + 14) / len(seats) - 14
            for column, seat in enumerate(seats):
                self.boards[seat] = FRect(SAFE.left + column * (width + 14), top, width, _HEIGHT)

    def figure(self, seat: int, name: str) -> Point:
        board = self.boards[seat]
        return board.right - 96 - (4 - FIGURES.index(name)) * 96, board.top + HEADER / 2 + 3

    def card_area(self, seat: int) -> FRect:
        board = self.boards[seat]
        return FRect(board.left + 14, board.top + HEADER, board.width - 28, board.height - HEADER - 4)

    def tableau(self, seat: int, count: int) -> Iterator[Pose]:
        area = self.card_area(seat)

        def grid(width: float) -> tuple[int, int]:
            return int(area.height // (card_height(width) + 2)), int((area.width + _GAP) // (width + _GAP))

        width = next((one for one in _WIDTHS if grid(one)[0] * grid(one)[1] >= count), _WIDTHS[-1])
        rows, columns = grid(width)
        places = max(count, min(FULL_TABLEAU, rows * columns))
        rows = min(rows, -(-places // columns))
        columns = -(-places // rows)
        for index in range(places):
            row, column = divmod(index, columns)
            yield Pose(
                area.left + area.width * (column + 0.5) / columns, area.top + area.height * (row + 0.5) / rows, width
            )
