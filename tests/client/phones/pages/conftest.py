import pytest

from tests.support.phones import phone_room


@pytest.fixture
def room(tmp_path):
    with phone_room(tmp_path) as room:
        yield room
