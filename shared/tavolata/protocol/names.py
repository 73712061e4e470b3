"""Names, chat and passwords, as they are typed and as they are kept."""

import unicodedata

import regex

from tavolata.core.errors import TavolataError
from tavolata.protocol.limits import MAX_NAME_LENGTH, MAX_TEXT_LENGTH

_MOST_PARTS = 4
"""The code points that a text may spend on each letter of its limit. This bounds a heap of accents."""
_JOINING = (
    r"(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})",
    r"\U0001f3f4[\U000e0030-\U000e007a]{3,6}\U000e007f",
    r"(?<=\p{Arabic}|\p{ccc=Virama})[\u200c\u200d](?=\p{L})",
)
"""Invisible characters that are part of an emoji, of a region's flag, or of Persian and Indic spelling."""
_INVISIBLE = regex.compile(f"({'|'.join(_JOINING)})|" + r"[\p{Cc}\p{Cf}\p{Cs}]")
_LETTER = regex.compile(r"\X")


def printable(text: str) -> str:
    """The text without control characters, nor zero-width ones that join nothing, which no font can draw."""
    if text.isprintable():
        return text
    spaced = "".join(" " if character.isspace() else character for character in text)
    return _INVISIBLE.sub(r"\1", spaced)


def letters(text: str) -> list[str]:
    """The characters as a reader counts them: a letter with its accents is one, and so is an emoji or a flag."""
    return _LETTER.findall(text)


def fits(text: str, most: int) -> bool:
    return len(text) <= min(most * _MOST_PARTS, MAX_TEXT_LENGTH) and len(letters(text)) <= most


def shortened(text: str, most: int) -> str:
    """As many whole letters as fit."""
    kept = letters(text[: MAX_TEXT_LENGTH + 1])[:most]
    while not fits("".join(kept), most):
        kept.pop()
    return "".join(kept)


def tidy(typed: str) -> str:
    """Printable and singly spaced, or empty if nothing in it would show."""
    text = " ".join(unicodedata.normalize("NFC", printable(typed)).split())
    return text if any(unicodedata.category(character)[0] not in "MZ" for character in text) else ""


def clean_name(typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise TavolataError("empty_name", "A name needs at least one visible character.")
    if not fits(name, MAX_NAME_LENGTH):
        raise TavolataError("long_name", f"A name can have {MAX_NAME_LENGTH} characters at most.", most=MAX_NAME_LENGTH)
    return name


def clean_password(typed: str) -> str:
    """The form in which passwords are compared. One that is all blank stays as it is, so that it still locks."""
    visible = "".join(character for character in typed if unicodedata.category(character) != "Cf")
    return unicodedata.normalize("NFC", visible).strip() or typed
