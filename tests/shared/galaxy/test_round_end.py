import pytest

from tavolata import Result
from tavolata.galaxy import decisions as ask
from tavolata.galaxy import events
from tests.shared.galaxy.positions import Table, cards, seat


def ending(table):
    return [(event.by_pool, event.by_tableau) for event in table.seen(events.GameEnded)]


def test_a_hand_is_cut_to_ten_at_the_end_of_the_round_and_not_before():
    table = Table("consume produce", seat("gem-world*", "10", "consume-trade"), seat("old-earth", "10"))
    assert (list(table.match.pending()), table.asked.count, table.asked.why) == ([0], 3, "hand-limit")
    assert table.refusal(ask.Cards(cards("2"))) == table.refusal(ask.Cards(cards("4"))) == "wrong_count"
    table.answer(ask.Cards(cards("3")))
    assert (len(table.me.hand), table.state.phase) == (10, "choose")


@pytest.mark.parametrize(("pool", "ended"), [(4, []), (3, [(True, False)]), (1, [(True, False)])])
def test_an_empty_pool_ends_the_game_and_vp_past_it_are_paid(pool, ended):
    table = Table("consume", seat("tourist-world gem-world* comet-zone*"), pool=pool)
    assert (table.me.chips, ending(table), table.match.over) == (3, ended, bool(ended))


def test_a_player_is_paid_after_a_rival_has_emptied_the_pool():
    table = Table("consume", seat("public-works gem-world*"), seat("old-earth comet-zone* mining-world*"), pool=1)
    assert [player.chips for player in table.state.players] == [1, 2]


@pytest.mark.parametrize(("size", "ended"), [(11, []), (12, [(False, True)])])
def test_twelve_cards_in_a_tableau_end_the_game(size, ended):
    assert ending(Table("produce", seat("old-earth"), seat(str(size)))) == ended


def test_the_last_round_is_completed_so_a_tableau_can_reach_thirteen():
    table = Table("develop settle produce", seat("11", "export-duties artist-colony 2"))
    table.place("export-duties").place("artist-colony")
    assert (len(table.me.tableau), list(table.me.goods), table.match.over) == (13, ["artist-colony"], True)


def test_a_sacrificed_card_does_not_count_towards_twelve():
    table = Table("settle", seat("10 colony-ship", "new-earth")).place("new-earth")
    assert (len(table.me.tableau), table.match.over) == (11, False)


@pytest.mark.parametrize(
    ("rival", "scores", "winners"),
    [
        (seat("spice-world", chips=6), [6, 7], [1]),
        (seat("spice-world", "2", chips=5), [6, 6], [0]),
        (seat("spice-world*", "3", chips=5), [6, 6], [1]),
        (seat("spice-world", "3", chips=5), [6, 6], [0, 1]),
    ],
)
def test_a_tie_goes_to_the_most_cards_and_goods_and_is_then_shared(rival, scores, winners):
    table = Table("hand-limit", seat("gem-world*", "2", chips=5), rival, pool=0)
    assert table.match.result() == Result(scores, winners)


def test_the_tie_break_counts_the_hand_after_the_last_discard():
    table = Table("hand-limit", seat("gem-world", "13"), seat("spice-world*", "10"), pool=0)
    assert table.answer(ask.Cards(cards("3"))).match.result().winners == [1]
