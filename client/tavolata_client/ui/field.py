"""The text of a text field, its caret and its selection, and how they are drawn."""

import re

import pygame
from pygame import FRect

from tavolata.protocol.names import fits, letters, printable
from tavolata_client.input.commands import Click, Command, Edit, Erase, Hover, Input, Move, Reach, Release, Typed
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.runs import direction_mark
from tavolata_client.ui.text import Span, extent, spans

_SIZE, _MARGIN = 30, 22
_JOINERS = "\u200c\u200d"
_SELECTED = (52, 96, 200)


class Field:
    """Places in the text are counted in whole letters, so the caret never parts a letter from its accent."""

    def __init__(self, text: str = "", longest: int = 80, secret: bool = False) -> None:
        self.longest, self.secret = longest, secret
        self._letters = letters(printable(text))
        self._caret = self._anchor = len(self._letters)
        """The selection lies between these two."""
        self._first = 0
        """The first letter in view."""
        self._stops: dict[int, float] = {}
        """Where on the stage each place in view was last drawn."""
        self._room = FRect()
        self._pointer: float | None = None
        """How far across the pointer is, during a drag."""
        self._touched = False
        self._touched_at = 0.0

    @property
    def text(self) -> str:
        return "".join(self._letters)

    @text.setter
    def text(self, text: str) -> None:
        if text != self.text:
            self._letters = letters(printable(text))
            self._place(len(self._letters))

    @property
    def dragging(self) -> bool:
        return self._pointer is not None

    def edit(self, given: Input) -> bool:
        """Takes what is typed. False if the input is not for a field."""
        start, end = self._selection
        match Erase(-1) if given is Command.ERASE else given:
            case Typed(typed):
                self._replace(start, end, _one_line(typed))
            case Erase(step, reach):
                other = self._beyond(step, reach) if start == end else self._anchor
                self._replace(min(other, self._caret), max(other, self._caret), "")
            case Move(step, reach, selecting):
                # In text that runs backwards, Left leads on. Home and End still mean the start and the end.
                step = -step if reach != "line" and self._mark else step
                if start != end and reach == "letter" and not selecting:
                    self._place(start if step < 0 else end)
                else:
                    self._place(self._beyond(step, reach), selecting=selecting)
            case Edit.SELECT_ALL:
                self._anchor, self._caret = 0, len(self._letters)
            case Edit.COPY | Edit.CUT:
                if start != end and not self.secret:
                    pygame.scrap.put_text("".join(self._letters[start:end]))
                    if given is Edit.CUT:
                        self._replace(start, end, "")
            case _:
                return False
        self._pointer, self._touched = None, True
        return True

    def point(self, given: Input) -> bool:
        """Takes a click on the field and the drag that it begins."""
        match given:
            case Click((x, _), repeated=True):
                self._place(min(self._nearest(x) + 1, len(self._letters)))
                self._place(self._beyond(-1, "word"))
                self._place(self._beyond(1, "word"), selecting=True)
            case Click((x, _), selecting=selecting):
                self._pointer = x
                self._place(self._nearest(x), selecting=selecting)
            case Hover((x, _)) | Release((x, _)) if self.dragging:
                self._pointer = x if isinstance(given, Hover) else None
                self._place(self._nearest(x), selecting=True)
            case _:
                return False
        self._touched = True
        return True

    def draw(self, canvas: Canvas, box: FRect, hint: str, soft: theme.Color, time: float | None) -> None:
        """The part of the text that has the caret, or the hint. Only a field with the focus is given the time."""
        self._room = room = box.inflate(-2 * _MARGIN, 0)
        if time is None:
            self._pointer = None
        elif self._pointer is not None and not room.left <= self._pointer <= room.right:
            self._place(self._nearest(self._pointer), selecting=True)
        size = canvas.reading(_SIZE)
        shown, placed = self._scroll(canvas.px(size), canvas.px(room.width))
        edges = [(room.left + span.begins / canvas.scale, room.left + span.ends / canvas.scale) for span in placed]
        stops = [edges[0][0], *(ends for _, ends in edges)] if edges else [room.left - 3]
        self._stops = dict(enumerate(stops, self._first))
        top, height = box.centery - size * 0.6, size * 1.2
        for index, (begins, ends) in enumerate(edges, self._first):
            if time is not None and index in range(*self._selection):
                canvas.fill(FRect(min(begins, ends), top, abs(ends - begins) + 1, height), _SELECTED)
        if edges:
            canvas.text(shown, room.midleft, size, anchor="midleft", grows=False)
        else:
            canvas.text(hint, room.midleft, _SIZE, soft, "midleft", width=room.width)
        if time is not None:
            # The caret does not blink away just as it moves.
            self._touched, self._touched_at = False, time if self._touched else self._touched_at
            if (time - self._touched_at) % 1 < 0.6:
                with canvas.loose():
                    canvas.fill(FRect(self._stops.get(self._caret, stops[-1]) - 1, top, 3, height), theme.GOLD)

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    @property
    def _mark(self) -> str:
        return "" if self.secret else direction_mark(self.text)

    def _place(self, place: int, *, selecting: bool = False) -> None:
        self._caret, self._anchor = place, self._anchor if selecting else place

    def _replace(self, start: int, end: int, typed: str) -> None:
        """What does not fit is left out of the new text, and never taken from the old."""
        before, after = "".join(self._letters[:start]), "".join(self._letters[end:])
        added = letters(typed[: self.longest * 8])[: self.longest]
        while added and not fits(before + "".join(added) + after, self.longest):
            added.pop()
        before += "".join(added)
        self._letters = letters((before + after).lstrip(_JOINERS))
        self._place(min(len(letters(before)), len(self._letters)))

    def _beyond(self, step: int, reach: Reach) -> int:
        """The place one letter, one word or the whole line from the caret. A password shows no words."""
        place, limit = self._caret, len(self._letters) if step > 0 else 0
        if reach == "letter":
            return place if place == limit else place + step
        if reach == "line" or self.secret:
            return limit
        for in_a_word in (False, True):
            while place != limit and self._letters[place - (step < 0)][0].isalnum() == in_a_word:
                place += step
        return place

    def _nearest(self, x: float) -> int:
        """Past either side of the field it is the next place out of view, so that a drag scrolls."""
        stops = {place: at for place, at in self._stops.items() if place <= len(self._letters)} or {0: x}
        place = min(stops, key=lambda place: abs(stops[place] - x))
        if not self._room.left <= x <= self._room.right:
            place = max(stops) + 1 if (x > self._room.right) != bool(self._mark) else min(stops) - 1
        return max(0, min(place, len(self._letters)))

    def _scroll(self, size: int, width: int) -> tuple[str, tuple[Span, ...]]:
        """Moves the view as little as brings the caret into it, and gives what is in view. This works in pixels."""
        parts, mark = ["•"] * len(self._letters) if self.secret else self._letters, self._mark

        def is_too_wide(first: int, last: int) -> bool:
            return extent(mark + "".join(parts[first:last]), "plain", size)[0] > width

        first = min(self._first, self._caret)
        while first < self._caret and is_too_wide(first, self._caret):
            first += 1
        while first and not is_too_wide(first - 1, len(parts)):
            first -= 1
        last = self._caret
        while last < len(parts) and not is_too_wide(first, last + 1):
            last += 1
        self._first, shown = first, mark + "".join(parts[first:last])
        return shown, spans(shown, "plain", max(1, size))


def _one_line(typed: str) -> str:
    """A line that is copied often brings its line end. Joiners are kept, since what they join is typed next."""
    pieces = re.split(f"([{_JOINERS}])", " ".join(typed.strip("\r\n").splitlines()))
    return "".join(piece if piece in _JOINERS else printable(piece) for piece in pieces)
