"""An argparse parser that speaks the user's language, and complains in one line."""

import argparse
import difflib
import re
from typing import Any, NoReturn

from tavolata import TavolataError
from tavolata_client.base.translations import catalogue, t

_PHRASES = (
    *("usage", "positionals", "options", "help", "argument", "unrecognized", "required"),
    *("needs_value", "takes_no_value", "invalid_value", "invalid_choice"),
)


def _translated(phrase: str) -> str:
    """The English catalogue holds each phrase exactly as argparse has it."""
    keys = (f"cli.argparse.{name}" for name in _PHRASES)
    return next((t(key) for key in keys if catalogue("en")[key] == phrase), phrase)


# Argparse passes all its words through this name, for gettext. Python ships no translation of them.
vars(argparse)["_"] = _translated


class Parser(argparse.ArgumentParser):
    """Raises its complaint, with the flag that was probably meant."""

    flags: set[str] = set()  # noqa: RUF012 - shared on purpose: the top parser reports for every command

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        stray = re.match(t("cli.argparse.unrecognized") % r"([^\s=]+)", message)
        meant = difflib.get_close_matches(stray[1], self.flags - {stray[1]}, 1) if stray else []
        hint = t("cli.did_you_mean", flag=meant[0]) if meant else t("cli.see_help", command=self.prog)
        raise TavolataError("usage", f"{message}. {hint}")
