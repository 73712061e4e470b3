"""These blocks show a map that pans and pinches, and a plaque of facts."""

from msgspec import Struct

from tavolata_client.phones.blocks import Block, Sign
from tavolata_client.prompts.prompt import Option


class MapPower(Struct, frozen=True):
    name: str
    color: str
    ink: str
    """A figure is written in this colour on the power's own."""
    emblem: str


class MapPlace(Struct, frozen=True, omit_defaults=True):
    id: str
    option: Option
    power: int | None = None
    """This indexes the block's powers."""
    washed: bool = False
    """The whole place is tinted with its power's colour."""
    figure: str = ""
    starred: bool = False
    marks: tuple[Sign, ...] = ()
    glows: bool = False


class MapBlock(Block, frozen=True, tag="map"):
    label: str
    chart: str
    """This file holds the places' shapes, so that no screen has to."""
    powers: tuple[MapPower, ...]
    places: tuple[MapPlace, ...]
    home: tuple[str, ...]
    """The map opens on these places."""
    controls: tuple[str, str, str]
    """These are the names of the buttons that zoom in, zoom out and go home."""
    routes: tuple[tuple[str, ...], ...] = ()
    compact: bool = False
    """The map leaves room for what is asked below it."""


class PlaqueBlock(Block, frozen=True, tag="plaque"):
    """A plaque is a row of small facts under a name. A sign with no picture is written as a word."""

    id: str
    facts: tuple[tuple[Sign, ...], ...]
    """The signs of one fact stay on one line."""
    name: str = ""
    badge: Sign | None = None
    close: Option | None = None
