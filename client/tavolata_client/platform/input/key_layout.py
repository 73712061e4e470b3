"""What the keys of this keyboard print. A key's place is named by what an American keyboard has there."""

import string
import sys

import pygame

_PLACES: dict[int, str] = {
    getattr(pygame, f"KSCAN_{sign.upper()}"): sign for sign in string.ascii_lowercase + string.digits
}
_LAST_SIGN = 0x2000
"""Every alphabet that has keyboards of its own lies below this code point."""


def sign_of(key: int) -> str | None:
    """The character that a key code stands for, if it is one that prints."""
    return chr(key) if ord(" ") < key <= sys.maxunicode and chr(key).isprintable() else None


class KeyLayout:
    def __init__(self) -> None:
        self._signs = dict(_PLACES)
        """By scan code."""
        self.second_letters: dict[str, str] = {}
        """By Latin letter, the letter of another alphabet that shares its key."""

    def read(self) -> None:
        """Ask the system, which needs a window."""
        self._note({scancode: sign for key, scancode in _scancodes().items() if (sign := sign_of(key))})

    def learn(self, key: int, scancode: int) -> bool:
        """Take note of a key that was pressed. True if it is news."""
        sign = sign_of(key)
        if not sign or not scancode or self._signs.get(scancode) == sign:
            return False
        self._note(self._signs | {scancode: sign})
        return True

    def latin(self, scancode: int) -> str | None:
        """The letter or digit that a key stands in for, on a layout that has no key for that one."""
        place, sign = _PLACES.get(scancode), self._signs.get(scancode, "")
        return None if place in self._signs.values() or sign in _PLACES.values() else place

    def names_by_place(self) -> dict[str, str]:
        return {place: self.latin(code) or self._signs.get(code, place) for code, place in _PLACES.items()}

    def _note(self, signs: dict[int, str]) -> None:
        self._signs = signs
        shared = {place: signs.get(code, "") for code in _PLACES if (place := self.latin(code))}
        self.second_letters = {place: sign for place, sign in shared.items() if place.isalpha() and sign.isalpha()}


def _scancodes() -> dict[int, int]:
    """By key code. pygame has no call for this, but its table of held keys looks each key up by its scan code."""
    table = pygame.key.ScancodeWrapper(range(len(pygame.key.get_pressed())))  # type: ignore[arg-type]
    return {key: scancode for key in range(_LAST_SIGN) if (scancode := table[key])}
