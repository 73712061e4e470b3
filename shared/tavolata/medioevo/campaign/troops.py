"""How armies are counted. In the base game an army is a VF total, and its pieces are only change."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from tavolata.medioevo.armies import Army
from tavolata.medioevo.campaign.answers import CouncilDraft, SetupDraft
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.numbers import Piece

RecruitingDraft = TypeVar("RecruitingDraft", SetupDraft, CouncilDraft)
Parts = Mapping[Piece | None, int]


class Troops:
    by_piece = False
    """Whether orders name pieces."""

    def tidy(self, army: Army) -> Army:
        """An army that has gained or lost pieces, as it stands on the map."""
        return Army.change(army.vf)

    def most_of(self, army: Army, vf: int) -> Army:
        """As much of the army as can be taken within so many VF."""
        return Army.change(max(0, min(vf, army.vf)))

    def choose(self, army: Army, vf: int, pieces: Army | None) -> Army:
        """The part of the army that an order means. The caller has checked that it has that many VF."""
        return Army.change(vf)

    def raised(self, board: Board, seat: int | None, vf: int, beside: Army) -> Army:
        """New armies of at most so many VF, to stand beside others."""
        return Army.change(vf)

    def check_reserve(self, board: Board, seat: int, army: Army) -> None:
        """Raise the IllegalAnswer that forbids raising these pieces."""

    def after_losing(self, board: Board, seat: int | None, army: Army, vf: int) -> Army:
        """To plague or hunger."""
        return Army.change(max(0, army.vf - vf))

    def spaces(self, army: Army) -> int:
        """Aboard a galley."""
        return army.vf

    def parts(self, army: Army) -> Parts:
        """Split the army's VF as finely as it matters which of them have attacked."""
        return {None: army.vf}

    def whole(self, parts: Parts) -> Army:
        return Army.change(sum(parts.values()))

    def enlist(self, board: Board, seat: int, draft: RecruitingDraft, wanted: Mapping[str, int]) -> RecruitingDraft:
        """The draft with these VF more, as far as they can be raised. The board shows the draft carried out."""
        places = {*draft.recruits, *wanted}
        recruits = {place: draft.recruits.get(place, 0) + wanted.get(place, 0) for place in sorted(places)}
        return replace(draft, recruits={place: vf for place, vf in recruits.items() if vf})
