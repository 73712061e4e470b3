import pytest

from tavolata.galaxy import decisions as ask
from tavolata.galaxy import events
from tests.shared.galaxy.positions import Table, cards, seat


@pytest.mark.parametrize(
    ("tableau", "plays", "drawn", "kept"),
    [
        ("old-earth", "settle", 2, 1),
        ("old-earth", "explore-plus-5", 7, 1),
        ("old-earth", "explore-plus-1-1", 3, 2),
        ("expedition-force galactic-survey-seti", "settle", 5, 1),
        ("research-labs", "explore-plus-5", 7, 2),
        ("galactic-renaissance research-labs", "explore-plus-1-1", 5, 4),
    ],
)
def test_bonuses_and_powers_add_up(tableau, plays, drawn, kept):
    asked = Table("explore", seat(tableau, plays=plays)).asked
    assert (len(asked.cards), asked.count) == (drawn, kept)


def test_the_kept_card_joins_the_hand_and_the_other_is_discarded():
    table = Table("explore", seat("old-earth"), deck="gem-world comet-zone 9").answer(ask.Cards(("comet-zone",)))
    assert (table.me.hand, table.state.discard) == (["comet-zone"], ["gem-world"])


def test_a_player_who_keeps_every_card_is_not_asked():
    table = Table("explore", seat("research-labs"))
    assert (table.asked, len(table.me.hand)) == (None, 2)


def test_two_copies_are_asked_about_so_as_not_to_give_them_away():
    assert Table("explore", seat("old-earth"), deck="drop-ships drop-ships 9").asked.forced
    assert not Table("explore", seat("old-earth"), deck="drop-ships 9").asked.forced


@pytest.mark.parametrize(
    ("kept", "code"), [("", "wrong_count"), ("gem-world comet-zone", "wrong_count"), ("drop-ships", "not_offered")]
)
def test_exactly_the_allowed_number_is_kept_from_the_cards_just_drawn(kept, code):
    table = Table("explore", seat("old-earth", "drop-ships"), deck="gem-world comet-zone 9")
    assert table.refusal(ask.Cards(cards(kept))) == code


def test_only_the_explorer_is_shown_the_cards():
    table = Table("explore", seat("old-earth"), deck="gem-world comet-zone 9")
    shown = [table.seen(events.Explored, by=viewer)[0].cards for viewer in (0, 1, None)]
    assert shown == [("gem-world", "comet-zone"), (), ()]
