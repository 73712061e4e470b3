import pytest


@pytest.fixture(autouse=True)
def thrifty_tours(thrifty):
    """A tour opens its own clients."""
