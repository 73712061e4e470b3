import msgspec
import pytest

from tavolata.games import find_game
from tavolata.protocol.codec import encode
from tavolata.protocol.messages import AddBot, CreateTable, Leave, Start, Update
from tavolata_server.bots import seats


def watch_bots(room):
    watcher = room.connect()
    watcher.do(CreateTable("galaxy"), AddBot("random"), AddBot("random"), Start())
    return watcher


@pytest.mark.parametrize("pace", [1.0, 0.5])
def test_a_bot_waits_until_the_events_have_been_shown(open_room, pace):
    room = open_room(pace=pace)
    (ann,) = room.seat("Ann", bots=1, start=True)
    events = msgspec.convert(ann.latest[0].events, list[find_game("galaxy").event_type])
    shown = room.now + pace * sum(event.duration for event in events)
    room.now = shown - 0.01
    room.turn()
    assert ann.latest[0].step == 0
    assert room.master.next_turn() <= shown + 1e-6
    room.now = shown + 0.01
    room.turn()
    assert ann.latest[0].step == 1


def test_the_wait_is_capped(open_room, monkeypatch):
    monkeypatch.setattr(seats, "MOST_BACKLOG_SECONDS", 0.1)
    room = open_room(pace=1.0)
    (ann,) = room.seat("Ann", bots=1, start=True)
    room.now += 0.11
    room.turn()
    assert ann.latest[0].step == 1


def test_bots_with_nobody_watching_do_not_wait(open_room):
    room = open_room(pace=1.0)
    watcher = watch_bots(room)
    watcher.do(Leave())
    room.play_out(until=lambda: room.server_state.tables[1].status == "over")
    assert room.server_state.matches[1].over


def test_a_bot_is_given_its_own_view_alone(room):
    questions, think = [], room.think
    room.think = lambda question: questions.append(question) or think(question)
    room.seat("Ann", bots=1, start=True)
    assert [question.view for question in questions] == [encode(room.server_state.matches[1].view(1))]


@pytest.mark.parametrize("answer", [b"", encode({"kind": "stop"}), encode(None)], ids=["none", "illegal", "malformed"])
def test_a_bot_that_fails_is_answered_for(room, answer):
    room.think = lambda question: answer
    watcher = watch_bots(room)
    room.play_out(until=lambda: watcher.latest[None].step == 20)
    assert watcher.latest[None].view["round"] > 1


def test_bots_carry_on_after_a_restart(open_room):
    (ann,) = open_room(pace=1.0).seat("Ann", bots=1, start=True)
    restarted = open_room()
    back = restarted.connect(ann.token)
    restarted.turn()
    assert back.latest[0].view["waiting"] == [0]


def test_a_seed_repeats_a_match_of_bots(open_room):
    def updates(name, seed):
        room = open_room(name, seed=seed)
        watcher = watch_bots(room)
        room.play_out(watcher)
        return watcher.all(Update)

    assert updates("first", 7) == updates("again", 7) != updates("other", 8)
