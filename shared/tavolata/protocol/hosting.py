"""The lines of JSON between a client and the server that it starts as a child process. They are internal."""

import subprocess
import sys
from typing import IO

from msgspec import Struct

from tavolata.protocol.messages import Greeting, Refused

KEEP_SERVING = b"keep serving\n"
"""After this line the server outlives its input."""


class Launch(Struct):
    """The first line of the child's input."""

    data: str
    bind: str | None = None
    port: int = 0
    or_free_port: bool = False
    password: str = ""
    discovery: bool = True
    pace: float = 1.0
    seed: int | None = None


class Ready(Struct, tag_field="type", tag="ready"):
    bind: str
    greeting: Greeting


Outcome = Ready | Refused
"""The child's one line of output."""


def spawn(module: str, stderr: int | IO[bytes] | None = None) -> subprocess.Popen[bytes]:
    """Run a module with pipes, no console window, and out of reach of the terminal's Ctrl-C."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
