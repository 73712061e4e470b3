"""Armies, siege engines and fleets, as counts of their pieces."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from tavolata.medioevo.numbers import ENGINES, NUMBERS, PIECES, SHIPS, Engine, Piece, Ship

VF: dict[Piece, int] = {piece: NUMBERS.pieces[piece].vf for piece in PIECES}
HITS: dict[Piece, int] = {piece: NUMBERS.pieces[piece].hits for piece in PIECES}


class Army(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True, gc=False):
    light: int = 0
    archer: int = 0
    heavy: int = 0
    knight: int = 0

    @classmethod
    def of(cls, pieces: Iterable[Piece]) -> "Army":
        listed = list(pieces)
        return cls(*(listed.count(piece) for piece in PIECES))

    @staticmethod
    @lru_cache(maxsize=1024)
    def change(vf: int) -> "Army":
        """The pieces that make a VF total, largest first."""
        counts = {}
        for piece in reversed(PIECES):
            counts[piece], vf = divmod(vf, VF[piece])
        return Army(*(counts[piece] for piece in PIECES))

    @classmethod
    def barbarian(cls, vf: int) -> "Army":
        """One piece of each type in turn while the next can be paid for, and the rest light infantry."""
        army = cls()
        for piece in cycle(PIECES):
            if army.vf + VF[piece] > vf:
                break
            army = army.plus(piece)
        return army.plus("light", vf - army.vf)

    @property
    def vf(self) -> int:
        return self._worth(VF)

    @property
    def hits(self) -> int:
        return self._worth(HITS)

    @property
    def size(self) -> int:
        return self.light + self.archer + self.heavy + self.knight

    def count(self, piece: Piece) -> int:
        count: int = getattr(self, piece)
        return count

    def pieces(self) -> tuple[Piece, ...]:
        """Every piece, the cheapest first."""
        return tuple(piece for piece in PIECES for _ in range(self.count(piece)))

    def plus(self, piece: Piece, count: int = 1) -> "Army":
        return replace(self, **{piece: self.count(piece) + count})

    def __add__(self, other: "Army") -> "Army":
        return Army(
            self.light + other.light, self.archer + other.archer, self.heavy + other.heavy, self.knight + other.knight
        )

    def __sub__(self, other: "Army") -> "Army":
        return Army(
            self.light - other.light, self.archer - other.archer, self.heavy - other.heavy, self.knight - other.knight
        )

    def _worth(self, each: dict[Piece, int]) -> int:
        foot = self.light * each["light"] + self.archer * each["archer"] + self.heavy * each["heavy"]
        return foot + self.knight * each["knight"]


PIECE_LIMITS = Army(*(NUMBERS.pieces[piece].limit for piece in PIECES))
"""All the pieces that one player owns under module 1."""


class Engines(Struct, frozen=True, forbid_unknown_fields=True):
    catapult: int = 0
    trebuchet: int = 0
    bombard: int = 0

    @property
    def size(self) -> int:
        return self.catapult + self.trebuchet + self.bombard

    def count(self, engine: Engine) -> int:
        count: int = getattr(self, engine)
        return count

    def pieces(self) -> tuple[Engine, ...]:
        return tuple(engine for engine in ENGINES for _ in range(self.count(engine)))


class Fleet(Struct, frozen=True, forbid_unknown_fields=True):
    galley: int = 0
    merchant: int = 0

    @property
    def size(self) -> int:
        return self.galley + self.merchant

    def count(self, ship: Ship) -> int:
        return self.galley if ship == "galley" else self.merchant

    def pieces(self) -> tuple[Ship, ...]:
        return tuple(ship for ship in SHIPS for _ in range(self.count(ship)))

    def plus(self, ship: Ship, count: int = 1) -> "Fleet":
        return replace(self, **{ship: self.count(ship) + count})


FLEET_LIMITS = Fleet(NUMBERS.sea.galleys, NUMBERS.sea.merchants)
