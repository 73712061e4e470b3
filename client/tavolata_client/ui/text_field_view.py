"""A text field as it is drawn in one place: what part of it is in view, and where the pointer falls in it."""

from typing import TYPE_CHECKING

from pygame import FRect

from tavolata_client.platform import text, theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.platform.input.commands import Click, Hover, Input, Release

if TYPE_CHECKING:
    from tavolata_client.ui.text_field import Field

_SIZE, _MARGIN = 30, 22
_SELECTED = (52, 96, 200)


class FieldView:
    def __init__(self, field: "Field") -> None:
        self._field = field
        self._first = 0
        """The first letter in view."""
        self._stops = {0: 0.0}
        """Where on the stage each place in view was last drawn."""
        self._room = FRect()
        self._pointer: float | None = None
        """How far across the pointer is, during a drag."""
        self._drawn = "", 0
        self._changed_at = 0.0

    @property
    def dragging(self) -> bool:
        return self._pointer is not None

    def point(self, given: Input) -> bool:
        """Takes a click on the field and the drag that it begins. Any other input ends the drag."""
        dragging, self._pointer = self.dragging, None
        match given:
            case Click((x, _), repeated=True):
                self._field.select_word(self._nearest(x))
            case Click((x, _), selecting=selecting):
                self._pointer = x
                self._field.place(self._nearest(x), selecting=selecting)
            case Hover((x, _)) | Release((x, _)) if dragging:
                self._pointer = x if isinstance(given, Hover) else None
                self._field.place(self._nearest(x), selecting=True)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, box: FRect, hint: str, soft: theme.Color, time: float | None) -> None:
        """The part of the text that has the caret, or the hint. Only a field with the focus is given the time."""
        field, size = self._field, canvas.reading(_SIZE)
        self._room = room = box.inflate(-2 * _MARGIN, 0)
        if time is None:
            self._pointer = None
        elif self._pointer is not None and not box.left <= self._pointer <= box.right:
            field.place(self._nearest(self._pointer, beyond=1), selecting=True)
        shown = self._scroll(canvas.px(size), canvas.px(room.width))
        spans = text.spans(shown, "plain", max(1, canvas.px(size)))
        edges = [(room.left + span.begins / canvas.scale, room.left + span.ends / canvas.scale) for span in spans]
        stops = [edges[0][0], *(ends for _, ends in edges)] if edges else [room.left - 3]
        self._stops = dict(enumerate(stops, self._first))
        top, height = box.centery - size * 0.6, size * 1.2
        for index, (begins, ends) in enumerate(edges, self._first):
            if time is not None and index in range(*field.selection):
                canvas.fill(FRect(min(begins, ends), top, abs(ends - begins) + 1, height), _SELECTED)
        if edges:
            canvas.text(shown, room.midleft, size, anchor="midleft", grows=False)
        else:
            canvas.text(hint, room.midleft, _SIZE, soft, "midleft", width=room.width)
        if time is not None and self._shows_caret(time):
            with canvas.loose():
                canvas.fill(FRect(self._stops.get(field.caret, stops[-1]) - 1, top, 3, height), theme.GOLD)

    def _shows_caret(self, time: float) -> bool:
        """The caret blinks, but never away just as it moves."""
        if (now := (self._field.text, self._field.caret)) != self._drawn:
            self._drawn, self._changed_at = now, time
        return (time - self._changed_at) % 1 < 0.6

    def _nearest(self, x: float, beyond: int = 0) -> int:
        """Past either side of the field it is `beyond` the last place in view, so that a drag scrolls."""
        stops = self._stops
        if self._room.left <= x <= self._room.right:
            return min(stops, key=lambda place: abs(stops[place] - x))
        return max(stops) + beyond if (x > self._room.right) != bool(self._field.mark) else min(stops) - beyond

    def _scroll(self, size: int, width: int) -> str:
        """Moves the view as little as brings the caret into it, and gives what is in view. This works in pixels."""
        parts, mark, caret = self._field.shown, self._field.mark, self._field.caret

        def is_too_wide(first: int, last: int) -> bool:
            return text.extent(mark + "".join(parts[first:last]), "plain", size)[0] > width

        first = min(self._first, caret)
        while first < caret and is_too_wide(first, caret):
            first += 1
        while first and not is_too_wide(first - 1, len(parts)):
            first -= 1
        last = caret
        while last < len(parts) and not is_too_wide(first, last + 1):
            last += 1
        self._first = first
        return mark + "".join(parts[first:last])
