"""These are the pictures of Galaxy's articles."""

from dataclasses import dataclass

from tavolata.galaxy.actions import Action
from tavolata.galaxy.cards import Row
from tavolata_client.prompts.galaxy import palette
from tavolata_client.prompts.galaxy.symbols import NUMERALS
from tavolata_client.prompts.reference.pictures import Painting, Tag


@dataclass(frozen=True)
class CardPicture:
    card: str

    @property
    def sprite(self) -> str:
        return f"galaxy/cards/{self.card}.jpg"


@dataclass(frozen=True)
class ActionFace:
    action: Action

    @property
    def sprite(self) -> str:
        return action_painting(self.action).sprite


@dataclass(frozen=True)
class PowerIcons:
    """These icons are one line of a card."""

    card: str
    index: int

    @property
    def sprite(self) -> str:
        return CardPicture(self.card).sprite


@dataclass(frozen=True)
class DeckPicture:
    sprite = "galaxy/back.jpg"


@dataclass(frozen=True)
class DiscardsPicture:
    sprite = "galaxy/back.jpg"


@dataclass(frozen=True)
class TableauPicture:
    sprite = "card"


def action_painting(action: Action) -> Painting:
    return Painting(f"galaxy/actions/{action}.jpg")


def numeral(row: Row) -> Tag:
    return Tag(NUMERALS[row], palette.ROW_COLORS[row])
