"""Every game's book is written once for each language."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from tavolata_client.base.translations import language
from tavolata_client.features.client_game import Games
from tavolata_client.features.reference.book import Book
from tavolata_client.prompts.reference.table_marks import table_shelf


def books(games: Games) -> dict[str, Book]:
    """The books are kept by game, and two games may share one."""
    writers = {game.id: game.book for game in games.values() if game.book}
    written = _written(frozenset(writers.values()), language())
    return {game: written[write] for game, write in writers.items()}


@cache
def _written(writers: frozenset[Callable[[], Book]], _language: str) -> dict[Callable[[], Book], Book]:
    common = table_shelf()
    return {write: replace(book := write(), shelves=(*book.shelves, common)) for write in writers}
