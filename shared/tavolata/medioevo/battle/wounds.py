"""Taking damage: point by point under module 1, and otherwise as VF, with pieces only for change."""

from collections.abc import Iterable

from msgspec import Struct

from tavolata.medioevo.armies import HITS, VF, Army
from tavolata.medioevo.numbers import Piece

_STEPS_DOWN: dict[Piece, tuple[Piece, ...]] = {
    "light": (),
    "heavy": ("light",),
    "knight": ("heavy", "light"),
    "archer": (),
}


class Hit(Struct, frozen=True):
    piece: Piece
    becomes: tuple[Piece, ...]
    """Empty if it is removed. Only change, without module 1, can be more than one piece."""


class Ranks(Struct, frozen=True):
    """An army under module 1, with the reserve that its replacements come from. A reserve of None has no limit."""

    army: Army
    reserve: Army | None

    def targets(self) -> tuple[Piece, ...]:
        """The types that may take the next point. Archers are hit only when nothing else is left."""
        present = tuple(piece for piece in _STEPS_DOWN if self.army.count(piece))
        return tuple(piece for piece in present if piece != "archer") or present

    def becomes(self, piece: Piece) -> Piece | None:
        for lesser in _STEPS_DOWN[piece]:
            if self.reserve is None or self.reserve.count(lesser) > 0:
                return lesser
        return None

    def hit(self, piece: Piece) -> "Ranks":
        army, reserve = self.army.plus(piece, -1), self.reserve and self.reserve.plus(piece)
        if lesser := self.becomes(piece):
            army, reserve = army.plus(lesser), reserve and reserve.plus(lesser, -1)
        return Ranks(army, reserve)

    def take(self, pieces: Iterable[Piece]) -> tuple[tuple[Hit, ...], Army]:
        """What each of these hits does in turn, and the army after them."""
        ranks, hits = self, []
        for piece in pieces:
            lesser = ranks.becomes(piece)
            hits.append(Hit(piece, (lesser,) if lesser else ()))
            ranks = ranks.hit(piece)
        return tuple(hits), ranks.army

    def wastes(self, piece: Piece) -> int:
        """The hits that one point costs beyond itself, when the reserve lacks the replacement."""
        lesser = self.becomes(piece)
        return HITS[piece] - 1 - (HITS[lesser] if lesser else 0)

    def has_choice(self, points: int) -> bool:
        """Whether two ways of taking this damage can leave different armies."""
        if points >= self.army.hits:
            return False
        reached = {self}
        for _ in range(points):
            reached = {after for ranks in reached for after in [*map(ranks.hit, ranks.targets())] or [ranks]}
        return len(reached) > 1


def lose_vf(army: Army, points: int) -> tuple[tuple[Hit, ...], Army]:
    """Without module 1: pay in the largest pieces that fit, then break the smallest one left for change."""
    hits = []
    while points and army.size:
        pieces = army.pieces()
        piece = next((piece for piece in reversed(pieces) if VF[piece] <= points), pieces[0])
        paid = min(points, VF[piece])
        change = Army.change(VF[piece] - paid)
        hits.append(Hit(piece, change.pieces()))
        army, points = army.plus(piece, -1) + change, points - paid
    return tuple(hits), army
