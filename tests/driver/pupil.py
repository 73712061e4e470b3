"""A pupil who does only what the screen says. It sees the words on screen, their places, and the highlight."""

import re
import time
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from tavolata_client.base.translations import t
from tavolata_client.platform.input.commands import Device
from tests.driver.gamepad_driver import Gamepad
from tests.driver.input_driver import PATIENCE, InputDriver

WORDS_A_MINUTE = 180
SECONDS_A_PRESS = 4
"""To read the order, find the thing and press it."""
SECONDS_A_LOOK = 3
"""To look at what a card lights up, and dismiss it."""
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
    def __init__(self, hands: InputDriver, device: Device = "mouse", pad: Gamepad | None = None) -> None:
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
                if self.told():
                    self.obey()
                deadline = time.monotonic() + PATIENCE

    def sees(self, words: str) -> bool:
        return bool(self._find(words))

    def card(self) -> str:
        """The coach's card, which is written downwards from its Skip button."""
        written = self.hands.app.window.display.canvas.written
        skips = [index for index, one in enumerate(written) if one.text == t("learn.skip")]
        if not skips:
            return ""
        lines = [written[skips[-1]]]
        for one in written[skips[-1] + 1 :]:
            if abs(one.box.centerx - lines[0].box.centerx) > 700 or abs(one.box.top - lines[-1].box.top) > 80:
                break
            lines.append(one)
        return " ".join(one.text for one in lines[1:])

    def told(self) -> str:
        """The words of the control that the card names; empty if it names none."""
        card = self.card()
        if card.endswith(t("learn.next")):
            return t("learn.next")
        order = _order(card)
        return order[1] if order else ""

    def minutes(self) -> float:
        """What the deeds so far would take a person, without the table's animations. A sentence is read once."""
        cards = (deed.card[: order.start()] if (order := _order(deed.card)) else deed.card for deed in self.deeds)
        words = sum(len(card.split()) for card in set(cards))
        presses = sum(deed.pressed != t("learn.next") for deed in self.deeds)
        return words / WORDS_A_MINUTE + (presses * SECONDS_A_PRESS + (len(self.deeds) - presses) * SECONDS_A_LOOK) / 60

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
            display = self.hands.app.window.display
            zoom = display.window.size[0] / display.canvas.surface.width
            x, y = display.canvas.to_pixels(self._where(words))
            self.hands.click_at((x * zoom, y * zoom))
        else:
            self._move_to(words)
            self._push("a")

    def _find(self, words: str) -> list[FRect]:
        """A wrapped line loses its double spaces."""
        return [one.box for one in self.hands.app.window.display.canvas.written if one.text.split() == words.split()]

    def _where(self, words: str) -> tuple[float, float]:
        """Where several things bear the same words, take the one that is pointed at."""
        boxes, pointers = self._find(words), self._find(t("learn.here"))
        if not boxes:
            raise LookupError(f"nothing on screen reads {words!r}: {self.hands.words()}")
        if not pointers:
            return boxes[-1].center
        pointer = Vector2(pointers[-1].center)
        return min(boxes, key=lambda box: 3 * abs(box.centerx - pointer.x) + abs(box.centery - pointer.y)).center

    def _highlight(self) -> FRect:
        target = self.hands.app.screens.top.focus.target
        return target.box if target else FRect()

    def _is_highlighted(self, point: tuple[float, float]) -> bool:
        """Where things overlap, as cards in a hand do, the eye takes the one on top."""
        on_top = self.hands.app.screens.top.focus.at(point)
        return on_top is not None and on_top.box == self._highlight()

    def _move_to(self, words: str) -> None:
        """By the arrow that points most nearly there, and by another if that one has been tried from here."""
        tried: dict[tuple[int, int], int] = {}
        for _ in range(_MOST_MOVES):
            goal, here = Vector2(self._where(words)), self._highlight()
            if self._is_highlighted((goal.x, goal.y)):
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


def _order(card: str) -> re.Match[str] | None:
    """The sentence that names a control, whose words are the first group."""
    sentences = (t(f"learn.{form}", control="\0", move="\1", key="\1") for form in ("click", "reach", "select"))
    patterns = (re.escape(sentence).replace("\0", "(.+?)").replace("\1", "[^.]*") for sentence in sentences)
    return next(filter(None, (re.search(pattern, card) for pattern in patterns)), None)
