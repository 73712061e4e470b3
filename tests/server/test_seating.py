import pytest

from tavolata.protocol.messages import Enter, Leave, Sit, Update
from tavolata.protocol.party import Claim, Grant, HandOver, Remove, Removed, Say, SetHouseRules
from tavolata_server.tables.upkeep import GRACE_SECONDS


def watch(room, **hello):
    return room.connect(table=1, **hello)


def test_a_seat_handed_to_a_bot_is_played_and_can_be_taken_back(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    assert bo.refusal(HandOver(1, "genius")) == "unknown_bot"
    bo.do(HandOver(1, "normal"))
    room.wait(1)
    assert (ann.at.table.seats[1].stand_in, ann.latest[0].view["waiting"]) == ("normal", [0])
    ann.do(ann.legal_answer(0))
    room.turn(bo.letter(bo.legal_answer(1)), bo.letter(HandOver(1)))
    assert bo.settled(bo.last_ref - 1).code == "handed_over"
    room.wait(2)
    bo.do(bo.legal_answer(1))
    assert ann.at.table.seats[1].stand_in is None


def test_only_the_host_changes_a_bots_level_in_a_match(room):
    ann, bo = room.seat("Ann", "Bo", bots=1, start=True)
    room.wait(5)
    assert bo.refusal(HandOver(2, "easy")) == "not_host"
    assert ann.refusal(HandOver(2, "builder.py:Builder")) == "unknown_bot"
    ann.do(HandOver(2, "easy"))
    assert (bo.at.table.seats[2].level, bo.at.table.seats[2].stand_in) == ("easy", None)


def test_a_handed_over_match_does_not_play_itself_out_in_an_empty_room(room):
    (ann,) = room.seat("Ann", bots=1, start=True)
    room.turn(ann.letter(HandOver(0, "random")), ann.letter(Leave()))
    room.wait(10)
    assert list(room.server_state.matches[1].pending()) == [0]


@pytest.mark.parametrize("go", [lambda bo: bo.drop_out(), lambda bo: bo.do(Leave())], ids=["drops out", "leaves"])
def test_a_bot_stands_in_until_the_player_is_back(room, go):
    ann, bo = room.seat("Ann", "Bo", start=True)
    ann.do(SetHouseRules(stand_in=True))
    go(bo)
    room.wait(1)
    assert (ann.at.table.seats[1].stand_in, ann.latest[0].view["waiting"]) == ("normal", [0])
    back = room.connect(bo.token, table=1)
    ann.do(ann.legal_answer(0))
    room.wait(2)
    assert (back.at.yours, back.at.table.seats[1].stand_in) == ([1], None)
    back.do(back.legal_answer(1))


def test_without_the_rule_the_table_waits_with_the_same_decision(room):
    _, bo = room.seat("Ann", "Bo", start=True)
    bo.drop_out()
    room.wait(int(GRACE_SECONDS) + 5)
    assert room.connect(bo.token).latest[1].decision == bo.latest[1].decision


def test_the_first_player_back_waits_for_the_others_before_bots_stand_in(open_room):
    ann, _ = open_room().seat("Ann", "Bo", start=True)
    ann.do(SetHouseRules(stand_in=True))
    room = open_room()
    room.wait(100)
    ann = room.connect(ann.token)
    room.wait(int(GRACE_SECONDS) - 1)
    assert ann.latest[0].step == 0
    room.wait(4)
    assert ann.latest[0].view["waiting"] == [0]


def test_a_removed_player_is_told_and_a_bot_plays_on(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    assert bo.refusal(Remove(0)) == "not_host"
    ann.do(Remove(1))
    room.wait(1)
    assert (bo.all(Removed), bo.at) == ([Removed(1, 1, "Bo")], None)
    assert (ann.at.table.seats[1].kind, ann.latest[0].view["waiting"]) == ("bot", [0])
    assert ann.refusal(Remove(1)) == "not_a_person"


def test_a_removed_player_sits_again_only_if_the_host_agrees_even_after_a_restart(open_room):
    ann, bo = open_room().seat("Ann", "Bo")
    bo.drop_out()
    ann.do(Remove(1))
    room = open_room()
    ann, bo = room.connect(ann.token), room.connect(bo.token)
    assert bo.all(Removed) == [Removed(1, 1, "Bo")]
    assert room.connect(bo.token).all(Removed) == []
    bo.do(Enter(1))
    assert bo.refusal(Sit("Bo")) == bo.refusal(Say(text="boo")) == "removed"
    bo.do(Claim(1, "Bo"))
    ann.do(Grant(1, accept=True))
    bo.do(Say(1, "thanks"))


def test_removing_one_player_of_a_couch_leaves_the_other(room):
    ann, couch = room.seat("Ann", "Bo")
    couch.do(Sit("Cy"))
    ann.do(Remove(1))
    assert couch.at.yours == [2]


def test_a_granted_claim_brings_the_seat_and_its_decision(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    laptop = watch(room)
    assert laptop.refusal(Claim(1, "Bo")) == "seat_taken"
    bo.drop_out()
    laptop.do(Claim(1, " Bo "))
    assert ann.at.table.seats[1].claimant == "Bo"
    assert watch(room).refusal(Claim(1, "Eve")) == "seat_claimed"
    assert laptop.refusal(Grant(1, accept=True)) == "not_host"
    ann.do(Grant(1, accept=True))
    assert (laptop.names, laptop.latest[1].decision) == (["Ann", "Bo"], bo.latest[1].decision)
    old = room.connect(bo.token, table=1)
    assert (old.at.yours, old.all(Removed)) == ([], [Removed(1, 1, "Bo")])


def test_a_claim_that_is_refused_or_left_brings_nothing(room):
    (ann,) = room.seat("Ann", bots=1, start=True)
    eve = watch(room)
    eve.do(Claim(1, "Eve"))
    ann.do(Grant(1, accept=False))
    assert ann.refusal(Grant(1, accept=True)) == "no_claim"
    eve.do(Claim(1, "Eve"))
    eve.drop_out()
    assert ann.at.table.seats[1].claimant is None
    assert ann.refusal(Grant(1, accept=True)) == "no_claim"
    assert {update.seat for update in eve.all(Update)} == {None}


def test_a_seat_is_not_given_away_once_its_owner_is_back(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    bo.drop_out()
    watch(room).do(Claim(1, "Eve"))
    room.connect(bo.token)
    assert ann.refusal(Grant(1, accept=True)) == "seat_taken"
