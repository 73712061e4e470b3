"""A lesson's folder: its own server and identity, and how far the pupil has come.

A server of its own plays by the lesson's script, and keeps lessons out of the list of real matches.
"""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

from tavolata_client.base.folders import data_folder, unwritable

VERSION = 1
_FILE = "notebook.json"


class Notebook(msgspec.Struct):
    version: int = VERSION
    seen: set[str] = set()
    coached: bool = True
    """False once the pupil has graduated or sent the coach away."""
    unfinished: bool = False
    """The lesson's match has begun and is not over."""


def read_notebook(folder: Path) -> Notebook:
    """A blank one if it is missing, damaged or from a later version: such a lesson can only be started again."""
    try:
        notebook = msgspec.json.decode((folder / _FILE).read_bytes(), type=Notebook)
    except (OSError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return Notebook()
    return notebook if notebook.version <= VERSION else Notebook()


def write_notebook(folder: Path, notebook: Notebook) -> None:
    """Whole or not at all. It is not synced, which would hold up a frame at every card."""
    draft = (folder / _FILE).with_suffix(".new")
    with suppress(OSError):  # At worst a few cards are shown again.
        draft.write_bytes(msgspec.json.encode(notebook))
        draft.replace(folder / _FILE)


def fresh_folder(game: str) -> Path:
    """The folder has a new name, since the last one's server may still be on its way out."""
    shelf = _shelf(game)
    shutil.rmtree(shelf, ignore_errors=True)
    try:
        shelf.mkdir(mode=0o700, parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(dir=shelf))
    except OSError as error:
        raise unwritable(shelf, error) from error


def unfinished_folder(game: str) -> Path | None:
    folders = (path.parent for path in _shelf(game).glob(f"*/{_FILE}"))
    return max((folder for folder in folders if read_notebook(folder).unfinished), key=last_opened, default=None)


def last_opened(folder: Path) -> float:
    return (folder / _FILE).stat().st_mtime


def _shelf(game: str) -> Path:
    return data_folder() / "lessons" / game
