"""A card may have several ways to pay. These functions say which to put forward, and what to call it."""

from collections.abc import Sequence

from tavolata.galaxy.prices import Way
from tavolata_client.base.translations import t
from tavolata_client.prompts.galaxy.wording import card_name, cards_text


def plainest(ways: Sequence[Way]) -> Way:
    return min(ways, key=lambda way: (bool(way.sacrifice), way.cost))


def kind_of(way: Way) -> str:
    return "sacrifice" if way.sacrifice else "conquer" if way.how == "conquer" else "pay" if way.cost else "free"


def way_text(way: Way) -> str:
    sacrificed = card_name(way.sacrifice) if way.sacrifice else ""
    return t(f"galaxy.way.{kind_of(way)}", card=sacrificed, cards=cards_text(way.cost))
