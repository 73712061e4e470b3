"""Tests across machines, each a network namespace. They need Linux, root, iproute2 and nftables: `pytest tests/lan`."""

import signal
from contextlib import ExitStack

import pytest

from tests.lan.room import Room


def _stop_tidily(*_):
    """Being told to stop, even twice, must clear the namespaces away."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


@pytest.fixture
def room(tmp_path):
    signal.signal(signal.SIGTERM, _stop_tidily)
    with ExitStack() as cleanup:
        yield Room(tmp_path, cleanup)
