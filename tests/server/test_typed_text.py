"""Passwords, names, chat and addresses are taken as people type and paste them."""

import unicodedata

import pytest

from tavolata.protocol.addresses import read_address
from tavolata.protocol.messages import Hello, Rename
from tavolata.protocol.party import Said, Say
from tavolata_server.settings import ServerSettings
from tests.server.harness import Visitor

FAMILY = "👨\u200d👩\u200d👧"
POINTED = "אַ" * 20
"""Twenty letters with marks that Unicode does not compose."""


def is_let_in(room, password):
    guest = Visitor(room)
    return not hasattr(guest.ask(Hello(1, guest.token, password)), "code")


@pytest.mark.parametrize("set_as", ["città", "citta\u0300", "città ", "città\n"])
def test_a_password_is_the_same_with_a_line_end_or_a_separate_accent(open_room, tmp_path, set_as):
    room = open_room(password=set_as)
    assert [is_let_in(room, typed) for typed in (set_as, "città", "citta\u0300", "città\r\n")] == [True] * 4
    assert [is_let_in(room, typed) for typed in ("", "citta", "Città", "cit tà")] == [False] * 4
    ServerSettings(tmp_path, password=set_as).check()


@pytest.mark.parametrize("blank", [" ", "\u200b"])
def test_a_password_of_nothing_visible_still_locks(open_room, blank):
    room = open_room(password=blank)
    assert (is_let_in(room, ""), is_let_in(room, blank)) == (False, True)


@pytest.mark.parametrize("name", [POINTED, FAMILY * 5, "علی\u200cرضا"])
def test_a_name_is_counted_in_letters_and_keeps_what_joins_them(room, name):
    ann, _ = room.seat("Ann", "Bo")
    ann.do(Rename(0, name))
    assert ann.at.table.seats[0].name == name


def test_a_name_that_is_taken_is_cut_between_letters_to_make_room_for_its_number(room):
    ann, _ = room.seat(POINTED, POINTED)
    assert ann.at.table.seats[1].name == POINTED[:36] + " 2"


def test_a_heap_of_accents_is_no_short_name(room):
    ann, _ = room.seat("Ann", "Bo")
    assert ann.refusal(Rename(0, "x" + "\u0301" * 150)) == "long_name"


def test_chat_is_counted_in_letters(room):
    ann, bo = room.seat("Ann", "Bo")
    words = POINTED * 3 + unicodedata.normalize("NFD", "è") + "x" * 59
    ann.do(Say(0, words))
    assert bo.all(Said)[-1].text == unicodedata.normalize("NFC", words)


@pytest.mark.parametrize("typed", ["10.0.0.7:4000\r\n", "１０．０．０．７：４０００"])
def test_an_address_may_bring_its_line_end_or_the_wide_digits_of_a_japanese_keyboard(typed):
    assert read_address(typed) == ("10.0.0.7", 4000)
