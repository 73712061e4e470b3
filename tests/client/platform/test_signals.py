"""The window's real process, ended from outside in the middle of a match."""

import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tavolata_client.base.folders import server_folder
from tavolata_server.folder import STORE_FILE
from tests.support.servers import PATIENCE_SECONDS

PLAY = """
import signal, sys
from tavolata_client.app.app import App
from tavolata_client.cli import main
from tavolata_client.table.screen import TableScreen

def frame(app, seconds, usual=App.frame):
    usual(app, seconds)
    if isinstance(app.screens.top, TableScreen):
        App.frame = usual
        print("playing", flush=True)

App.frame = frame
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job starts with Ctrl-C ignored.
sys.exit(main(["play", "duel"]))
"""


@pytest.mark.posix("Windows cannot send these signals to one process")
@pytest.mark.parametrize(("sent", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)], ids=["SIGTERM", "Ctrl+C"])
def test_a_signal_ends_a_window_in_a_match_once_its_server_has_stopped_cleanly(sent, status):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with psutil.Popen([sys.executable, "-c", PLAY], **pipes) as window:
        try:
            assert window.stdout.readline() == "playing\n"
            (server,) = window.children()
            window.send_signal(sent)
            assert window.wait(PATIENCE_SECONDS) == status
        finally:
            with suppress(psutil.NoSuchProcess):
                window.kill()
        assert not server.is_running()
        assert window.stderr.read() == ""
    assert [path.name for path in server_folder().glob(f"{STORE_FILE}*")] == [STORE_FILE]
    assert not (server_folder() / "address.json").exists()
