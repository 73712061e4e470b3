from tavolata.galaxy import decisions as ask
from tavolata.galaxy import events
from tests.shared.galaxy.positions import BLANK, Table, seat, use


def test_the_discards_are_reshuffled_as_soon_as_the_last_card_is_taken():
    table = Table("produce", seat("merchant-guild"), deck="2", discard="gem-world comet-zone")
    assert table.me.hand == [BLANK, BLANK]
    assert (sorted(table.state.deck), table.state.discard) == (["comet-zone", "gem-world"], [])
    assert [event.count for event in table.seen(events.Reshuffled)] == [2]


def test_a_draw_carries_on_into_the_new_deck():
    table = Table("produce", seat("merchant-guild"), deck="1", discard="gem-world")
    assert table.me.hand == [BLANK, "gem-world"]


def test_a_reshuffle_changes_the_order():
    pile = "gem-world comet-zone new-earth old-earth drop-ships rebel-base spice-world space-port"
    deck = Table("produce", seat("artist-colony"), deck="1", discard=pile).state.deck
    assert sorted(deck) == sorted(pile.split())
    assert deck not in (pile.split(), pile.split()[::-1])


def test_an_empty_deck_takes_what_has_been_discarded_since():
    table = Table("consume", seat("empath-world*", plays="consume-trade"), deck="")
    assert (table.me.hand, table.state.discard) == ([BLANK], [])


def test_a_lost_gamble_is_not_part_of_the_shuffle_that_it_causes():
    table = Table("consume", seat("gambling-world"), deck="gem-world", discard="3")
    table.answer(use("gambling-world", guess=5))
    assert (table.state.deck, table.state.discard) == ([BLANK] * 3, ["gem-world"])


def test_with_no_cards_anywhere_a_gamble_reveals_nothing():
    table = Table("consume", seat("gambling-world"), deck="").answer(use("gambling-world", guess=5))
    assert (table.seen(events.Gambled), table.state.phase) == ([], "choose")


def test_with_no_cards_anywhere_a_good_is_not_made():
    table = Table("produce", seat("artist-colony gem-world"), deck="1")
    assert (list(table.me.goods), table.me.hand) == (["artist-colony"], [])


def test_an_explorer_who_draws_short_still_owes_the_usual_discards():
    table = Table("explore", seat("old-earth", plays="explore-plus-1-1"), deck="gem-world 1")
    assert (table.asked.cards, table.asked.count) == (("gem-world", BLANK), 1)
    assert table.answer(ask.Cards(("gem-world",))).state.phase == "choose"


def test_everyone_explores_before_anyone_discards():
    table = Table("explore", seat("old-earth", plays="explore-plus-5"), deck="4")
    assert [event.count for event in table.seen(events.Explored)] == [4, 0]
    assert (table.me.hand, len(table.state.discard)) == ([], 4)
