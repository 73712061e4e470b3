import random

import msgspec
import pytest

from tavolata import make_bot, new_match
from tavolata.galaxy import decisions as ask
from tavolata.galaxy import events
from tavolata.galaxy.cards import CARDS
from tavolata.galaxy.secrets import redeal
from tests.shared.galaxy.positions import Table, seat


def cards_named(plain):
    if isinstance(plain, dict):
        return cards_named(list(plain.values()))
    if isinstance(plain, list | tuple):
        return set().union(*map(cards_named, plain))
    return {plain} & CARDS.keys()


@pytest.mark.parametrize("seed", range(3))
def test_no_event_or_view_names_a_card_that_was_never_face_up_except_to_its_holder(seed):
    match, bot = new_match("galaxy", 3, seed), make_bot("galaxy", "random", seed)
    face_up = set()
    while not match.over:
        shown = match.events_at(match.step, 0)
        face_up |= {card for player in match.state.players for card in player.tableau}
        face_up |= {event.card for event in shown if isinstance(event, events.Gambled)}
        # Cards can come and go within one step, so the seat's own draws are read from its events.
        held = {card for event in shown if event.only == (0,) and event.seat == 0 for card in event.cards}
        held |= {*match.state.players[0].hand, *match.state.players[0].explored}
        assert cards_named(msgspec.to_builtins([shown, match.view(0)])) <= face_up | held
        assert cards_named(msgspec.to_builtins([match.events_at(match.step, None), match.view(None)])) <= face_up
        number, decision = next(iter(match.pending().items()))
        match.apply(number, bot.choose(match.view(number), decision))


def redeals(table, hidden):
    found = set()
    for seed in range(200):
        state = table.match.record[-1].read_state(table.match.rules)
        redeal(state, 1, random.Random(seed))
        found.add(hidden(state.players[0]))
    return found


def test_a_redeal_may_give_a_rival_any_action_cards():
    table = Table("choose", seat("old-earth"), advanced=True).choose("develop produce")
    assert len(redeals(table, lambda rival: rival.actions)) == 21 + 2


def test_a_redeal_changes_the_card_that_a_rival_has_chosen_to_place():
    table = Table("settle", seat("old-earth", "refugee-world"), seat("new-sparta", "1"), deck="pilgrimage-world")
    table.answer(ask.Placement("refugee-world"))
    assert redeals(table, lambda rival: rival.placing) == {None, "refugee-world", "pilgrimage-world"}


def test_a_redeal_changes_the_card_under_a_good():
    table = Table("choose", seat("gem-world*"), deck="drop-ships")
    assert redeals(table, lambda rival: rival.goods["gem-world"]) == {"rebel-homeworld", "drop-ships"}
