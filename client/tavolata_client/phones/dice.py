"""A DiceBlock is a tray with a die to throw, or with dice that have been thrown. The page never rolls one itself."""

from msgspec import Struct

from tavolata_client.phones.blocks import Block
from tavolata_client.prompts.prompt import Option


class DieFace(Struct, frozen=True, omit_defaults=True):
    sides: int
    """The page knows dice of 4, 6, 8 and 10 sides."""
    color: str
    ink: str
    face: int = 0
    """A die with no face is blank, and keeps turning."""
    heading: str = ""
    note: str = ""
    best: bool = False


class DiceBlock(Block, frozen=True, tag="dice"):
    dice: tuple[DieFace, ...]
    throw: Option | None = None
    """A flick or a tap presses this option, and the first die flies off."""
