"""Which transition leads from one stack of screens to another."""

from collections.abc import Sequence

from tavolata_client.app.title import Title
from tavolata_client.table.hot_seat.curtain import Curtain
from tavolata_client.table.screen import TableScreen
from tavolata_client.ui.screen import Screen
from tavolata_client.ui.transitions import TransitionStyle


def style_between(before: Sequence[Screen], after: Sequence[Screen]) -> TransitionStyle:
    if not before or not after:
        return "fade"
    old, new = _ground(before), _ground(after)
    if old is new:
        if after[-1] not in before and before[-1] in after:
            return "open"
        return "close" if before[-1] not in after and after[-1] in before else "fade"
    if _in_a_match(after) and not _in_a_match(before):
        return "match"
    if old in after:
        return "deeper"
    return "back" if new in before or isinstance(after[0], Title) else "fade"


def _ground(stack: Sequence[Screen]) -> Screen:
    """The whole screen on which any panels lie."""
    return next((screen for screen in reversed(stack) if not screen.overlay), stack[0])


def _in_a_match(stack: Sequence[Screen]) -> bool:
    return isinstance(stack[0], TableScreen | Curtain)
