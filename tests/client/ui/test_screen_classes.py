"""Screens hold their parts instead of inheriting them."""

from tavolata_client.table.screen import TableScreen
from tavolata_client.ui.screen import Screen
from tools.screenshots.coverage import sights

MOST_CLASSES_ABOVE = 3


def ours(kinds):
    return [kind for kind in kinds if kind.__module__.startswith("tavolata")]


def screens():
    found = [kind for kind in ours(sights()) if issubclass(kind, Screen)]
    assert TableScreen in found
    return found


def test_no_screen_has_more_than_three_of_our_classes_above_it():
    assert [kind for kind in screens() if len(ours(kind.__mro__[1:])) > MOST_CLASSES_ABOVE] == []


def test_no_screen_has_more_than_one_base():
    assert [kind for kind in screens() if len(ours(kind.__bases__)) > 1] == []
