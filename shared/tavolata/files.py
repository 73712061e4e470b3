"""Files on a disk: exports, and telling what is wrong with an SQLite file."""

import os
import struct
from contextlib import suppress
from pathlib import Path

from tavolata.core.errors import TavolataError
from tavolata.core.saves import MAX_SAVE_BYTES

_SQLITE_MAGIC = b"SQLite format 3\0"
_SQLITE_HEADER = struct.Struct(">16xH10xI")  # page size, pages


def read_file(path: Path) -> bytes:
    """No more than it takes to know that a file is too large."""
    try:
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            raise TavolataError("no_such_file", f"There is no file {path}.", file=str(path))
        with path.open("rb") as file:
            return file.read(MAX_SAVE_BYTES + 1)
    except OSError as error:
        why = error.strerror or str(error)
        raise TavolataError("unreadable_file", f"{path} cannot be read: {why}.", file=str(path), why=why) from error


def write_file(path: Path, data: bytes, *, replace: bool = False) -> None:
    """All of it or nothing, and never over another file unless told to."""
    written = path.parent / f".{path.name}.{os.getpid()}.part" if replace else path
    created = False
    try:
        with written.open("xb") as file:
            created = True
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        written.replace(path)
    except FileExistsError as error:
        raise TavolataError("file_exists", f"{path} already exists.", file=str(path)) from error
    except OSError as error:
        if created:
            with suppress(OSError):
                written.unlink()
        why = error.strerror or str(error)
        raise TavolataError("unwritable_file", f"{path} cannot be written: {why}.", file=str(path), why=why) from error


def database_is_cut_off(path: Path) -> bool:
    """For a file that SQLite has refused, since it has one word for every kind of damage."""
    try:
        with path.open("rb") as file:
            header, size = file.read(_SQLITE_HEADER.size), path.stat().st_size
    except OSError:
        return False
    if not header or not _SQLITE_MAGIC.startswith(header[: len(_SQLITE_MAGIC)]):
        return False
    if len(header) < _SQLITE_HEADER.size:
        return True
    page_size, pages = _SQLITE_HEADER.unpack(header)
    return bool(size < page_size * pages)
