"""The password last set for hosting. It is kept, so that the same folder is never served again unlocked."""

from contextlib import suppress
from pathlib import Path

from tavolata import TavolataError
from tavolata.files import write_file
from tavolata.protocol.limits import MAX_TEXT_LENGTH
from tavolata.protocol.names import printable
from tavolata_client.base.folders import server_folder

_FILE = "password.txt"


def password_file(folder: Path) -> Path:
    return folder / _FILE


def stored_password(folder: Path) -> str:
    """Raises TavolataError for a password that is there but cannot be read."""
    path = password_file(folder)
    try:
        return printable(path.read_text(encoding="utf-8", errors="replace").rstrip("\n"))[:MAX_TEXT_LENGTH]
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        why = error.strerror or str(error)
        raise TavolataError("unreadable_file", f"{path} cannot be read: {why}.", file=str(path), why=why) from error


def last_password() -> str:
    try:
        return stored_password(server_folder())
    except TavolataError:  # The hosting screen shows that there is none.
        return ""


def remember_password(password: str) -> None:
    with suppress(TavolataError):  # The running server has it all the same.
        write_file(password_file(server_folder()), password.encode(), replace=True)
