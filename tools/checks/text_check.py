"""Proof-reads a drawn frame: finds the text that a player could not read, or should not see."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Literal, NamedTuple

from tavolata_client.base.translations import catalogue
from tavolata_client.platform import text
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.platform.draw_log import (
    TALLEST_BUTTON,
    Drawn,
    DrawnPanel,
    DrawnText,
    foreground,
    hidden_share,
    plate_under,
)
from tavolata_client.platform.stage import SMALLEST_TEXT

Kind = Literal["cut", "squeezed", "spills", "overlaps", "covered", "unsafe", "small", "raw", "glyph"]

_NOTICEABLE = 1.12
"""A line this much too wide looks narrowed."""
_SLACK = 2
_FAINT = 0.5
_ORDINARY_NAME = "Chiara"
_PLACEHOLDER = re.compile(r"\{\w*(:[^}]*)?\}")
_DOTTED = re.compile(r"\b([a-z_]+)(?:\.[a-z_0-9]+)+\b")
_IDENTIFIER = re.compile(r"(?<![\w/\\.-])[a-z]+(_[a-z]+)+(?![\w/\\-]|\.\w)")


class Fault(NamedTuple):
    kind: Kind
    text: str
    detail: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.text!r} {self.detail}"


def faults(canvas: Canvas, typed: Collection[str] = ()) -> list[Fault]:
    """Find the faults of the frame last drawn, at any size of window. `typed` are players' own words, which may be cut.

    What a veil has dimmed is not read. What is loose may lie anywhere, and over anything."""
    drawn = foreground(canvas.marks)
    found: list[Fault] = []
    placed: list[DrawnText] = []
    for index, line in enumerate(drawn):
        if not isinstance(line, DrawnText) or not line.text.strip() or line.alpha < _FAINT:
            continue
        beneath, above = drawn[:index], drawn[index + 1 :]
        if hidden_share(line, above) == 1:
            continue
        found += [*_of_wording(line, typed), *_of_fit(line, beneath, typed)]
        if not line.loose:
            found += _of_place(line, above)
            found += [
                Fault("overlaps", line.text, f"and {other.text!r} {_where(line)}")
                for other in placed
                if _collide(other, line, drawn)
            ]
            placed.append(line)
    return list(dict.fromkeys(found))


def _of_wording(line: DrawnText, typed: Collection[str]) -> Iterator[Fault]:
    ours = _without(typed, line.text)
    keyed = any(match[1] in _sections() and not match[0].endswith(".toml") for match in _DOTTED.finditer(ours))
    if keyed or _PLACEHOLDER.search(ours) or _IDENTIFIER.search(ours):
        yield Fault("raw", line.text, _where(line))
    if lacking := text.lacking(ours, line.passage.face):
        yield Fault("glyph", line.text, f"lacks {' '.join(sorted(lacking))} in the {line.passage.face} face")


def _of_fit(line: DrawnText, beneath: list[Drawn], typed: Collection[str]) -> Iterator[Fault]:
    if round(line.size) < SMALLEST_TEXT:
        yield Fault("small", line.text, f"is {line.size:.0f} px {_where(line)}")
    needed = text.extent(_without(typed, line.text), line.passage.face, round(line.size))[0]
    room = line.growth.width if line.growth else line.passage.width
    if room and needed > room * _NOTICEABLE:
        kind: Kind = "cut" if needed > room * text.TIGHTEST else "squeezed"
        yield Fault(kind, line.text, f"needs {needed} of {room:.0f} at {line.size:.0f} px {_where(line)}")
    plate = plate_under(line.ink, line.anchor, beneath)
    if plate and plate.loose == line.loose and not plate.box.inflate(_SLACK, _SLACK).contains(line.ink):
        yield Fault("spills", line.text, f"{_where(line)} out of {[round(side) for side in plate.box]}")


def _of_place(line: DrawnText, above: list[Drawn]) -> Iterator[Fault]:
    if not SAFE.inflate(2 * _SLACK, 2 * _SLACK).contains(line.ink):
        yield Fault("unsafe", line.text, _where(line))
    # A sheet that opens over the screen may hide what it likes; a button may not.
    over = [
        mark.box
        for mark in above
        if isinstance(mark, DrawnPanel) and not mark.loose and mark.opacity > _FAINT
        if min(mark.box.clip(line.ink).size) > 2 * _SLACK
    ]
    if over and all(box.height <= TALLEST_BUTTON for box in over):
        yield Fault("covered", line.text, f"{_where(line)} by {[round(side) for side in over[0]]}")


def _collide(lower: DrawnText, upper: DrawnText, drawn: list[Drawn]) -> bool:
    shared = lower.ink.clip(upper.ink)
    if min(shared.size) <= _SLACK or (lower.text == upper.text and shared.width > lower.ink.width - 8):
        return False
    above = drawn[drawn.index(lower) + 1 :]
    return not any(mark.hides(shared.center) for mark in above if not isinstance(mark, DrawnText))


def _without(typed: Collection[str], words: str) -> str:
    """With an ordinary name wherever a player has typed something longer or stranger."""
    for own in sorted(typed, key=len, reverse=True):
        if len(own) > len(_ORDINARY_NAME) or not (own.isascii() and own.isalpha()):
            words = words.replace(own, _ORDINARY_NAME)
    return words


def _where(line: DrawnText) -> str:
    return f"at {[round(side) for side in line.ink]}"


@cache
def _sections() -> set[str]:
    return {key.split(".")[0] for key in catalogue("en")}
