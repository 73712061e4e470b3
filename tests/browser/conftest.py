"""Tests of the phones' page. They need Chromium on the PATH, `uv sync` and `npm ci`: `pytest tests/browser`."""

import pytest

from tests.browser.browser_phone import chromium
from tests.support.phones import phone_room


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def phones(browser):
    """Every test also checks that no script failed, no file was missing, and nothing broke the page's policy."""
    yield browser
    assert browser.put_phones_away() == []


@pytest.fixture
def room(tmp_path):
    with phone_room(tmp_path) as opened:
        yield opened
