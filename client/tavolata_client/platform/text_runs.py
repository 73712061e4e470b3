"""Splits a line into runs, each of one font, one script and one direction, in the order in which they are seen.

Unicode's own ordering would pull the 3 of "NAME: 3 cards" to the left of a Hebrew name, and swap the names of
"NAME → NAME". Our sentences run from left to right with names in them, so here only a name itself is turned.
"""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import regex

from tavolata.protocol.names import letters, printable
from tavolata_client.platform import fonts
from tavolata_client.platform.fonts import Face

_RIGHT_TO_LEFT = "\u200f"
"""At the start of a line, this mark makes the whole line run that way."""

_SHAPED = "Arab Hebr Syrc Thaa Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo Tibt Mymr Khmr"
_SCRIPT = regex.compile("|".join(rf"(?P<{code}>\p{{scx={code}}})" for code in _SHAPED.split()))
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "WS": " "}
# These patterns read a line as one sign for each letter: L or R for its direction, 1 for a digit, a space, or a dot.
_NAME = regex.compile(r"(?:(?<![L1])1+)?R(?:[ 1]*R|\.R)*1*")
_FORWARDS = regex.compile(r"L(?:[^R]*[L1])?|1+(?:\.1+)*")


class Run(NamedTuple):
    text: str
    start: int
    """How many letters of the line come before it, as it is typed."""
    path: str | None
    script: str = ""
    backwards: bool = False


def direction_mark(typed: str) -> str:
    """What to put before the lines of a text that is all one person's, which runs as its first letter does."""
    first = next((kind for letter in typed if (kind := _kind(letter)) in "LR"), "L")
    return _RIGHT_TO_LEFT if first == "R" else ""


@lru_cache(maxsize=2048)
def runs_of(line: str, face: Face) -> tuple[Run, ...]:
    """From left to right. Accents are composed, since a font may have è and yet no separate accent."""
    text = unicodedata.normalize("NFC", printable(line))
    if text.isascii() and not line.startswith(_RIGHT_TO_LEFT):
        return (Run(text, 0, fonts.own(face)),)
    parts = letters(text)
    levels = _levels("".join(map(_kind, parts)), marked=line.startswith(_RIGHT_TO_LEFT))
    styles = zip(levels, _paths(parts, face), map(_script, parts), strict=True)
    runs, start = [], 0
    for (level, path, script), group in groupby(styles):
        end = start + len(list(group))
        runs.append((level, Run("".join(parts[start:end]), start, path, script, level == 1)))
        start = end
    stretches = groupby(runs, lambda run: run[0] > 0)
    return tuple(run for turned, stretch in stretches for run in _ordered(list(stretch), turned=turned))


def _kind(letter: str) -> str:
    return _KINDS.get(unicodedata.bidirectional(letter[0]), ".")


def _script(letter: str) -> str:
    found = _SCRIPT.match(letter)
    return (found and found.lastgroup) or ""


def _levels(kinds: str, *, marked: bool) -> list[int]:
    """For each letter: 0 in a sentence, 1 where the text runs backwards, and 2 for a word or a number inside that."""
    names = [found.span() for found in _NAME.finditer(kinds)]
    if marked or (len(names) == 1 and "L" not in kinds):
        names = [(0, len(kinds))]
    levels = [0] * len(kinds)
    for start, end in names:
        levels[start:end] = [1] * (end - start)
        for found in _FORWARDS.finditer(kinds, start, end):
            levels[found.start() : found.end()] = [2] * len(found[0])
    return levels


def _ordered(stretch: list[tuple[int, Run]], *, turned: bool) -> list[Run]:
    """A backward stretch is laid from the right, but each forward phrase in it keeps its own order."""
    phrases = [(level, [run for _, run in group]) for level, group in groupby(stretch, lambda run: run[0])]
    return [run for level, runs in phrases[:: -1 if turned else 1] for run in runs[:: -1 if level == 1 else 1]]


def _paths(parts: list[str], face: Face) -> list[str | None]:
    """Our own fonts come first, and the system is asked only about what they lack."""
    own, bold = fonts.own(face), fonts.own("plain" if face == "plain" else "bold")
    foreign = {part for part in parts if not part.isascii() and not fonts.has(own, part)}
    if any(part[0].isalpha() and fonts.has(bold, part) for part in foreign):
        # A word in a title face that lacks one of its letters is better all in another.
        own, foreign = bold, {part for part in parts if not part.isascii() and not fonts.has(bold, part)}
    paths = {part: bold for part in foreign if fonts.has(bold, part)}
    asked = (foreign - paths.keys()) | set(filter(fonts.is_emoji, parts))
    paths |= {part: path for part, path in fonts.installed_with(asked, bold=face != "plain").items() if path}
    return [paths.get(part, own) for part in parts]
