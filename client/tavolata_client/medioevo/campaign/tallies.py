"""Figures that are drawn every frame, and take a walk over the whole board to reckon."""

from tavolata.medioevo.campaign import queries
from tavolata_client.ui.cache import once_a_view

honour = once_a_view(queries.honour)
scores = once_a_view(queries.scores)
joint_scores = once_a_view(queries.joint_scores)
lands_of = once_a_view(queries.lands_of)
