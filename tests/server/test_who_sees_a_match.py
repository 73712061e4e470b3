"""Who gets a match's record, who is told of that, and who may strike a match off the scoreboard."""

import pytest

from tavolata.protocol import archive, results
from tavolata.protocol.messages import CreateTable, Enter, Leave, LogPage, ReadLog, Rematch, Sit, Start
from tavolata.protocol.party import Remove
from tavolata_client.cli import export
from tavolata_client.cli.parser import build_parser
from tavolata_server.folder import STORE_FILE

RECORDS = (archive.FetchMatch(1), results.ReadReview(1))


def duel(room):
    ada, bea = room.seat("Ada", "Bea", start=True, game="duel")
    room.play_out(ada, bea)
    return ada, bea


def export_last(folder):
    export.run(build_parser().parse_args(["export", "last", str(folder / "copy.tavolata"), "--data", str(folder)]))


def scoreboard(room):
    return [played.match for played in room.server_state.evening.matches]


@pytest.mark.parametrize("first", [0, 1])
def test_the_table_is_told_when_the_keeper_fetches_its_match(room, first):
    ada, bea = room.seat("Ada", "Bea", start=True)
    ada.do(ada.legal_answer(0))
    before = bea.at
    room.keeper().do(archive.FetchMatch(1, first))
    assert bea.at != before
    assert (before.table.exported, bea.at.table.exported) == (None, 1)


def test_someone_who_was_away_learns_of_an_export_and_a_rematch_starts_clean(open_room):
    room = open_room()
    ada, bea = room.seat("Ada", "Bea", start=True, game="duel")
    bea.drop_out()
    room.keeper().do(archive.FetchMatch(1))
    room = open_room()
    ada, bea = room.connect(ada.token), room.connect(bea.token)
    assert bea.at.table.exported == 0
    room.play_out(ada, bea)
    ada.do(Rematch(), Start())
    room.keeper().do(archive.FetchMatch(1))
    assert bea.at.table.exported is None


def test_a_match_is_fetched_and_the_table_told_while_the_disk_is_full(room):
    _, bea = room.seat("Ada", "Bea", start=True)
    keeper = room.keeper()
    room.fill_disk()
    keeper.do(archive.FetchMatch(1))
    assert bea.at.table.exported == 0


def test_the_table_is_told_of_the_export_command(open_room, tmp_path):
    room = open_room(STORE_FILE)
    ada, bea = room.seat("Ada", "Bea", start=True)
    before = bea.at
    export_last(tmp_path)
    room.wait(2)
    assert bea.at != before
    ada.do(ada.legal_answer(0))
    room.wait(2)
    assert bea.at.table.exported == 0


def test_an_export_made_while_no_server_ran_is_told_once_one_does(open_room, tmp_path):
    room = open_room(STORE_FILE)
    _, bea = room.seat("Ada", "Bea", start=True)
    room.store.close()
    export_last(tmp_path)
    assert open_room(STORE_FILE).connect(bea.token).at.table.exported == 0


@pytest.mark.parametrize("record", RECORDS, ids=["fetch", "review"])
def test_a_finished_match_is_kept_from_those_who_never_saw_it(room, record):
    duel(room)
    stranger = room.connect()
    assert stranger.refusal(record) == "not_your_match"
    stranger.do(Enter(1))
    assert stranger.refusal(record) == "not_your_match"


def test_a_latecomer_to_a_finished_table_sees_the_result_but_no_log(room):
    ada, _ = duel(room)
    late = room.connect(table=1)
    for reader in (ada, late):
        reader.do(ReadLog())
    assert ada.all(LogPage)[-1].steps
    assert late.all(LogPage) == [LogPage(1, None, 0, [])]
    assert late.latest[None].view["result"]


def test_players_spectators_and_the_keeper_get_a_finished_match_after_a_restart(open_room):
    room = open_room()
    ada, bea = room.seat("Ada", "Bea", game="duel")
    early = room.connect(table=1)
    ada.do(Start())
    passing, screen = room.connect(table=1), room.connect(table=1, television=True)
    passing.do(Leave())
    ada.do(Remove(1))
    room.play_out(ada)
    ada.do(Rematch())
    room = open_room()
    for reader in (room.keeper(), *(room.connect(one.token) for one in (ada, bea, early, passing))):
        reader.do(*RECORDS)
    room.connect(screen.token, television=True).do(results.ReadReview(1))
    assert room.connect(television=True).refusal(results.ReadReview(1)) == "not_your_match"


def test_watching_one_match_does_not_open_the_next_at_that_table(room):
    ada, bea = room.seat("Ada", "Bea", start=True, game="duel")
    watcher = room.connect(table=1)
    room.play_out(ada, bea)
    watcher.do(Leave())
    ada.do(Rematch(), Start())
    room.play_out(ada, bea)
    assert watcher.refusal(archive.FetchMatch(2)) == "not_your_match"


def test_a_guest_who_opens_a_table_cannot_clear_the_scoreboard(room):
    ada, bea = duel(room)
    for guest in (bea, room.connect()):
        guest.do(CreateTable("duel"), Sit("Eve"))
        assert guest.refusal(results.ClearEvening([1])) == "not_host"
    ada.do(Leave(), results.ClearEvening([1]))
    assert scoreboard(room) == []


def test_a_host_strikes_off_only_their_own_matches_and_the_keeper_any(room):
    duel(room)
    other, _ = duel(room)
    other.do(results.ClearEvening([1, 2]))
    assert scoreboard(room) == [1]
    room.keeper().do(results.ClearEvening([1, 2]))
    assert scoreboard(room) == []
