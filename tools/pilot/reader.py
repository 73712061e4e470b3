"""A pupil who does only what the screen says. It sees the words on screen, their places, and the highlight."""

import re
import time
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from pilot.hands import PATIENCE, Hands
from pilot.thumbs import Gamepad
from tavolata_client.input.commands import Device
from tavolata_client.locale import t

_QUOTED = re.compile("[“«](.+?)[”»]")
_KEYS = {
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "rb": pygame.K_TAB,
    "a": pygame.K_RETURN,
}
_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_GLANCE = 0.4
_MOST_MOVES = 150
_MOST_DEEDS = 600


class Deed(NamedTuple):
    card: str
    """All that the coach's card said."""
    pressed: str


class Reader:
    def __init__(self, hands: Hands, device: Device = "mouse", pad: Gamepad | None = None) -> None:
        self.hands, self.device, self._pad = hands, device, pad
        self.deeds: list[Deed] = []
        self.moves = 0
        """Presses that only moved the highlight."""

    def follow(self, until: Callable[[], object] | None = None, each: Callable[[], object] = lambda: None) -> None:
        """Do as the coach says, to the end of the lesson. `each` is called before every press."""
        finished = until or (lambda: self.sees(t("learn.graduated")))
        deadline = time.monotonic() + PATIENCE
        while not finished():
            if len(self.deeds) > _MOST_DEEDS or time.monotonic() > deadline:
                raise TimeoutError(f"stuck after {self.deeds[-3:]}, on a screen that reads: {self.hands.words()}")
            told = self.told()
            time.sleep(0 if told else 0.01)
            self.hands.frames(1, _GLANCE)
            if told and told == self.told() and not finished():
                each()
                self.obey()
                deadline = time.monotonic() + PATIENCE

    def sees(self, words: str) -> bool:
        return bool(self._find(words))

    def card(self) -> str:
        """The coach's card, from its heading down to its Skip button."""
        lines = [(one.text, one.box) for one in self.hands.app.display.canvas.written]
        skip = max((index for index, (text, _) in enumerate(lines) if text == t("learn.skip")), default=None)
        if skip is None:
            return ""
        column = lines[skip][1].left - 120, lines[skip][1].left + 600
        first = skip - 1
        # A card is written downwards, and its key cap comes just before Skip.
        while first and lines[first - 1][1].centery < lines[first][1].centery:
            above = lines[first - 1][1]
            if not column[0] < above.left < column[1] or lines[first][1].top - above.bottom > 60:
                break
            first -= 1
        return " ".join(text for text, _ in lines[first : skip - 1])

    def told(self) -> str:
        """The words of the control that the card names; empty if it names none."""
        card = self.card()
        order = t(f"learn.press.{self.device}", control="", key="").split("“")[0].split("«")[0]
        if order in card and (named := _QUOTED.search(card[card.rindex(order) :])):
            return named[1]
        return t("learn.next") if card and self.sees(t("learn.next")) else ""

    def obey(self) -> None:
        told = self.told()
        self.deeds.append(Deed(self.card(), told))
        if told == t("learn.next") and self.device != "mouse":
            self._push("a")
        else:
            self.press(told)

    def press(self, words: str) -> None:
        """Whatever bears these words."""
        if self.device == "mouse":
            display = self.hands.app.display
            zoom = display.window.size[0] / display.canvas.surface.width
            x, y = display.canvas.to_pixels(self._where(words))
            self.hands.click_at((x * zoom, y * zoom))
        else:
            self._move_to(words)
            self._push("a")

    def _find(self, words: str) -> list[FRect]:
        return [one.box for one in self.hands.app.display.canvas.written if one.text == words]

    def _where(self, words: str) -> tuple[float, float]:
        """Of several with the same words, the one that is pointed at."""
        boxes, pointers = self._find(words), self._find(t("learn.here"))
        if not boxes:
            raise LookupError(f"nothing on screen reads {words!r}: {self.hands.words()}")
        if not pointers:
            return boxes[-1].center
        pointer = Vector2(pointers[-1].center)
        return min(boxes, key=lambda box: 3 * abs(box.centerx - pointer.x) + abs(box.centery - pointer.y)).center

    def _highlight(self) -> FRect:
        target = self.hands.app.screen.focus.target
        return target.box if target else FRect()

    def _move_to(self, words: str) -> None:
        """By the arrow that points most nearly there, and by another if that one has been tried from here."""
        tried: dict[tuple[int, int], int] = {}
        for _ in range(_MOST_MOVES):
            goal, here = Vector2(self._where(words)), self._highlight()
            # Things may overlap, as cards in a hand do, so it is the highlight's middle that counts.
            if here.inflate(-here.width * 0.1, 0).collidepoint(goal):
                return
            offset, spot = goal - here.center, (round(here.centerx / 30), round(here.centery / 60))
            # Rows come first, since left and right stay in theirs.
            ways = sorted(_ARROWS, key=lambda way: -Vector2(offset.x, 3 * offset.y).dot(_ARROWS[way]))
            ways.insert(2, "rb")
            tried[spot] = tried.get(spot, -1) + 1
            self._push(ways[tried[spot] % len(ways)])
            self.moves += 1
        raise LookupError(f"the highlight never reaches {words!r}: {self.hands.words()}")

    def _push(self, button: str) -> None:
        if self._pad:
            self._pad.press(button)
        else:
            self.hands.key(_KEYS[button])
