"""Which part of an army goes: a VF total, or under module 1 the very pieces."""

from collections.abc import Callable
from functools import partial

from tavolata.medioevo.armies import Army
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Attack, March
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import PIECES, Piece
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign.layout import Rows
from tavolata_client.ui.widgets import Widgets


class Detachment:
    """What an order can draw on."""

    def __init__(self, view: View, order: March | Attack) -> None:
        self.troops = queries.troops_of(view)
        self.room: int | None = None
        """The spaces aboard that the order's engines leave, if it is a boarding."""
        if isinstance(order, Attack):
            self.pool = queries.following(view, order.captain)
            return
        self.pool = queries.station(view, order.origin).army
        if order.to in view.galleys:
            self.room = queries.room_aboard(view, order.to) - queries.spaces_for(view, Army(), order.engines)

    @property
    def kinds(self) -> list[Piece]:
        """The types of piece to choose among, the dearest first."""
        return [piece for piece in reversed(PIECES) if self.troops.by_piece and self.pool.count(piece)]

    @property
    def least(self) -> Army:
        return Army.of(self.pool.pieces()[:1]) if self.kinds else Army(light=1)

    @property
    def most(self) -> Army:
        return self.fit(self.pool)

    def within(self, vf: int) -> Army:
        return self.fit(self.troops.most_of(self.pool, vf))

    def fit(self, wanted: Army) -> Army:
        """As much of it as is there and has room, the dearest pieces first."""
        if not self.troops.by_piece:
            return self.troops.most_of(self.pool, wanted.vf if self.room is None else min(wanted.vf, self.room))
        army = Army()
        for piece in self.kinds:
            for _ in range(min(wanted.count(piece), self.pool.count(piece))):
                if self.has_room(army.plus(piece)):
                    army = army.plus(piece)
        return army

    def has_room(self, army: Army) -> bool:
        return self.room is None or self.troops.spaces(army) <= self.room

    def next_to(self, army: Army, step: int) -> Army:
        """The next stronger or weaker force that the pieces can make."""
        if step < 0:
            return self.within(army.vf - 1)
        stronger = map(self.within, range(army.vf + 1, self.pool.vf + 1))
        return next((other for other in stronger if other.vf > army.vf), army)

    def draw_pieces(
        self, widgets: Widgets, rows: Rows, height: float, army: Army, change: Callable[[Piece, int], None]
    ) -> None:
        for piece in self.kinds:
            label, value = t(f"combat.piece.{piece}"), f"{army.count(piece)}/{self.pool.count(piece)}"
            box = rows.take(height)
            widgets.stepper(("piece", piece), box, label, value, partial(change, piece), 130, art.icon(piece))
