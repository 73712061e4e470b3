import math
import shutil
import time
from pathlib import Path

import msgspec
import pytest

from tavolata.core.review import Placing
from tavolata.exports import read_export
from tavolata.protocol import messages
from tavolata.protocol import results as wire
from tavolata_server.tables.evening import points
from tavolata_server.tables.journal import NotSaved
from tests.server.harness import Room


def last(visitor, kind):
    return [reply for reply in visitor.replies if isinstance(reply, kind)][-1]


def board(visitor):
    visitor.do(wire.FollowEvening())
    return last(visitor, wire.EveningSoFar).matches


def duel(room):
    ada, bea = room.seat("Ada", "Bea", start=True, game="duel")
    room.play_out(ada, bea)
    return ada, bea


def test_a_review_is_kept_back_until_the_match_is_over_and_is_then_the_same_for_all(room):
    ada, bea = room.seat("Ada", "Bea", start=True)
    watcher, television = room.connect(table=1), room.connect(table=1, television=True)
    match = ada.at.table.match
    assert ada.refusal(wire.ReadReview(match)) == "not_over"
    assert ada.refusal(wire.ReadReview(match + 1)) == "no_such_match"
    room.play_out(ada, bea)
    ada.do(messages.Rematch())
    replayed = read_export(room.store.shelf.export(match)).match.review()
    for visitor in (ada, watcher, television, Room(room.path).connect(bea.token)):
        visitor.do(wire.ReadReview(match))
        assert last(visitor, wire.Reviewed).review == replayed


def test_a_match_counts_once_through_a_reconnect_and_a_restart(room):
    television = room.connect(television=True)
    assert board(television) == []
    ada, bea = duel(room)
    (played,) = last(television, wire.EveningSoFar).matches
    winners = room.server_state.matches[ada.at.table.id].result().winners
    assert [(one.name, one.won, one.points) for one in played.finishers] == [
        (name, seat in winners, 100 * (seat in winners)) for seat, name in enumerate(("Ada", "Bea"))
    ]
    assert not any(isinstance(reply, wire.EveningSoFar) for reply in bea.replies)
    ada.drop_out()
    assert board(room.connect(ada.token)) == board(Room(room.path).connect()) == [played]


def test_a_last_move_that_was_not_saved_is_not_counted_twice(room, monkeypatch):
    commit, failures = room.store.commit, []

    def fail_at_the_end(writes):
        if room.server_state.evening.matches and not failures:
            failures.append(writes)
            raise NotSaved("full")
        commit(writes)

    monkeypatch.setattr(room.store, "commit", fail_at_the_end)
    ada, bea = room.seat("Ada", "Bea", start=True, game="duel")
    room.play_out(ada, bea, until=lambda: failures)
    assert board(ada) == []
    room.wait(2)
    room.play_out(ada, bea)
    assert len(board(ada)) == 1


def test_only_a_host_or_the_keeper_starts_afresh(room):
    ada, bea = duel(room)
    clear = wire.ClearEvening([played.match for played in board(bea)])
    assert bea.refusal(clear) == room.connect().refusal(clear) == "not_host"
    assert room.connect(television=True).refusal(clear) == "television"
    later, _ = duel(room)
    ada.do(clear)
    assert [played.match for played in last(bea, wire.EveningSoFar).matches] == [later.at.table.match]


def test_the_evening_is_over_after_six_quiet_hours(room, monkeypatch):
    (ada, _), now = duel(room), time.time()
    monkeypatch.setattr(time, "time", lambda: now + 5.9 * 3600)
    assert len(board(ada)) == 1
    monkeypatch.setattr(time, "time", lambda: now + 6.1 * 3600)
    assert board(ada) == []
    duel(room)
    assert len(board(ada)) == 1


@pytest.mark.parametrize(
    "damage",
    [b"\xc1", *(msgspec.msgpack.encode({"latest": odd}) for odd in (math.nan, math.inf))],
    ids=["unreadable", "nan", "endless"],
)
def test_a_damaged_scoreboard_does_not_stop_the_server(room, damage):
    room.store._db.execute("REPLACE INTO facts VALUES ('evening', ?)", (damage,))
    assert board(Room(room.path).connect()) == []


def test_the_frozen_store_still_has_its_evening(open_room, tmp_path, monkeypatch):
    shutil.copy(Path(__file__).parents[1] / "saves" / "store-1-evening.sqlite3", tmp_path / "old")
    monkeypatch.setattr(time, "time", lambda: 1798200060.0)
    finishers = wire.Finisher("Ada", False, False, 0), wire.Finisher("Bea", False, True, 100)
    assert board(open_room("old").connect()) == [wire.Played(1, "duel", finishers)]


@pytest.mark.parametrize(
    ("places", "sides", "wanted"),
    [
        ((1, 2), (0, 1), [100, 0]),
        ((3, 1, 4, 2), (0, 1, 2, 3), [33, 100, 0, 67]),
        ((1, 1, 3), (0, 1, 2), [75, 75, 0]),
        ((1, 1, 2, 2, 3), (0, 0, 2, 2, 4), [100, 100, 50, 50, 0]),
    ],
)
def test_points_are_the_share_of_rival_sides_beaten(places, sides, wanted):
    placings = list(map(Placing, places, sides))
    assert [points(placings, seat, won=place == 1) for seat, place in enumerate(places)] == wanted


def test_with_no_rival_it_is_all_or_nothing():
    assert [points([Placing(1, 0)], 0, won=won) for won in (True, False)] == [100, 0]
