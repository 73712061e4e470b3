"""Finds articles by a few words, in any case and with or without accents."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tavolata_client.prompts.reference.book import Article, B, IndexEntry, PlainBook

_LONG = 5
"""A word of so many letters may lie inside a name, or differ from it in its last, as a plural does."""
_NAME, _ENGLISH, _STEM, _FACTS, _TEXT, _INSIDE = range(6)


class _Words(NamedTuple):
    """Each is folded, and has a space before every word."""

    name: str
    english: str
    facts: str
    text: str


def words_of(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+|[$×/?]", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def search(books: Iterable[B], query: str) -> list[IndexEntry[B]]:
    """The articles that have every word, book by book, with names before text."""
    asked = words_of(query)
    found: dict[Article, IndexEntry[B]] = {}
    for book in books if asked else ():
        ranks = {key: rank for key, words in _index(book).items() if (rank := _rank(words, asked))}
        for key in sorted(ranks, key=ranks.__getitem__):
            found.setdefault(book.entries[key].article, book.entries[key])
    return list(found.values())


@lru_cache(maxsize=8)
def _index(book: PlainBook) -> dict[str, _Words]:
    return {
        key: _Words(
            _folded(article.name.shown),
            _folded(article.name.english),
            _folded(shelf.name, *(f"{fact.label} {fact.value}" for fact in article.facts)),
            _folded(*(f"{note.heading} {note.text}" for note in article.notes)),
        )
        for key, (_, shelf, article) in book.entries.items()
    }


def _folded(*texts: str) -> str:
    return "".join(f" {word}" for text in texts for word in words_of(text))


def _rank(words: _Words, asked: Sequence[str]) -> tuple[int, ...] | None:
    """Lower is better."""
    places = [place for word in asked if (place := _place_of(word, words)) is not None]
    if len(places) < len(asked):
        return None
    phrase, names = _folded(*asked), (words.name, words.english)
    begins = any(name.startswith(phrase) for name in names)
    return phrase not in names, max(places), sum(places), not begins, phrase not in words.facts + words.text


def _place_of(word: str, words: _Words) -> int | None:
    hits = {
        _NAME: f" {word}" in words.name,
        _ENGLISH: f" {word}" in words.english,
        _STEM: len(word) >= _LONG and f" {word[:-1]}" in words.name + words.english,
        _FACTS: f" {word}" in words.facts,
        _TEXT: f" {word}" in words.text,
        _INSIDE: len(word) >= _LONG and word in words.name,
    }
    return next((place for place, hit in hits.items() if hit), None)
