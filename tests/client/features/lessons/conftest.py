import pytest

from tavolata_client.base.translations import t
from tests.driver.pupil import Reader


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
