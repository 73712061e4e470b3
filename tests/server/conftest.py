import pytest

from tests.server.harness import Room


@pytest.fixture
def open_room(tmp_path):
    """Opens a Room. Opening the same name again is a restart."""
    rooms = []

    def open_one(name="store", **settings):
        rooms.append(Room(tmp_path / name, **settings))
        return rooms[-1]

    yield open_one
    for room in rooms:
        room.store.close()


@pytest.fixture
def room(open_room):
    return open_room()
