"""The values of flags as people type them: whole numbers, and things by their names in any language."""

import argparse
import re
import unicodedata
from collections.abc import Callable, Iterable

from tavolata_client.base.translations import LANGUAGES, catalogue, language, t

_LONGEST_QUOTE = 30


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not re.fullmatch(r"[-+]?\d{1,20}", typed.strip()) or not least <= int(typed) <= most:
            shown = typed[:_LONGEST_QUOTE]
            raise argparse.ArgumentTypeError(t("cli.whole_number", typed=shown, least=least, most=most))
        return int(typed)

    return read


def word(typed: str) -> str:
    return typed.strip().lower()


def words(typed: str) -> list[str]:
    return typed.lower().replace(",", " ").split()


class Named:
    """Reads one of several things by its id, or by its name on screen in any language."""

    def __init__(self, ids: Iterable[str], key: Callable[[str], str]) -> None:
        """`key` gives the catalogue's key for the name of an id."""
        self._keys = {one: key(one) for one in ids}

    def __call__(self, typed: str) -> str:
        if (found := self.or_as_typed(typed)) not in self._keys:
            shown = typed[:_LONGEST_QUOTE]
            raise argparse.ArgumentTypeError(t("cli.no_such_choice", typed=shown, known=", ".join(self.names)))
        return found

    def or_as_typed(self, typed: str) -> str:
        """For a flag whose command has its own answer to an unknown name."""
        for one, key in self._keys.items():
            if any(same_name(typed, name) for name in (one, *(catalogue(each).get(key, one) for each in LANGUAGES))):
                return one
        return word(typed)

    @property
    def names(self) -> list[str]:
        """What to type in the user's language. The ids are English already."""
        return [one if language() == "en" else _plain(t(key)) for one, key in self._keys.items()]

    @property
    def metavar(self) -> str:
        return "{" + ",".join(self.names) + "}"


def _plain(name: str) -> str:
    unaccented = "".join(sign for sign in unicodedata.normalize("NFKD", name) if not unicodedata.combining(sign))
    return "-".join(re.findall(r"[^\W_]+", unaccented.lower()))


def same_name(typed: str, name: str) -> bool:
    """Capitals, accents and signs do not count, and nor does a plural's ending: hill is hills, and colline collina."""
    return len({re.sub(r"[aeios]$", "", _plain(one)) for one in (typed, name)}) == 1
