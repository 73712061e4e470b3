"""The folder that exports are written to, and the list from which one is opened."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from tavolata.core.saves import MAGIC
from tavolata.exports import SUFFIX
from tavolata.files import make_private, write_file
from tavolata.protocol.archive import Summary
from tavolata.protocol.names import printable
from tavolata_client.base.folders import data_folder
from tavolata_client.base.translations import t
from tavolata_client.features.replay.paged_list import PagedList
from tavolata_client.features.replay.wording import date_of
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.ui.widgets import Widgets
from tavolata_client.ui.window import Window

_LOOK_AGAIN_SECONDS = 2.0


class ListedFile(NamedTuple):
    changed: float
    size: int
    path: Path


def exports_folder() -> Path:
    return data_folder() / "exports"


def export_to_folder(match: Summary, data: bytes) -> Path:
    """Under a name that no file has yet."""
    with suppress(OSError):  # Writing the file will say why.
        exports_folder().mkdir(parents=True, exist_ok=True)
    make_private(exports_folder())
    stem = f"{match.game}-{time.strftime('%Y-%m-%d')}-{match.match}"
    paths = (exports_folder() / f"{stem}{f' ({copy})' if copy > 1 else ''}{SUFFIX}" for copy in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    write_file(path, data)
    return path


def _files() -> list[ListedFile]:
    files = []
    for path in exports_folder().glob("*"):
        with suppress(OSError):
            if _is_export(path):
                files.append(ListedFile(path.stat().st_mtime, path.stat().st_size, path))
    return sorted(files, reverse=True)


def _is_export(path: Path) -> bool:
    """A file with the suffix is listed even if it is damaged, so that opening it says what is wrong."""
    if not path.is_file():
        return False
    if path.suffix.lower() == SUFFIX:
        return True
    with path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC


def _title(path: Path) -> str:
    return printable(path.stem if path.suffix.lower() == SUFFIX else path.name)


class FileList(PagedList):
    def __init__(self, window: Window, open_file: Callable[[Path], None]) -> None:
        super().__init__(window)
        self._open_file = open_file
        self._files, self._looked = _files(), 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.window.audio.music("title")
        if self.time - self._looked > _LOOK_AGAIN_SECONDS:
            self._files, self._looked = _files(), self.time

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        self.draw_sky(canvas)
        self.draw_heading(canvas, t("archive.open"), t("archive.drop"))
        for box, file in self.rows(self._files):
            canvas.panel(box, theme.faded(theme.SOLID, 0.88))
            canvas.icon("logo", (box.left + 70, box.centery), 84)
            name, left = _title(file.path), box.left + 140
            canvas.text(name, (left, box.top + 46), 34, anchor="midleft", face="bold", width=1250)
            facts = f"{date_of(file.changed)}  ·  {-(-file.size // 1000)} kB"
            canvas.text(facts, (left, box.top + 92), 24, theme.SOFT, "midleft")
            place = FRect(box.right - 302, box.centery - 34, 280, 68)
            action = partial(self._open_file, file.path)
            widgets.button(("file", file.path.name), place, t("archive.open_this"), action, icon="play")
        if not self._files:
            canvas.icon("folder", (SAFE.centerx, 500), 220, theme.SOFT, 0.6)
            canvas.text(t("archive.no_files"), (SAFE.centerx, 660), 32, theme.SOFT)
        where = t("archive.folder", folder=printable(str(exports_folder())))
        canvas.text(where, (SAFE.right, SAFE.bottom - 34), 24, theme.SOFT, "midright", width=1330)
        self.draw_pager(widgets, len(self._files))
        self.draw_back(widgets)
