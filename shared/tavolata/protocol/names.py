"""Players' names and chat, as they are typed and as they are kept."""

import unicodedata

from tavolata.core.errors import TavolataError
from tavolata.protocol.limits import MAX_NAME_LENGTH


def printable(text: str) -> str:
    """The text without control and zero-width characters, which no font can draw."""
    spaced = "".join(" " if character.isspace() else character for character in text)
    return "".join(character for character in spaced if unicodedata.category(character) not in ("Cc", "Cf", "Cs"))


def tidy(typed: str) -> str:
    """Printable and singly spaced, or empty if nothing in it would show."""
    text = " ".join(unicodedata.normalize("NFC", printable(typed)).split())
    return text if any(unicodedata.category(character)[0] not in "MZ" for character in text) else ""


def clean_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise TavolataError("empty_name", "A name needs at least one visible character.")
    if len(name) > MAX_NAME_LENGTH:
        raise TavolataError("long_name", f"A name can have {MAX_NAME_LENGTH} characters at most.", most=MAX_NAME_LENGTH)
    return name
