"""These are the pictures of Medioevo's articles."""

from dataclasses import dataclass

from tavolata.medioevo.campaign.names import EmpireCard, EventKind
from tavolata_client.prompts.reference.pictures import Icon

SAMPLE_REALM = "england"


def icon(name: str) -> Icon:
    return Icon(f"medioevo/icons/{name}")


@dataclass(frozen=True)
class MiniaturePicture:
    """A miniature is a piece as it stands on the map."""

    name: str
    colors: str = SAMPLE_REALM
    figure: str = ""

    @property
    def sprite(self) -> str:
        return f"medioevo/pieces/{self.name}.svg~{self.colors}"


@dataclass(frozen=True)
class FigurePicture:
    """A figure is a piece as it stands in a battle."""

    kind: str

    @property
    def sprite(self) -> str:
        return icon(self.kind).sprite


@dataclass(frozen=True)
class DiePicture:
    sides: int
    sprite = "dice"


@dataclass(frozen=True)
class BadgePicture:
    """A badge stands for a garrison."""

    vf: int
    capital: bool = False
    sprite = icon("strength").sprite


@dataclass(frozen=True)
class EmpireFace:
    card: EmpireCard

    @property
    def sprite(self) -> str:
        return f"medioevo/cards/{self.card}.jpg"


@dataclass(frozen=True)
class EventFace:
    kind: EventKind

    @property
    def sprite(self) -> str:
        return f"medioevo/cards/{self.kind}.jpg"


@dataclass(frozen=True)
class CardBack:
    deck: str

    @property
    def sprite(self) -> str:
        return f"medioevo/cards/back-{self.deck}.jpg"
