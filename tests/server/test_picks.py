from contextlib import ExitStack

import pytest

from tavolata.protocol.messages import AddBot, CreateTable, Enter, Leave, Rename, SetPick, Sit, Start, Vacate
from tavolata.protocol.party import HandOver
from tests.support.servers import Player, server_thread, wait_for


@pytest.fixture
def table(tmp_path):
    """The host in seat 1, a bot in 4 and a guest in 7, over real sockets."""
    with ExitStack() as stack:
        server = stack.enter_context(server_thread(tmp_path / "server"))
        host, guest = (stack.enter_context(Player(server.address, tmp_path / name)) for name in ("host", "guest"))
        host.do(CreateTable("medioevo", {"modules": [5]}), Sit("Ada", 1), AddBot("random", 4))
        guest.do(Enter(host.at.table.id), Sit("Zoe", 7))
        yield host, guest


def first_view(player):
    return next(iter(wait_for(lambda: player.latest, player).values())).view


def test_picks_follow_their_seats_when_the_empty_ones_are_dropped(table):
    host, guest = table
    guest.do(SetPick(7, "realms", "rus"), SetPick(7, "teams", 0))
    host.do(SetPick(4, "teams", 3), SetPick(1, "realms", "castile"), Start())
    view = first_view(guest)
    assert guest.at.yours == [2]
    assert (view["options"]["teams"], view["options"]["realms"]) == ([0, 3, 0], ["castile", None, "rus"])
    assert [view["players"][seat]["realm"] for seat in (0, 2)] == ["castile", "rus"]
    assert guest.at.table.seats[2].picks == {"realms": "rus", "teams": 0}
    assert guest.ask(SetPick(2, "teams", 1)).code == "already_started"


def test_a_pick_is_refused_unless_it_is_yours_to_make_and_free(table):
    host, guest = table
    host.do(SetPick(1, "realms", "rus"), SetPick(1, "realms", "rus"))
    refused = {
        "not_host": [SetPick(1, "teams", 1), SetPick(4, "teams", 1), SetPick(0, "teams", 1)],
        "pick_taken": [SetPick(7, "realms", "rus")],
        "bad_pick": [SetPick(7, "realms", "atlantis"), SetPick(7, "teams", 10), SetPick(7, "rounds", 1)],
        "no_such_seat": [SetPick(10, "teams", 1)],
    }
    for code, requests in refused.items():
        assert {guest.ask(request).code for request in requests} == {code}
    assert host.ask(SetPick(0, "teams", 1)).code == "seat_empty"
    assert [seat.picks for seat in host.at.table.seats if seat.picks] == [{"realms": "rus"}]


def test_a_pick_goes_when_it_is_taken_back_or_its_seat_is_emptied(table):
    host, guest = table
    guest.do(SetPick(7, "realms", "rus"), Leave())
    host.do(SetPick(1, "realms", "rus"), SetPick(1, "realms"), SetPick(4, "teams", 0), Vacate(4))
    host.do(AddBot("random", 4), AddBot("random", 7), Start())
    options = first_view(host)["options"]
    assert not options["realms"]
    assert not options["teams"]


def test_a_new_name_or_a_bots_new_level_keeps_the_seat_and_its_picks(table):
    host, guest = table
    guest.do(SetPick(7, "realms", "rus"), Rename(7, "  ada "))
    host.do(SetPick(4, "realms", "castile"), HandOver(4, "easy"))
    seats = host.at.table.seats
    assert (seats[7].name, seats[7].picks, guest.at.yours) == ("ada 2", {"realms": "rus"}, [7])
    assert (seats[4].level, seats[4].picks) == ("easy", {"realms": "castile"})
