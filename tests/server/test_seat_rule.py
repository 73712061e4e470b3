"""A person's hand passes to another token only when some other person at the table agrees."""

import shutil
from pathlib import Path

import pytest

from tavolata.protocol import archive, party
from tavolata.protocol.messages import CreateTable, Enter, Leave, Rematch, Sit, Start, Update
from tavolata.protocol.party import Claim, Grant, HandOver, Pause, Remove, SetHouseRules
from tavolata_server.tables.upkeep import GRACE_SECONDS

A_WHILE = int(GRACE_SECONDS) + 3


def hands_seen(visitor):
    return {update.seat for update in visitor.all(Update)} - {None}


def agree(seat):
    return Grant(seat, accept=True)


def resume_file(room, data, seats):
    keeper = room.keeper()
    keeper.do(archive.ImportPart(len(data), 0, data), archive.ResumeMatch(1, keeper.token, seats), Enter(1))
    return keeper


def test_a_guest_who_inherits_the_role_does_not_get_the_hosts_hand(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    ann.drop_out()
    room.wait(A_WHILE)
    assert bo.at.host
    bo.do(Claim(0, "Ann"))
    assert hands_seen(bo) == {1}
    assert bo.refusal(agree(0)) == "needs_another"
    back = room.connect(ann.token)
    assert (back.at.yours, back.at.host, bo.at.host, bo.at.table.seats[0].claimant) == ([0], True, False, None)


def test_the_host_does_not_get_a_hand_by_removing_its_player(open_room):
    ann, _, cy = open_room().seat("Ann", "Bo", "Cy", start=True)
    ann.do(Remove(1))
    room = open_room()
    ann, cy = room.connect(ann.token), room.connect(cy.token)
    ann.do(HandOver(1, "easy"), Claim(1, "Bo"))
    assert hands_seen(ann) == {0}
    assert (ann.at.asked, cy.at.asked) == ([], [1])
    cy.do(agree(1))
    assert ann.at.yours == [0, 1]


def test_a_stranger_at_a_resumed_file_is_not_host_and_gets_no_hand(open_room):
    elsewhere, room = open_room("elsewhere"), open_room()
    elsewhere.seat("Ann", "Bo", bots=1, start=True)
    keeper = resume_file(room, elsewhere.store.shelf.export(1), [])
    keeper.do(Leave())
    eve, accomplice = room.connect(table=1), room.connect(table=1)
    room.wait(A_WHILE)
    for seat in range(3):
        eve.do(Claim(seat, "Eve"))
        assert hands_seen(eve) == set()
        assert eve.refusal(agree(seat)) == accomplice.refusal(agree(seat)) == "not_host"
    assert not eve.at.host
    keeper.do(Enter(1), agree(0))
    assert (eve.at.yours, keeper.at.host) == ([0], True)


@pytest.mark.parametrize("lend", [HandOver(1, "normal"), SetHouseRules(stand_in=True)], ids=["handed", "stand-in"])
def test_a_seat_that_a_bot_plays_for_its_person_is_still_their_hand(room, lend):
    ann, bo = room.seat("Ann", "Bo", start=True)
    ann.do(lend)
    bo.drop_out()
    ann.do(Claim(1, "Bo"))
    assert hands_seen(ann) == {0}


def test_a_claimant_cannot_agree_through_another_connection_a_spectator_or_a_television(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    bo.drop_out()
    ann.do(Claim(1, "Bo"))
    assert hands_seen(ann) == {0}
    others = room.connect(ann.token), room.connect(table=1), room.connect(table=1, television=True)
    assert [other.refusal(agree(1)) for other in others] == ["needs_another", "not_host", "television"]


def test_the_keepers_television_may_agree_but_not_for_the_keeper_and_has_no_other_power(room):
    (ann,) = room.seat("Ann", bots=1, start=True)
    screen, window = room.keeper(table=1, television=True), room.keeper(table=1)
    ann.drop_out()
    window.do(Claim(0, "Eve"))
    assert (screen.refusal(agree(0)), screen.refusal(Pause(True))) == ("needs_another", "television")
    window.drop_out()
    phone = room.connect(address="192.0.2.7", table=1)
    phone.do(Claim(0, "Ann"))
    assert (screen.at.asked, screen.at.host) == ([0], False)
    screen.do(agree(0))
    assert (phone.at.yours, hands_seen(screen)) == ([0], set())


def test_someone_whom_the_claimant_put_in_a_bots_seat_cannot_agree(room):
    ann, bo = room.seat("Ann", "Bo", bots=1, start=True)
    puppet = room.connect(table=1)
    puppet.do(Claim(2, "Cy"))
    ann.do(agree(2))
    bo.drop_out()
    ann.do(Claim(1, "Bo"))
    assert hands_seen(ann) == {0}
    assert puppet.refusal(agree(1)) == "needs_another"


@pytest.mark.parametrize("machine", ["a laptop", "the server's own"])
def test_two_tokens_on_one_machine_are_one_person(room, machine):
    def window(**hello):
        return room.connect(address="192.0.2.7", **hello) if machine == "a laptop" else room.keeper(**hello)

    ann = window()
    ann.do(CreateTable("galaxy"), Sit("Ann"))
    bo, cy = (room.connect(address=f"192.0.2.{number}", table=1) for number in (8, 9))
    bo.do(Sit("Bo"))
    cy.do(Sit("Cy"))
    ann.do(Start())
    bo.drop_out()
    second = window(table=1)
    second.do(Claim(1, "Bo"))
    assert ann.refusal(agree(1)) == "needs_another"
    assert cy.at.table.seats[1].claimant_beside == "Ann"
    cy.do(agree(1))
    assert (second.at.yours, cy.all(party.SeatPassed)[0].beside) == ([1], "Ann")


def test_the_keeper_has_the_powers_of_an_absent_host_but_not_their_hand(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    keeper, stranger = room.keeper(table=1), room.connect(table=1, keeper="a guess")
    assert keeper.refusal(Remove(1)) == "not_host"
    ann.drop_out()
    assert (keeper.at.host, stranger.at.host) == (True, False)
    keeper.do(Pause(True), Claim(0, "Eve"))
    assert hands_seen(keeper) == set()
    assert bo.at.asked == [0]
    assert (room.connect(ann.token).at.host, keeper.at.host) == (True, False)


def test_while_the_host_can_answer_nobody_else_is_asked(room):
    ann, bo, cy = room.seat("Ann", "Bo", "Cy", start=True)
    cy.drop_out()
    room.connect(table=1).do(Claim(2, "Cy"))
    assert (ann.at.asked, bo.at.asked, bo.refusal(agree(2))) == ([2], [], "not_host")


@pytest.mark.parametrize("seconds", [0, A_WHILE])
def test_a_host_whose_laptop_died_is_back_in_seat_and_role_with_one_press(room, seconds):
    ann, bo = room.seat("Ann", "Bo", start=True)
    ann.drop_out()
    room.wait(seconds)
    spare, screen = room.connect(table=1), room.connect(table=1, television=True)
    spare.do(Claim(0, "ann"))
    bo.do(agree(0))
    assert (spare.at.yours, spare.at.host, bo.at.host) == ([0], True, False)
    assert screen.all(party.SeatPassed) == [party.SeatPassed(0, "ann", "Ann", "agreed", "Bo")]


def test_a_claim_that_nobody_can_answer_gives_way_to_another(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    bo.drop_out()
    ann.do(Claim(1, "Player 2"))
    spare = room.connect(table=1)
    spare.do(Claim(1, "Bo"))
    ann.do(agree(1))
    assert (spare.at.yours, hands_seen(ann)) == ([1], {0})


def test_the_first_owner_takes_the_seat_back_even_after_a_restart(open_room):
    room = open_room()
    ann, bo = room.seat("Ann", "Bo", start=True)
    ann.drop_out()
    room.wait(A_WHILE)
    eve = room.connect(table=1)
    eve.do(Claim(0, "Eve"))
    bo.do(agree(0))
    assert not eve.at.host
    room = open_room()
    bo, eve, ann = (room.connect(one.token, table=1) for one in (bo, eve, ann))
    ann.do(Claim(0, "Whoever"))
    assert (ann.at.yours, ann.at.host, ann.names, eve.at.yours) == ([0], True, ["Ann", "Bo"], [])
    assert bo.all(party.SeatPassed) == [party.SeatPassed(0, "Ann", "Eve", "taken_back")]
    assert eve.all(party.Removed) == [party.Removed(1, 0, "Eve")]
    assert eve.refusal(Claim(0, "Eve")) == "seat_taken"


def test_a_host_who_was_removed_while_away_returns_to_the_role_and_the_seat(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    ann.do(Leave())
    bo.do(Remove(0))
    ann.do(Enter(1))
    assert ann.at.host
    ann.do(Claim(0, "Ann"), party.Say(0, "Really, Bo?"))


def test_someone_whom_the_host_removed_must_ask(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    ann.do(Remove(1))
    bo.do(Enter(1), Claim(1, "Bo"))
    assert bo.at.yours == []
    ann.do(agree(1))
    assert bo.at.yours == [1]


def test_whoever_gives_their_own_seat_away_cannot_take_it_back(room):
    (couch,) = room.seat("Ann")
    couch.do(Sit("Bo"), Start(), Remove(1), Claim(1, "Bo"), Remove(1))
    laptop = room.connect(table=1)
    laptop.do(Claim(1, "Bo"))
    couch.do(agree(1))
    assert couch.refusal(Claim(1, "Bo")) == "seat_taken"


def test_the_table_is_told_of_a_seat_that_the_keeper_resumes_and_its_owner_takes_it_back(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    bo.drop_out()
    keeper = room.keeper()
    keeper.do(archive.ResumeMatch(1, keeper.token, [1]))
    bo = room.connect(bo.token)
    assert bo.all(party.Removed) == [party.Removed(1, 1, "Bo")]
    assert ann.all(party.SeatPassed) == [party.SeatPassed(1, "Bo", "Bo", "resumed")]
    bo.do(Claim(1, "Bo"))
    assert bo.at.yours == [1]


def test_a_bots_seat_in_a_file_may_have_been_a_persons(open_room):
    elsewhere, room = open_room("elsewhere"), open_room()
    ann, _, _ = elsewhere.seat("Ann", "Bo", "Cy", start=True)
    ann.do(Remove(2))
    keeper = resume_file(room, elsewhere.store.shelf.export(1), [0])
    bo = room.connect(table=1)
    bo.do(Claim(1, "Bo"))
    keeper.do(agree(1), Leave())
    bo.do(Claim(2, "Cy"))
    assert (bo.at.host, hands_seen(bo)) == (True, {1})


def test_the_keeper_still_adds_a_player_in_a_bots_seat_of_the_frozen_store(open_room, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "saves" / "store-1.sqlite3", tmp_path / "old")
    ada = open_room("old").keeper("the token of the frozen store")
    ada.do(Claim(1, "Bea"))
    assert (ada.at.host, ada.at.yours) == (True, [0, 1])


def test_a_host_who_drops_out_of_a_lobby_is_host_again_but_one_who_walks_out_is_not(room):
    ann, bo = room.seat("Ann", "Bo")
    ann.drop_out()
    room.wait(A_WHILE)
    ann = room.connect(ann.token)
    assert (ann.at.host, bo.at.host) == (True, False)
    ann.do(Leave(), Enter(1))
    assert (ann.at.host, bo.at.host) == (False, True)


def test_a_rematch_forgets_who_had_a_seat_before(room):
    ann, bo = room.seat("Ann", "Bo", start=True, game="duel")
    bo.drop_out()
    cy = room.connect(table=1)
    cy.do(Claim(1, "Cy"))
    ann.do(agree(1))
    room.play_out(ann, cy)
    bo = room.connect(bo.token, table=1)
    assert bo.refusal(Claim(1, "Bo")) == "match_over"
    ann.do(Rematch(), Start())
    assert bo.refusal(Claim(1, "Bo")) == "seat_taken"


def test_the_server_state_refuses_a_change_of_owner_that_did_not_pass_the_rule(room):
    room.seat("Ann", "Bo", start=True)
    with pytest.raises(RuntimeError):
        room.server_state.put(room.server_state.tables[1].with_changed_seat(1, owner="someone else"))


@pytest.mark.parametrize(
    ("address", "speaks_for", "is_bos_machine"),
    [("127.0.0.1", "10.0.0.2", True), ("127.0.0.1", "10.0.0.9", False), ("10.0.0.2", "10.0.0.9", True)],
)
def test_only_a_gateway_on_loopback_may_say_which_machine_it_speaks_for(room, address, speaks_for, is_bos_machine):
    ann, bo = room.seat("Ann", "Bo", start=True)
    ann.drop_out()
    bo.drop_out()
    room.wait(A_WHILE)
    bo = room.connect(bo.token, "127.0.0.1", speaks_for="10.0.0.2")
    room.connect(address=address, speaks_for=speaks_for, table=1).do(Claim(0, "Ann"))
    assert bo.at.asked == ([] if is_bos_machine else [0])
