"""Fonts, and lines of text as surfaces."""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files
from typing import Literal

import pygame
from pygame import Font, Surface

from tavolata.protocol.names import printable
from tavolata_client.ui.cache import cached
from tavolata_client.ui.images import blank
from tavolata_client.ui.theme import Color

Face = Literal["plain", "bold", "galaxy", "medioevo"]

_FILES: dict[Face, tuple[str, str]] = {
    "plain": ("fontpkg_fira_sans", "FiraSans-Regular.ttf"),
    "bold": ("fontpkg_fira_sans", "FiraSans-SemiBold.ttf"),
    "galaxy": ("fontpkg_exo_2", "Exo2[wght].ttf"),
    "medioevo": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
}
TIGHTEST = 1.25
"""A line is narrowed until it is this much too wide, and then cut."""
_WORD = re.compile(r"\S*\d [^\W\d]{2}\b\S*|\S+")
"""A number keeps a unit of two letters on its line."""
_DISPLAY_FACES = ("galaxy", "medioevo")
_OTHER_SCRIPTS = "notosanscjksc,microsoftyahei,pingfangsc,hiraginosans,malgungothic,arialunicodems,segoeui,dejavusans"


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> Font:
    package, name = _FILES[face]
    try:
        return Font(str(files(package) / "files" / name), size)
    except (ImportError, OSError):
        return Font(None, size)


@cached(10)
def line(text: str, face: Face, size: int, color: Color, widest: int | None = None) -> Surface:
    """One line. If it is wider than `widest` it is narrowed a little, and beyond that cut with an ellipsis."""
    text, widest = printable(text), None if widest is None else max(1, widest)
    chosen = _font_for(text, face, max(1, size))
    while widest and len(text) > 2 and chosen.size(text)[0] > widest * TIGHTEST:
        text = text[:-2].rstrip() + "…"
    if not chosen.size(text)[0]:
        return blank((1, chosen.get_height()))
    image = chosen.render(text, True, color[:3])
    if face in _DISPLAY_FACES:
        image = _emboldened(image, color, _weight(size))
    if widest and image.width > widest:
        image = pygame.transform.smoothscale(image, (widest, image.height))
    return image


@lru_cache(maxsize=4096)
def extent(text: str, face: Face, size: int) -> tuple[int, int]:
    """The size of a line. Layouts ask in stage units, so that they are the same in every window."""
    text = printable(text)
    chosen = _font_for(text, face, max(1, size))
    weight = _weight(size) if face in _DISPLAY_FACES else 0
    return chosen.size(text)[0] + weight, chosen.get_height() + weight


def lacking(text: str, face: Face) -> set[str]:
    """The characters of a line that would be drawn as boxes."""
    chosen = _font_for(text, face, 24)
    return {sign for sign in printable(text) if ord(sign) > 127 and not _has_all(chosen, sign)}


def _weight(size: int) -> int:
    return max(1, round(size / 22))


def _emboldened(image: Surface, color: Color, weight: int) -> Surface:
    """The title fonts load in their regular weight only, and SDL's own bold smears sideways."""
    bold = blank((image.width + weight, image.height + weight))
    bold.fill((*color[:3], 0))
    offsets = ((x, y) for x in range(weight + 1) for y in (0, weight // 2, weight))
    bold.fblits(((image, offset) for offset in offsets), pygame.BLEND_RGBA_MAX)
    return bold


@lru_cache(maxsize=1024)
def wrap(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    measure = font(face, max(1, size)).size
    lines: list[str] = []
    for word in _WORD.findall(printable(text)):
        if lines and measure(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def _font_for(text: str, face: Face, size: int) -> Font:
    """Names may be in any script: what our fonts lack is looked for in the system's."""
    letters = "".join(letter for letter in text if unicodedata.category(letter)[0] == "L" and ord(letter) > 127)
    for candidate in (font(face, size), font("bold", size)):
        if _has_all(candidate, letters):
            return candidate
    systems = (_system_font(name, size) for name in _OTHER_SCRIPTS.split(","))
    return next((found for found in systems if found and _has_all(found, letters)), font(face, size))


def _has_all(candidate: Font, letters: str) -> bool:
    """A missing letter is measured as the box that stands for it, like a code point that Unicode has never used."""
    return not letters or not {None, *candidate.metrics("\u0378")} & set(candidate.metrics(letters))


@lru_cache(maxsize=32)
def _system_font(name: str, size: int) -> Font | None:
    path = pygame.font.match_font(name)
    return Font(path, size) if path else None
