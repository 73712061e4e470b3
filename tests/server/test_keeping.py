"""What the store keeps, and what it lets go: imports, deleted matches and abandoned ones."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from tavolata import Match, new_match
from tavolata.core.saves import Player, decode_save, encode_save
from tavolata.exports import read_export
from tavolata.protocol import archive, messages, party, results
from tavolata_client.features.replay import transfers
from tavolata_server.folder import STORE_FILE
from tavolata_server.match_reader import MatchReader, read_only
from tavolata_server.run import Server, ServerSettings
from tavolata_server.store import Store
from tests.server.test_archive import FROZEN, frozen, keeper_of, run


def listed(keeper):
    return [(one.match, one.status) for one in run(keeper, transfers.list_matches(""))]


def whole(data):
    return archive.ImportPart(len(data), 0, data)


def on_disk(store):
    return sum(path.stat().st_size for path in store.parent.glob(f"{store.name}*") if "-shm" not in path.name)


def unfinished(*players):
    save = decode_save(new_match("galaxy", len(players), seed=1).save())
    save.players = list(players)
    return encode_save(save)


@pytest.mark.parametrize("game", ["galaxy", "medioevo"])
def test_an_import_sent_twice_is_stored_once(open_room, game):
    keeper = keeper_of(open_room())
    assert [run(keeper, transfers.import_file(frozen(game))) for _ in range(2)] == [1, 1]
    keeper = keeper_of(open_room())
    assert run(keeper, transfers.import_file(frozen(game))) == 1
    assert len(listed(keeper)) == 1


def test_two_imports_of_one_file_in_one_turn_are_stored_once(room):
    keepers = keeper_of(room), keeper_of(room)
    room.turn(*(keeper.letter(whole(frozen("duel"))) for keeper in keepers))
    assert [keeper.all(archive.Imported)[0].match for keeper in keepers] == [1, 1]


def test_a_file_imported_as_its_match_is_deleted_is_stored(room):
    one, other, request = keeper_of(room), keeper_of(room), whole(frozen("duel"))
    one.do(request)
    room.turn(one.letter(archive.DeleteMatch(1)), other.letter(request))
    assert listed(one) == [(2, "over")]


def test_an_import_is_the_same_match_until_a_person_plays_on(room):
    keeper, data = keeper_of(room), unfinished(Player("Ada"), Player("Bruno", "random"))
    keeper.do(whole(data), messages.Enter(1))
    room.wait(2)
    assert room.server_state.matches[1].step > 0
    assert run(keeper, transfers.resume(data, keeper.token, [0])) == 1
    keeper.do(messages.Enter(1))
    keeper.do(keeper.legal_answer(0))
    assert run(keeper, transfers.import_file(data)) == 2


def test_the_same_deal_with_other_players_is_another_match(room):
    keeper = keeper_of(room)
    files = [unfinished(Player("Ada"), Player(name)) for name in ("Bea", "Cy")]
    assert [run(keeper, transfers.import_file(data)) for data in files] == [1, 2]


@pytest.mark.parametrize("older", [None, "store-1.sqlite3"])
def test_deleting_matches_frees_the_disk(open_room, tmp_path, older):
    if older:
        shutil.copy(FROZEN / older, tmp_path / "store")
    room = open_room()
    keeper, save = keeper_of(room), decode_save(frozen("galaxy"))
    kept, numbers = {number: room.store.shelf.export(number) for number, _ in listed(keeper)}, []
    for save.began in range(1, 21):
        numbers.append(run(keeper, transfers.import_file(encode_save(save))))
    assert on_disk(room.path) > 500_000
    keeper.do(*map(archive.DeleteMatch, numbers))
    assert on_disk(room.path) < 120_000
    assert {number: open_room().store.shelf.export(number) for number, _ in listed(keeper)} == kept


def test_a_deleted_match_leaves_the_scoreboard(open_room):
    room = open_room()
    keeper = keeper_of(room)
    for _ in range(2):
        (ann,) = room.seat("Ann", bots=1, game="duel", start=True)
        room.play_out(ann)
        ann.do(messages.Leave())
    ann.do(results.FollowEvening())
    keeper.do(archive.DeleteMatch(1))
    assert [[one.match for one in board.matches] for board in ann.all(results.EveningSoFar)] == [[1, 2], [2]]
    assert [one.match for one in open_room().server_state.evening.matches] == [2]


def test_what_an_older_server_deleted_is_freed_and_off_the_scoreboard(tmp_path):
    path = tmp_path / STORE_FILE
    shutil.copy(FROZEN / "store-1-evening.sqlite3", path)
    with closing(Store(path)) as store:
        first, *others = [one.match for one in store.evening().matches]
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO steps VALUES (?, 99999, 0, x'', x'', zeroblob(1000000))", (first,))
        db.execute("DELETE FROM steps WHERE match = ?", (first,))
        db.execute("UPDATE matches SET seating = x'' WHERE id = ?", (first,))
    assert on_disk(path) > 1_000_000
    with closing(Server(ServerSettings(tmp_path, port=0))):
        assert on_disk(path) < 120_000
    with closing(Store(path)) as store:
        assert [one.match for one in store.evening().matches] == others


@pytest.fixture
def abandoned(room):
    """The host of a table whose first match was abandoned."""
    (ann,) = room.seat("Ann", bots=1, start=True)
    room.play_out(ann, until=lambda: ann.latest[0].step > 5)
    room.server_state.stalled.add(1)
    ann.do(party.Abandon())
    return ann


@pytest.mark.parametrize("then", [[], [messages.Leave()], [messages.Start()]], ids=["stays", "leaves", "plays again"])
def test_an_abandoned_match_is_listed_as_abandoned_and_replays(open_room, abandoned, then):
    steps = abandoned.latest[0].step
    abandoned.do(*then)
    keeper = keeper_of(open_room())
    assert listed(keeper)[-1] == (1, "abandoned")
    assert keeper.refusal(archive.ResumeMatch(1, keeper.token, [0])) == "match_abandoned"
    assert read_export(run(keeper, transfers.fetch(1))).match.step == steps


def test_the_file_of_an_abandoned_match_can_be_resumed_as_a_new_one(room, abandoned):
    keeper = keeper_of(room)
    run(keeper, transfers.resume(run(keeper, transfers.fetch(1)), keeper.token, [0]))
    assert listed(keeper) == [(2, "playing"), (1, "abandoned")]


def test_a_match_on_which_the_rules_fail_replays_but_is_not_imported(room, abandoned, monkeypatch):
    keeper = keeper_of(room)
    data = run(keeper, transfers.fetch(1))
    monkeypatch.setattr(Match, "apply", lambda *answer: 1 / 0)
    assert read_export(data).match.step == abandoned.latest[0].step
    assert keeper.refusal(whole(data)) == "damaged_save"


def test_a_store_on_a_unc_path_is_opened(tmp_path):
    folder = tmp_path / "100% #1"
    folder.mkdir()
    store = shutil.copy(FROZEN / "store-1.sqlite3", folder / STORE_FILE)

    class OnAShare(type(store)):
        """With two slashes in front, the path's first folder stands where a share's machine would."""

        def absolute(self):
            return PureWindowsPath("//?/" + store.as_posix() if store.drive else f"/{store}")

    with closing(read_only(OnAShare(store))) as db:
        assert MatchReader(db).numbers() == [2, 1]
