"""Figures that are drawn every frame, and take a walk over the whole board to reckon."""

from collections.abc import Sequence

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.review import placings
from tavolata_client.platform.cache import once_a_view

honour = once_a_view(queries.honour)
scores = once_a_view(queries.scores)
joint_scores = once_a_view(queries.joint_scores)
lands_of = once_a_view(queries.lands_of)


def ranking(view: Board, winners: Sequence[int] = ()) -> list[tuple[int, int]]:
    """Each place with its seat, the best first. Equals share a place, and so do allies."""
    own, places = scores(view), placings(view, winners)
    order = sorted(range(len(places)), key=lambda seat: (places[seat], -own[seat]))
    return [(places[seat].place, seat) for seat in order]


def has_alliances(view: Board) -> bool:
    return any(len(queries.team_of(view, seat)) > 1 for seat in range(len(view.players)))
