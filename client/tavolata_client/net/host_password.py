"""The password last set for hosting. It is kept, so that a resumed match does not reopen unlocked."""

from contextlib import suppress

from tavolata.protocol.limits import MAX_TEXT_LENGTH
from tavolata.protocol.names import printable
from tavolata_client.folders import server_folder

_FILE = "password.txt"


def last_password() -> str:
    try:
        return printable((server_folder() / _FILE).read_text(encoding="utf-8", errors="replace"))[:MAX_TEXT_LENGTH]
    except OSError:
        return ""


def remember_password(password: str) -> None:
    path = server_folder() / _FILE
    with suppress(OSError):  # The running server has it all the same.
        path.touch(mode=0o600)
        path.write_text(password, encoding="utf-8")
