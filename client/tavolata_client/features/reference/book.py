"""A Book is a game's part of the reference, in that game's look."""

from dataclasses import dataclass

from tavolata_client.platform.fonts import Face
from tavolata_client.platform.theme import Skin
from tavolata_client.prompts.reference.book import IndexEntry, PlainBook


@dataclass(frozen=True, eq=False)
class Book(PlainBook):
    backdrop: str
    face: Face
    skin: Skin


BookEntry = IndexEntry[Book]
