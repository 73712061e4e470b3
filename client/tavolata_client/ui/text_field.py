"""The text of a text field, its caret and its selection."""

import re

import pygame

from tavolata.protocol.limits import MAX_TEXT_LENGTH
from tavolata.protocol.names import fits, letters, printable
from tavolata_client.platform.input.commands import CaretMove, Command, Edit, Erase, Input, Reach, Typed
from tavolata_client.platform.text_runs import direction_mark
from tavolata_client.ui.text_field_view import FieldView

_JOINERS = "\u200c\u200d"


class Field:
    """Places in the text are counted in whole letters, so the caret never parts a letter from its accent."""

    def __init__(self, text: str = "", longest: int = 80, secret: bool = False) -> None:
        self.longest, self.secret = longest, secret
        self._letters = letters(printable(text))
        self.caret = self._anchor = len(self._letters)
        """The selection lies between these two."""
        self.view = FieldView(self)

    @property
    def text(self) -> str:
        return "".join(self._letters)

    @text.setter
    def text(self, text: str) -> None:
        if text != self.text:
            self._letters = letters(printable(text))
            self.place(len(self._letters))

    @property
    def shown(self) -> list[str]:
        return ["•"] * len(self._letters) if self.secret else self._letters

    @property
    def selection(self) -> tuple[int, int]:
        return min(self._anchor, self.caret), max(self._anchor, self.caret)

    @property
    def mark(self) -> str:
        """What is drawn before the text to make it run from right to left, if it does."""
        return "" if self.secret else direction_mark(self.text)

    def edit(self, given: Input) -> bool:
        """Takes what is typed. False if the input is not for a field."""
        start, end = self.selection
        match Erase(-1) if given is Command.ERASE else given:
            case Typed(typed):
                if typed := _one_line(typed):
                    self._replace(start, end, typed)
            case Erase(step, reach):
                other = self._beyond(step, reach) if start == end else self._anchor
                self._replace(min(other, self.caret), max(other, self.caret), "")
            case CaretMove(step, reach, selecting):
                # In text that runs backwards, Left leads on. Home and End still mean the start and the end.
                step = -step if reach != "line" and self.mark else step
                if start != end and reach == "letter" and not selecting:
                    self.place(start if step < 0 else end)
                else:
                    self.place(self._beyond(step, reach), selecting=selecting)
            case Edit.SELECT_ALL:
                self._anchor, self.caret = 0, len(self._letters)
            case Edit.COPY | Edit.CUT:
                if start != end and not self.secret:
                    pygame.scrap.put_text("".join(self._letters[start:end]))
                    if given is Edit.CUT:
                        self._replace(start, end, "")
            case _:
                return False
        return True

    def place(self, place: int, *, selecting: bool = False) -> None:
        self.caret = max(0, min(place, len(self._letters)))
        self._anchor = self._anchor if selecting else self.caret

    def select_word(self, place: int) -> None:
        self.place(place + 1)
        self.place(self._beyond(-1, "word"))
        self.place(self._beyond(1, "word"), selecting=True)

    def _replace(self, start: int, end: int, typed: str) -> None:
        """What does not fit is left out of the new text, and never taken from the old."""
        before, after = "".join(self._letters[:start]), "".join(self._letters[end:])
        added = letters(typed[: MAX_TEXT_LENGTH + 1])
        while added and not fits(before + "".join(added) + after, self.longest):
            added.pop()
        before = (before + "".join(added)).lstrip(_JOINERS)
        self._letters = letters(before + after)
        self.place(len(letters(before)))

    def _beyond(self, step: int, reach: Reach) -> int:
        """The place one letter, one word or the whole line from the caret. A password shows no words."""
        place, limit = self.caret, len(self._letters) if step > 0 else 0
        if reach == "letter":
            return place if place == limit else place + step
        if reach == "line" or self.secret:
            return limit
        for in_a_word in (False, True):
            while place != limit and self._letters[place - (step < 0)][0].isalnum() == in_a_word:
                place += step
        return place


def _one_line(typed: str) -> str:
    """A line that is copied often brings its line end. Joiners are kept, since what they join is typed next."""
    pieces = re.split(f"([{_JOINERS}])", " ".join(typed.strip("\r\n").splitlines()))
    return "".join(piece if piece in _JOINERS else printable(piece) for piece in pieces)
