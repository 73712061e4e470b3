"""What goes wrong unexpectedly is written down, in a file that a player can send with a report."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from tavolata.files import create_private
from tavolata_client.base.folders import data_folder
from tavolata_client.base.translations import t

NAME = "errors.log"
MOST_BYTES = 1 << 20


def record(error: BaseException, doing: str) -> Path | None:
    """Returns the file, or None if no folder would take it; the error then goes to the terminal."""
    entry = f"{_heading(doing)}\n{''.join(traceback.format_exception(error))}\n"
    with suppress(OSError):
        return _append(data_folder() / NAME, entry)
    with suppress(OSError):
        return _append(Path(tempfile.mkdtemp(prefix="tavolata-")) / NAME, entry)
    print(entry, file=sys.stderr)
    return None


def whereabouts(log: Path | None) -> str:
    return t("mishap.logged", path=log) if log else t("mishap.not_logged")


def _append(path: Path, entry: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_file() and path.stat().st_size > MOST_BYTES:
        path.replace(path.with_suffix(".old.log"))
    create_private(path)
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(entry)
    return path


def _heading(doing: str) -> str:
    try:
        release = version("tavolata")
    except PackageNotFoundError:
        release = "(not installed)"
    now = datetime.now().astimezone().isoformat(" ", "seconds")
    return f"== {now} | Tavolata {release} | Python {platform.python_version()} | {platform.platform()} | {doing}"
