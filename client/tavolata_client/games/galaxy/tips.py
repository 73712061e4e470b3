"""Galaxy's tips stand over the log."""

from collections.abc import Sequence

from pygame import FRect

from tavolata.galaxy.view import View
from tavolata_client.games.galaxy.layout import LOG
from tavolata_client.table.tips.card import Corner

_OVER_OLD_NEWS = Corner("topleft", LOG.topleft, LOG.width)
_OVER_THE_LOG = Corner("bottomleft", LOG.bottomleft, LOG.width)
"""For large text, which may need more than the log's height."""


def tip_corners(view: View, inspected: FRect | None, *, large_text: bool) -> Sequence[Corner]:
    """`inspected` is where a card is drawn large."""
    if view.result or (inspected and inspected.colliderect(LOG)):
        return []
    return [_OVER_THE_LOG if large_text else _OVER_OLD_NEWS]
