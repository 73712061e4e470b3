"""Every game's book, written once for each language."""

from dataclasses import replace
from functools import cache

from tavolata_client.base.translations import language
from tavolata_client.features.reference.book import Book
from tavolata_client.features.reference.table_marks import table_shelf


def books() -> dict[str, Book]:
    """By game. Two games may share one."""
    return _books(language())


@cache
def _books(_language: str) -> dict[str, Book]:
    # Not at the top: the registry imports the games' screens, and they open the reference.
    from tavolata_client.app.registry import BOOKS

    common = table_shelf()
    written = {write: write() for write in set(BOOKS.values())}
    whole = {write: replace(book, shelves=(*book.shelves, common)) for write, book in written.items()}
    return {game: whole[write] for game, write in BOOKS.items()}
