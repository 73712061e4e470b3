"""Where the reader is: the open book, the shelf or the search, and the article."""

from collections.abc import Mapping
from typing import NamedTuple

from tavolata_client.features.reference.book import Book, BookEntry
from tavolata_client.prompts.reference.book import IndexEntry, Shelf
from tavolata_client.prompts.reference.search import search

COLUMNS = 4
_TALL_ROWS, _ROWS = 3, 4


class ReadingPlace(NamedTuple):
    book: Book
    shelf: Shelf
    query: str
    chosen: int


class Reader:
    def __init__(self, books: Mapping[str, Book], game: str | None) -> None:
        self.books = list(dict.fromkeys(books.values()))
        self.book = books.get(game or "", self.books[0])
        self.shelf = self.book.shelves[0]
        self.query = ""
        self.listed: list[BookEntry] = []
        self.rows = _ROWS
        self.chosen = self.top_row = 0
        self.bookmark: ReadingPlace | None = None
        """Where the last link was followed from."""
        self._list()

    @property
    def entry(self) -> BookEntry | None:
        return self.listed[self.chosen] if self.listed else None

    @property
    def all_rows(self) -> int:
        return -(-len(self.listed) // COLUMNS)

    @property
    def in_view(self) -> range:
        return range(self.top_row * COLUMNS, min(len(self.listed), (self.top_row + self.rows) * COLUMNS))

    def open_book(self, book: Book) -> None:
        """A search stays, with this book's articles first."""
        self.book, self.shelf = book, book.shelves[0]
        self._list()

    def open_shelf(self, shelf: Shelf) -> None:
        self.shelf, self.query = shelf, ""
        self._list()

    def turn_shelf(self, step: int) -> None:
        shelves = self.book.shelves
        self.open_shelf(shelves[(shelves.index(self.shelf) + step) % len(shelves)])

    def look_for(self, query: str) -> None:
        self.query = query
        self._list()

    def choose(self, index: int) -> None:
        self.chosen = max(0, min(len(self.listed) - 1, index))
        row = self.chosen // COLUMNS
        self.top_row = min(row, max(self.top_row, row - self.rows + 1))

    def scroll(self, rows: int) -> None:
        """The choice is carried along once it would leave the view."""
        self.top_row = max(0, min(self.all_rows - self.rows, self.top_row + rows))
        row, column = divmod(self.chosen, COLUMNS)
        self.choose(max(self.top_row, min(self.top_row + self.rows - 1, row)) * COLUMNS + column)

    def follow(self, link: BookEntry) -> None:
        here = ReadingPlace(self.book, self.shelf, self.query, self.chosen)
        self._go_to(ReadingPlace(link.book, link.shelf, "", link.shelf.articles.index(link.article)))
        self.bookmark = here

    def step_back(self) -> bool:
        """From a link, or else from a search. False if there is neither."""
        if self.bookmark:
            self._go_to(self.bookmark)
        elif self.query:
            self.look_for("")
        else:
            return False
        return True

    def _go_to(self, mark: ReadingPlace) -> None:
        self.book, self.shelf, self.query = mark.book, mark.shelf, mark.query
        self._list()
        self.choose(mark.chosen)

    def _list(self) -> None:
        if self.query:
            self.listed = search(sorted(self.books, key=lambda book: book is not self.book), self.query)
        else:
            self.listed = [IndexEntry(self.book, self.shelf, article) for article in self.shelf.articles]
        short_shelf = not self.query and len(self.listed) <= _TALL_ROWS * COLUMNS
        has_cards = any(entry.article.is_bare_card for entry in self.listed)
        self.rows = _TALL_ROWS if short_shelf or has_cards else _ROWS
        self.chosen, self.top_row, self.bookmark = 0, 0, None
