"""The keyboard: its keys by name, what they mean, and which are held."""

import sys

import pygame

from tavolata_client.input.bindings import Bindings
from tavolata_client.input.commands import MEANINGS, Command, Input, Scroll, Typed

_RENAMED = {"return": "enter", "[+]": "+", "[-]": "-"}
_FIELD_KEYS: dict[str, Input] = {
    "up": Command.UP,
    "down": Command.DOWN,
    "left": Command.LEFT,
    "right": Command.RIGHT,
    "tab": Command.NEXT,
    "enter": Command.SELECT,
    "backspace": Command.ERASE,
}
"""A text field takes the letters, so these lead out of it whatever the bindings are."""
_REPEATING = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.NEXT, Command.PREVIOUS, Command.ERASE)


def key_name(key: int) -> str:
    """As the bindings call it."""
    if ord(" ") < key <= sys.maxunicode and chr(key).isprintable():
        return chr(key)
    name = pygame.key.name(key)
    return _RENAMED.get(name) or (f"keypad {name[1]}" if name.startswith("[") else name)


class Keyboard:
    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self._held: set[int] = set()
        pygame.key.set_repeat(350, 60)

    def holds(self, key: int) -> bool:
        return key in self._held

    def push(self, control: str) -> float:
        return float(any(self._control(key_name(key)) == control for key in self._held))

    def up(self, key: int) -> None:
        self._held.discard(key)

    def down(self, key: int, modifiers: int, *, typing: bool) -> Input:
        repeated, name = self.holds(key), key_name(key)
        self._held.add(key)
        if name == "v" and typing and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
            return Typed(pygame.scrap.get_text())
        meaning = self._meaning(name, typing)
        if repeated and meaning not in _REPEATING and not isinstance(meaning, Scroll):
            return Command.OTHER
        if name == "enter" and modifiers & pygame.KMOD_ALT:
            return Command.FULLSCREEN
        return Command.PREVIOUS if meaning is Command.NEXT and modifiers & pygame.KMOD_SHIFT else meaning

    def _meaning(self, name: str, typing: bool) -> Input:
        if typing and name in _FIELD_KEYS:
            return _FIELD_KEYS[name]
        if typing and (len(name) == 1 or name.startswith(("space", "keypad"))):
            return Command.OTHER
        return MEANINGS.get(self._control(name), Command.ERASE if name == "backspace" else Command.OTHER)

    def _control(self, name: str) -> str | None:
        # On many keyboards + is typed with the = key.
        return self._bindings.control_of(name) or (self._bindings.control_of("+") if name == "=" else None)
