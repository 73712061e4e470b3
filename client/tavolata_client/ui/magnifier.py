"""With large text: whatever is still small when it is focused, pointed at or asked is shown again in a caption."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from tavolata_client.platform import theme
from tavolata_client.platform.canvas import LINE_SPACING, SAFE, Canvas, Point
from tavolata_client.platform.draw_log import Drawn, DrawnText, foreground, hidden_share
from tavolata_client.platform.input.commands import Command, Hover, Input
from tavolata_client.platform.large_text import LargeText
from tavolata_client.ui.focus import Target
from tavolata_client.ui.motion import ease_out

SIZE = 48
_NEEDS_NO_HELP = 34
_WIDEST = 1500
_MOST_LINES = 6
_TALLEST_TARGET = 420
_DWELL_SECONDS = 0.6
_LETTERS_A_SECOND = 12


class Caption(NamedTuple):
    words: tuple[str, ...]
    beside: FRect


class Magnifier:
    def __init__(self) -> None:
        self._enlarger = LargeText()
        self._pointer: Point | None = None
        self._asked = ""
        self._just_asked = False
        self._words: tuple[str, ...] = ()
        self._since = 0.0
        self._around: list[FRect] = []
        """The writing on screen when the caption came. Kept, so that it does not hop about as things move."""

    def hear(self, given: Input) -> None:
        self._just_asked = False
        if isinstance(given, Hover):
            self._pointer = given.position
        elif isinstance(given, Command):
            self._pointer = None

    def begin(self, canvas: Canvas, *, large_text: bool) -> None:
        canvas.enlarger = self._enlarger if large_text else None

    def finish(self, canvas: Canvas, focused: Target | None, time: float) -> None:
        """When all else is drawn."""
        if not canvas.enlarger:
            return
        self._enlarger.study(canvas.marks)
        if canvas.asked != self._asked:
            self._asked, self._just_asked = canvas.asked, bool(canvas.asked)
        caption = self._caption(foreground(canvas.marks), focused)
        if (words := caption.words if caption else ()) != self._words:
            self._words, self._since = words, time
        shown = time - self._since - _DWELL_SECONDS
        if shown <= 0:
            self._around = [one.box for one in canvas.written]
        # It covers something, so it goes once it has been read, unless the pointer is held there.
        held = self._pointer is not None and not self._just_asked
        if caption and shown > 0 and (held or shown < 3 + len("".join(words)) / _LETTERS_A_SECOND):
            _draw(canvas, caption, self._around, ease_out(shown / 0.15))

    def _caption(self, drawn: list[Drawn], focused: Target | None) -> Caption | None:
        if self._just_asked:
            asked = [mark for mark in drawn if isinstance(mark, DrawnText) and mark.passage.words == self._asked]
            if asked and (caption := _caption_within(asked[0].passage_ink.inflate(0, 20), drawn)):
                return caption
        if focused and _is_a_control(focused) and (caption := _caption_within(focused.box, drawn)):
            return caption
        for mark in reversed(drawn):
            if self._pointer and isinstance(mark, DrawnText) and mark.box.collidepoint(self._pointer):
                return _caption_within(mark.passage_ink.inflate(0, 12), drawn)
        return None


def _is_a_control(target: Target) -> bool:
    return not (target.backing or target.typing) and target.box.height <= _TALLEST_TARGET


def _caption_within(box: FRect, drawn: list[Drawn]) -> Caption | None:
    lines = [
        mark
        for index, mark in enumerate(drawn)
        if isinstance(mark, DrawnText)
        and box.collidepoint(mark.box.center)
        and any(sign.isalnum() for sign in mark.text)
        and hidden_share(mark, drawn[index + 1 :]) < 0.5
    ]
    if all(line.size >= _NEEDS_NO_HELP for line in lines):
        return None
    rows: list[list[DrawnText]] = []
    for line in sorted({line.passage: line for line in reversed(lines)}.values(), key=lambda line: line.box.centery):
        if rows and line.box.centery - rows[-1][0].box.centery < line.size / 2:
            rows[-1].append(line)
        else:
            rows.append([line])
    words = (" · ".join(line.passage.words for line in sorted(row, key=lambda line: line.box.left)) for row in rows)
    return Caption(tuple(words), box)


def place_beside(box: FRect, subject: FRect, words: Sequence[FRect]) -> FRect:
    """On the side of its subject where it hides the least writing; above, if that is no worse."""
    near = subject.inflate(24, 24)
    sides = (
        box.move_to(midbottom=near.midtop),
        box.move_to(midtop=near.midbottom),
        box.move_to(midright=near.midleft),
        box.move_to(midleft=near.midright),
    )

    def hides(side: FRect) -> tuple[bool, float]:
        return side.colliderect(subject), sum(part.width * part.height for part in map(side.clip, words))

    return min((side.clamp(SAFE) for side in sides), key=hides)


def _draw(canvas: Canvas, caption: Caption, around: Sequence[FRect], alpha: float) -> None:
    lines = [line for words in caption.words for line in canvas.wrap(words, SIZE, _WIDEST, "bold")][:_MOST_LINES]
    width = min(_WIDEST, max(canvas.text_width(line, SIZE, "bold") for line in lines))
    box = FRect(0, 0, width + 64, len(lines) * SIZE * LINE_SPACING + 28)
    box = place_beside(box, caption.beside, around)
    with canvas.loose():
        canvas.glow(box, (0, 0, 8, 220), 20, 24, alpha)
        canvas.panel(box, (6, 5, 18), theme.TEXT, 20, 3, alpha)
        for row, line in enumerate(lines):
            at = box.centerx, box.top + 14 + (row + 0.5) * SIZE * LINE_SPACING
            canvas.text(line, at, SIZE, face="bold", width=_WIDEST, alpha=alpha)
