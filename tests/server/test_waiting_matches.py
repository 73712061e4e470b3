"""Unfinished matches that nobody is at take no place on a server, and none is lost."""

import pytest

from tavolata.protocol import archive, limits
from tavolata.protocol.messages import AddBot, CreateTable, Done, Enter, Leave, Sit, Start, Tables
from tavolata_client.features.replay import transfers
from tests.server.test_archive import frozen, keeper_of, run

BEGIN_AND_LEAVE = CreateTable("duel"), Sit("Ann"), Sit("Bo"), Start(), Leave()


@pytest.fixture
def crowded(room, monkeypatch):
    """The players of five unfinished matches, who have all gone, on a server for three tables."""
    monkeypatch.setattr(limits, "MAX_TABLES", 3)
    players = []
    for _ in range(5):
        (ann,) = room.seat("Ann", bots=1, start=True)
        room.wait(1)
        ann.drop_out()
        players.append(ann)
    return players


def test_unfinished_matches_fill_neither_the_server_nor_a_clients_share(open_room):
    room = open_room()
    room.store._db.execute("PRAGMA synchronous = OFF")
    ann = room.connect()
    ann.do(*BEGIN_AND_LEAVE[:-1] * (limits.MAX_TABLES + 4), Leave())
    assert len(room.server_state.matches) == len(ann.all(Tables)[-1].tables) == limits.MAX_TABLES
    room = open_room()
    assert len(room.server_state.matches) == limits.MAX_TABLES
    keeper = keeper_of(room)
    assert [one.status for one in run(keeper, transfers.list_matches(""))] == ["playing"] * (limits.MAX_TABLES + 4)
    keeper.do(CreateTable("galaxy"))


@pytest.mark.parametrize("restart", [False, True])
def test_a_player_comes_back_to_a_match_that_was_put_away(open_room, room, crowded, restart):
    room = open_room() if restart else room
    assert sorted(room.server_state.tables) == [3, 4, 5]
    back = room.connect(crowded[0].token)
    assert (back.at.table.id, back.at.yours, back.latest[0].view) == (1, [0], crowded[0].latest[0].view)
    assert len(room.server_state.tables) == 3
    room.play_out(back)


def test_a_match_that_was_put_away_can_be_entered_resumed_and_deleted(room, crowded):
    keeper = keeper_of(room)
    assert room.connect(table=1).at.table.id == 1
    keeper.do(Enter(2), Leave())
    assert 3 not in room.server_state.tables
    assert run(keeper, transfers.resume(3, keeper.token, [0])) == 3
    assert 4 not in room.server_state.tables
    keeper.do(archive.DeleteMatch(4))
    assert room.connect(crowded[3].token).at is None
    assert keeper.refusal(Enter(4)) == "no_such_table"


def test_a_file_is_imported_beside_unfinished_matches(room, crowded):
    assert run(keeper_of(room), transfers.import_file(frozen("medioevo"))) == 6


def test_a_table_that_is_deleted_cannot_be_entered_in_the_same_turn(room, crowded):
    keeper, guest = keeper_of(room), room.connect()
    room.turn(keeper.letter(archive.DeleteMatch(1)), guest.letter(Enter(1)))
    assert guest.settled(guest.last_ref).code == "no_such_table"


def test_a_move_is_not_lost_when_its_table_is_left_in_the_same_turn(room, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES", 2)
    (ann,), (bo,), cy = room.seat("Ann"), room.seat("Bo"), room.connect()
    ann.do(Sit("Di"), Start())
    letters = ann.letter(ann.legal_answer(0)), ann.letter(Leave()), cy.letter(CreateTable("duel"))
    room.turn(*letters, cy.letter(Leave()), bo.letter(Enter(1)))
    assert bo.latest[None].step == 1


def test_tables_in_use_still_fill_the_server_and_its_owner_can_still_delete(room, crowded):
    keeper = keeper_of(room)
    room.seat("Ann", "Bo", start=True)
    room.seat("Cy")
    watcher = room.connect()
    watcher.do(CreateTable("galaxy"), AddBot("random"), AddBot("random"), Start(), Leave())
    room.turn(keeper.letter(CreateTable("duel")), watcher.letter(Enter(1)))
    assert {one.settled(one.last_ref).code for one in (keeper, watcher)} == {"too_many_tables"}
    assert room.connect(crowded[0].token).all(Tables)
    assert isinstance(keeper.ask(archive.DeleteMatch(1)), Done)


def test_the_match_of_someone_who_is_connected_is_the_last_to_be_put_away(room, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES", 2)
    ann, bo = room.connect(), room.connect()
    ann.do(*BEGIN_AND_LEAVE)
    bo.do(*BEGIN_AND_LEAVE)
    bo.drop_out()
    room.seat("Cy")
    assert ann.all(Tables)[-1].yours == [1]


def test_a_refused_table_puts_no_match_away(room, crowded):
    guest = room.connect()
    room.fill_disk()
    assert guest.refusal(CreateTable("duel")) == "not_saved"
