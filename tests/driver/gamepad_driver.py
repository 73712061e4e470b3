"""Hands that hold a gamepad: whatever a pilot would click, they reach with the D-pad and the shoulders."""

from collections import deque
from collections.abc import Hashable
from copy import copy
from typing import Protocol

import pygame

from tavolata_client.platform.input.commands import Command
from tavolata_client.ui.focus import Focus
from tavolata_client.ui.screen_keyboard import LETTERS, SIGNS, ScreenKeyboard
from tests.driver.input_driver import InputDriver

_MOVES = {
    "rb": Command.NEXT,
    "lb": Command.PREVIOUS,
    "up": Command.UP,
    "down": Command.DOWN,
    "left": Command.LEFT,
    "right": Command.RIGHT,
}
_KEYS = {
    pygame.K_ESCAPE: "b",
    pygame.K_SPACE: "a",
    pygame.K_RETURN: "a",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
}
_MOST_PRESSES = 60


class Gamepad(Protocol):
    def press(self, button: str) -> None: ...


class GamepadDriver(InputDriver):
    pad: Gamepad
    """The one in hand."""

    def hover(self, target: Hashable) -> tuple[float, float]:
        self.until(lambda: self.sees(target))
        for _ in range(_MOST_PRESSES):
            focus = self.app.screens.top.focus
            if focus.id == target:
                return focus.targets[target].box.center
            self.pad.press(first_step(focus, target))
        raise LookupError(f"the pad never reaches {target}: {self.words()}")

    def click(self, target: Hashable) -> None:
        self.hover(target)
        self.pad.press("a")

    def press(self, target: Hashable) -> None:
        self.click(target)

    def key(self, key: int, modifiers: int = 0) -> None:
        self.pad.press(_KEYS[key])

    def type(self, text: str) -> None:
        """Into the focused field, through the keys on the screen, which stay open."""
        if not isinstance(self.app.screens.top, ScreenKeyboard):
            self.pad.press("a")
        for letter in text:
            if letter == " ":
                self.pad.press("y")
                continue
            page = LETTERS if letter.lower() in "".join(LETTERS) else SIGNS
            row = next(row for row, letters in enumerate(page) if letter.lower() in letters)
            turns = ["rb"] * (page is SIGNS)
            for button in turns + ["lb"] * letter.isupper():
                self.pad.press(button)
            self._arrow_to((row, page[row].index(letter.lower())))
            for button in ["a", *turns]:
                self.pad.press(button)

    def _arrow_to(self, key: Hashable) -> None:
        while self.app.screens.top.focus.id != key:
            self.pad.press(first_step(self.app.screens.top.focus, key, shoulders=False))


def first_step(focus: Focus, goal: Hashable, *, shoulders: bool = True) -> str:
    """The button that begins a shortest way to the goal."""
    trial = copy(focus)
    begun_with: dict[Hashable, str] = {focus.id: ""}
    frontier = deque([focus.id])
    while frontier:
        here = frontier.popleft()
        # A stepper keeps left and right for itself, and a field with text in it keeps the keyboard's.
        target = focus.targets.get(here)
        steps = target and target.handle and (not target.entry or target.entry.field.text)
        for button, command in _MOVES.items():
            if (steps and button in ("left", "right")) or (not shoulders and button in ("lb", "rb")):
                continue
            trial.id = here
            trial.move(command)
            if trial.id == goal:
                return begun_with[here] or button
            if trial.id not in begun_with:
                begun_with[trial.id] = begun_with[here] or button
                frontier.append(trial.id)
    raise LookupError(f"no buttons lead from {focus.id} to {goal}")
