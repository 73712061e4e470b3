import msgspec
import pytest

from tavolata.games import find_game
from tavolata.medioevo.campaign import holdings
from tavolata.protocol.messages import SendAnswer, Start
from tavolata.protocol.party import EndAfterRound, Pause, Rest, SetHouseRules, TimedOut
from tavolata_server.bots import seats

TIMER = 10


def timed(room, *names, **table):
    """A match whose timer is set after its opening events."""
    visitors = room.seat(*names, start=True, **table)
    visitors[0].do(SetHouseRules(TIMER))
    return visitors


def run_out(room):
    """Jump to the next deadline, as the server's loop would."""
    countdowns = room.server_state.countdowns.get(1, {}).values()
    room.now = max(room.now, min((countdown.deadline for countdown in countdowns), default=0))
    room.wait(1)


def test_the_time_starts_after_the_events_and_then_normal_moves(room):
    levels, think = [], room.think
    room.think = lambda question: levels.append(question.level) or think(question)
    ann, bo = room.seat("Ann", "Bo")
    ann.do(SetHouseRules(TIMER), Start())
    events = msgspec.convert(ann.latest[0].events, list[find_game("galaxy").event_type])
    allowed = TIMER + sum(event.duration for event in events)
    assert ann.latest[0].seconds_left == allowed > TIMER
    bo.do(bo.legal_answer(1))
    room.wait(int(allowed) - 1)
    assert bo.all(TimedOut) == []
    room.wait(3)
    assert (bo.all(TimedOut), levels, ann.latest[0].decision["id"]) == ([TimedOut(0)], ["normal"], 2)


@pytest.mark.parametrize("switch", [Pause, lambda on: Rest(0, on)], ids=["pause", "rest"])
def test_the_time_stands_still_and_goes_on_where_it_was(room, switch):
    (ann,) = timed(room, "Ann", bots=1)
    room.wait(4)
    ann.do(switch(True))
    room.wait(3 * TIMER)
    ann.do(switch(False))
    assert (ann.all(TimedOut), ann.latest[0].seconds_left) == ([], TIMER - 4)


def test_an_answer_ends_a_rest(room):
    ann, bo = timed(room, "Ann", "Bo")
    ann.do(Rest(0, True))
    assert bo.at.table.seats[0].resting
    ann.do(ann.legal_answer(0))
    assert not bo.at.table.seats[0].resting


def test_the_time_stands_still_while_the_disk_is_full(room):
    ann, bo = timed(room, "Ann", "Bo")
    room.fill_disk()
    assert ann.refusal(ann.legal_answer(0)) == "not_saved"
    room.wait(3 * TIMER)
    assert bo.at.table.unsaved
    room.fill_disk(False)
    room.wait(2)
    assert (bo.at.table.unsaved, bo.all(TimedOut), bo.latest[1].seconds_left) == (False, [], TIMER)


def test_a_deserted_match_waits_and_a_restart_gives_the_full_time(open_room):
    room = open_room()
    ann, bo = timed(room, "Ann", "Bo")
    room.wait(TIMER - 2)
    ann.drop_out()
    bo.drop_out()
    room.wait(3 * TIMER)
    room = open_room()
    room.wait(3 * TIMER)
    back = room.connect(ann.token)
    assert (back.latest[0].step, back.latest[0].seconds_left) == (0, TIMER)


def test_the_timer_can_be_switched_off_but_not_made_absurd(room):
    ann, bo = timed(room, "Ann", "Bo")
    assert ann.refusal(SetHouseRules(1)) == "bad_timer"
    ann.do(SetHouseRules(0))
    room.wait(2 * TIMER)
    assert (bo.latest[1].seconds_left, bo.latest[1].step) == (None, 0)


@pytest.mark.parametrize(("asked", "draft"), [("deploy", "setup_draft"), ("plan_council", "council_draft")])
def test_a_draft_buys_no_time_and_is_kept_when_time_is_up(room, asked, draft):
    ann, bo = room.seat("Ann", "Bo", game="medioevo", options={"modules": [2]}, start=True)
    room.play_out(ann, bo, until=lambda: (ann.latest[0].decision or {}).get("kind") == asked)
    ann.do(SetHouseRules(TIMER))
    bo.do(Rest(1, True))
    room.wait(4)
    before = room.server_state.matches[1].view(0)
    recruits = {min(holdings.free_lands(before, 0)): before.me.reinforcements - 1}
    ann.do(SendAnswer(1, 0, ann.latest[0].decision["id"], {"kind": draft, "recruits": recruits}))
    assert ann.latest[0].seconds_left == TIMER - 4
    room.wait(TIMER - 2)
    after = room.server_state.matches[1].view(0).me
    assert (after.draft.confirm, after.standing) == (True, before.me.standing)
    assert all(after.draft.recruits[place] >= vf for place, vf in recruits.items())
    assert sum(after.draft.recruits.values()) == before.me.reinforcements


def test_one_expiry_finishes_a_combat_turn(room):
    (ann,) = timed(room, "Ann", bots=1, game="medioevo")
    while (ann.latest[0].decision or {}).get("kind") != "take_turn":
        run_out(room)
    told, first = len(ann.all(TimedOut)), ann.latest[0].decision["id"]
    run_out(room)
    while (ann.latest[0].decision or {}).get("kind") == "take_turn":
        assert ann.latest[0].seconds_left == 0 or ann.latest[0].decision["id"] == first
        room.turn()
    assert room.server_state.matches[1].state.asked[0] > first + 1
    assert len(ann.all(TimedOut)) == told + 1


@pytest.mark.parametrize(
    ("game", "options"), [("galaxy", {}), ("duel", {"kings": True}), ("medioevo", {"modules": [1, 2, 3, 4]})]
)
def test_the_timer_alone_plays_a_round_to_the_score(room, monkeypatch, game, options):
    monkeypatch.setattr(seats, "FALLBACK_LEVEL", "none is needed")
    ann, _ = timed(room, "Ann", "Bo", game=game, options=options)
    ann.do(EndAfterRound())
    room.play_out(until=lambda: run_out(room) or ann.over)
    assert ann.latest[0].view["result"]["winners"]
    assert {notice.seat for notice in ann.all(TimedOut)} == {0, 1}
