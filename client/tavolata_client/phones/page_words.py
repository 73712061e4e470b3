"""The page needs a few words by itself, such as those for a lost connection."""

from functools import cache

from tavolata_client.base.translations import catalogue

_PREFIX = "phone_page."


@cache
def page_words(language: str) -> dict[str, str]:
    return {key.removeprefix(_PREFIX): text for key, text in catalogue(language).items() if key.startswith(_PREFIX)}
