from functools import partial

import pytest

from tavolata_client.base.translations import t
from tavolata_client.session.local_server import LocalServer
from tests.driver.pupil import Reader


@pytest.fixture(autouse=True)
def seed_servers(monkeypatch):
    """A lesson's server has no seed. Here it gets one, so that a failure repeats; a test may choose another."""
    start = LocalServer.start

    def seed_with(seed):
        monkeypatch.setattr(LocalServer, "start", partial(start, seed=seed))

    seed_with(1)
    return seed_with


@pytest.fixture
def enrol(open_app):
    """Goes from the title to the first card of Galaxy's lesson, and returns the pupil."""

    def go(**settings):
        reader = Reader(open_app(**settings))
        reader.hands.click("learn")
        reader.hands.click(("begin", "galaxy"))
        reader.follow(until=lambda: reader.told() == t("learn.next"))
        reader.hands.frames(1, 0.5)
        return reader

    return go
