"""Contact sheets, and a page that links every picture."""

from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

import pygame

from tavolata_client.platform import text, theme

_COLUMNS, _ROWS = 4, 4
_GAP, _CAPTION = 8, 30
_STYLE = """body { background: #111; color: #ddd; font: 16px sans-serif } a { color: #fc6 } img { width: 480px }
td { vertical-align: top; padding: 4px } li { color: #f88; max-width: 440px }"""


def write_sheets(thumbnails: Mapping[str, pygame.Surface], folder: Path) -> None:
    names, on_a_sheet = list(thumbnails), _COLUMNS * _ROWS
    for number, first in enumerate(range(0, len(names), on_a_sheet), 1):
        width, height = thumbnails[names[first]].size
        pitch = width + _GAP, height + _CAPTION
        shown = names[first : first + on_a_sheet]
        sheet = pygame.Surface((pitch[0] * _COLUMNS, pitch[1] * -(-len(shown) // _COLUMNS)))
        for index, name in enumerate(shown):
            left, top = pitch[0] * (index % _COLUMNS), pitch[1] * (index // _COLUMNS)
            sheet.blit(thumbnails[name], (left, top))
            sheet.blit(text.line(name, "plain", 18, theme.TEXT), (left, top + height))
        pygame.image.save(sheet, folder / f"sheet-{number:02}.jpg")


Pictures = Mapping[str, Path]
"""These are one stop's pictures in one language, by size."""


def write_index(folder: Path, stops: Mapping[str, Sequence[tuple[Pictures, Sequence[str]]]]) -> Path:
    """Each stop has its pictures and its faults for each language."""
    sheets = " ".join(_link(folder, path, path.relative_to(folder).as_posix()) for path in _sheets_in(folder))
    rows = [
        f"<tr><th>{escape(name)}</th>{''.join(_cell(folder, *cell) for cell in cells)}</tr>"
        for name, cells in stops.items()
    ]
    page = folder / "index.html"
    head = f'<!doctype html><meta charset="utf-8"><title>Tavolata</title><style>{_STYLE}</style>'
    page.write_text("\n".join([head, "<table>", *rows, f"</table><p>{sheets}</p>"]), encoding="utf-8")
    return page


def _sheets_in(folder: Path) -> list[Path]:
    return sorted(folder.rglob("sheet-*.jpg"))


def _cell(folder: Path, pictures: Pictures, faults: Sequence[str]) -> str:
    shown = escape(next(iter(pictures.values())).relative_to(folder).as_posix())
    links = " ".join(_link(folder, path, size) for size, path in pictures.items())
    listed = "".join(f"<li>{escape(fault)}</li>" for fault in faults)
    return f'<td><img loading="lazy" alt="" src="{shown}"><br>{links}<ul>{listed}</ul></td>'


def _link(folder: Path, path: Path, label: str) -> str:
    return f'<a href="{escape(path.relative_to(folder).as_posix())}">{escape(label)}</a>'
