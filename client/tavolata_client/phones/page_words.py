"""The page needs a few words by itself, such as those for a lost connection."""

from functools import cache

from tavolata_client.base.translations import Translator, t

_WORDS = ("close", "look_closer", "reconnecting")


@cache
def page_words(language: str) -> dict[str, str]:
    with Translator(language).in_use():
        return {word: t(f"phone_page.{word}") for word in _WORDS}
