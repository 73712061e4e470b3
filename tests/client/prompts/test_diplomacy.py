"""The campaign's bid, discard, envoys, offers and defence are answered by pressing alone."""

import random
import subprocess
import sys
from itertools import chain, combinations, product

import pytest
from msgspec.structs import replace

from tavolata import make_bot, new_match
from tavolata.medioevo.campaign import answers as say
from tavolata.medioevo.campaign import changes, queries
from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign.board import Pirates, Prisoners
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.modules.pirates import least_bribe, pirate_destinations
from tavolata.medioevo.campaign.names import PACT_KINDS
from tavolata.medioevo.campaign.phases import bidding
from tavolata_client.prompts.chooser import OptionRefused
from tavolata_client.prompts.medioevo.campaign.bid import blind_bid
from tavolata_client.prompts.medioevo.campaign.choosers import chooser_for
from tests.shared.medioevo.campaign.positions import ALFRED, A, B, C, Campaign
from tests.support.pressing import asked, enabled, press_at_random, reachable_answers

PRESSED = ask.PlaceBid, ask.DiscardCard, ask.Negotiate, ask.ConsiderOffers, ask.ChooseDefence
TABLES = [
    (3, {}),
    (4, {"modules": [1, 2, 6, 10]}),
    (4, {"modules": [2, 3, 5, 9, 10], "teams": [0, 0, 1, 1]}),
    (1, {"modules": [8, 10]}),
    (4, {"modules": [1, 2, 3, 4, 5, 6, 7, 9, 10], "teams": [0, 1, 0, 1]}),
    (2, {"modules": list(range(1, 11))}),
]
LANDS = "essex: A 20 captain; flanders: B 10 captain"
RANSOM = ADVANCED.retreat.ransom


def play_by_prompts(seed):
    """Return the kinds of Decision that were pressed through."""
    players, options = TABLES[seed]
    match, chance = new_match("medioevo", players, seed, {"rounds": 8, **options}), random.Random(seed)
    bot, met = make_bot("medioevo", "random", seed), set()
    while not match.over:
        seat, decision = chance.choice(sorted(match.pending().items()))
        if isinstance(decision, PRESSED):
            chooser = chooser_for(asked(match, seat, chance.choice(["en", "it"])))
            answer = press_at_random(chooser, chance)
            check_complete(chooser)
            met.add(type(decision))
        else:
            answer = bot.choose(match.view(seat), decision)
        match.apply(seat, answer)
    return met


def check_complete(chooser):
    prompt = chooser.prompt
    assert all(part.label for part in (*prompt.options, *prompt.counters)) and all(prompt.notes)
    assert all(any(prompt.in_group(counter.id)) for counter in prompt.counters)
    assert [option.id for option in prompt.options if option.main] == ["confirm"]
    assert chooser.fits(chooser.picks) or chooser.unasked_answer()


def test_campaigns_are_played_by_random_presses_and_the_rules_refuse_none():
    assert set().union(*map(play_by_prompts, range(len(TABLES)))) == set(PRESSED)


def test_a_campaign_is_played_with_pygame_never_imported():
    script = (
        "import sys, tests.client.prompts.test_diplomacy as t; t.play_by_prompts(3); sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def chooser_of(game, seat=A, *presses):
    chooser = chooser_for(asked(game.match, seat))
    for option_id in presses:
        chooser.press(option_id)
    return chooser


def subsets(items):
    return list(chain.from_iterable(combinations(items, size) for size in range(len(items) + 1)))


def bidding_with(florins):
    return Campaign(LANDS, None, florins=florins, before=bidding.open_round)


def test_every_bid_can_be_pressed():
    assert set(reachable_answers(chooser_of(bidding_with(234)))) == {say.Bid(florins) for florins in range(235)}


@pytest.mark.parametrize(("presses", "florins"), [((), 0), ((0, 1, 2, 3, 0), 67), ((3, 3, 0), 70)])
def test_a_blind_bid_adds_up_and_stops_at_the_purse(presses, florins):
    assert blind_bid(asked(bidding_with(70).match, A)).answer(presses) == say.Bid(florins)


def test_any_card_can_be_discarded_and_a_copy_is_picked_at_first():
    game = Campaign(LANDS, "diplomacy", hands=["spy thief mercenaries mercenaries ambush architect"])
    chooser = chooser_of(game)
    assert set(reachable_answers(chooser)) == {say.Discard(card) for card in game.view().me.hand}
    assert chooser.press("confirm") == say.Discard("mercenaries")


def negotiating(florins, text=LANDS, **position):
    game = Campaign(text, "diplomacy", **position)
    game.state.screens[A].florins = florins
    return game


def in_any_order(envoys):
    proposals = frozenset(replace(each, pacts=tuple(sorted(each.pacts))) for each in envoys.proposals)
    return proposals, envoys.thief, envoys.spy, frozenset(envoys.ransoms), frozenset(envoys.bribes)


def pressed_envoys(game, pressing, *first):
    """Return all the envoys that come of pressing the options whose ids begin with these words."""
    chooser, found = chooser_of(game, A, *first), set()
    waiting, seen = [chooser.picks], set()
    while waiting:
        chooser.picks = picks = waiting.pop()
        envoys = chooser.press("confirm")
        assert not queries.why_not(game.view(), envoys)
        found.add(in_any_order(envoys))
        for option_id in [one for one in enabled(chooser.prompt) if one.startswith(tuple(pressing.split()))]:
            chooser.picks = picks
            chooser.press(option_id)
            if (state := replace(chooser.picks, envoys=in_any_order(chooser.picks.envoys))) not in seen:
                seen.add(state)
                waiting.append(chooser.picks)
    return found


def legal(game, candidates):
    view = game.view()
    return {in_any_order(envoys) for envoys in candidates if not queries.why_not(view, envoys)}


def proposing(*proposals, **errands):
    return say.Envoys(tuple(each for each in proposals if each != say.Proposal(each.to)), **errands)


def test_any_pacts_can_be_offered_to_any_rivals():
    game, pacts = negotiating(0), subsets(PACT_KINDS)
    every = [proposing(say.Proposal(B, one), say.Proposal(C, other)) for one, other in product(pacts, pacts)]
    assert pressed_envoys(game, f"seat {' '.join(PACT_KINDS)}") == legal(game, every) and len(every) == 64


def test_any_gifts_that_the_purse_holds_can_be_sent():
    game = negotiating(6)
    every = [
        proposing(say.Proposal(B, (), one), say.Proposal(C, (), other)) for one, other in product(range(8), repeat=2)
    ]
    assert pressed_envoys(game, "seat florins") == legal(game, every)


def test_a_thief_and_a_spy_can_be_set_on_any_rivals():
    game = negotiating(0, hands=["thief spy"])
    every = [say.Envoys(thief=thief, spy=spy) for thief, spy in product((None, A, B, C), repeat=2)]
    assert pressed_envoys(game, "seat thief spy") == legal(game, every) and len(legal(game, every)) == 9


def test_any_prisoners_can_be_freed_and_any_ransomed_that_the_purse_pays_for():
    def capture(play):
        play.board.prisoners = Prisoners(A, B, 4), Prisoners(A, C, 2), Prisoners(B, A, 3)

    game = negotiating(3 * RANSOM + 1, modules=[2], before=capture)
    every = [
        proposing(
            say.Proposal(B, prisoners=freed), ransoms=tuple(say.Ransom(*lot) for lot in ((B, b), (C, c)) if lot[1])
        )
        for freed, b, c in product(range(6), repeat=3)
    ]
    assert pressed_envoys(game, "seat release ransom") == legal(game, every) and len(legal(game, every)) == 36


def two_fleets(spare):
    game = negotiating(0, f"{LANDS}; channel: - pirates; alboran-sea: - pirates", modules=[10])
    game.state.screens[A].florins = least_bribe(game.board, "channel") + spare
    return game


@pytest.mark.parametrize("pressing", ["florins fleet:c fleet:a course:", "florins fleet:+ course:-1"])
def test_either_fleet_can_be_sent_anywhere_for_any_bribe_on_the_map_or_by_steps(pressing):
    game = two_fleets(3)
    bribes = [
        say.Bribe(sea, to, florins)
        for sea in game.board.pirates
        for to in pirate_destinations(game.board, sea)
        for florins in range(game.florins() + 2)
    ]
    every = [say.Envoys(), *(say.Envoys(bribes=(bribe,)) for bribe in bribes)]
    assert pressed_envoys(game, pressing, "page:pirates") == legal(game, every)


def test_every_kind_of_errand_goes_in_one_answer_and_taking_back_undoes_only_what_is_on_show():
    def prepare(play):
        play.board.prisoners = Prisoners(A, B, 4), Prisoners(B, A, 3)
        play.board.pirates = {"channel": Pirates(1), "alboran-sea": Pirates(1)}

    game = negotiating(1000, hands=["thief spy"], modules=[2, 10], before=prepare)
    presses = "trade florins:+10 release:+1 ransom:-1 thief seat:2 spy page:pirates course:+1 fleet:+1 course:+1"
    chooser = chooser_of(game, A, *presses.split())
    envoys = chooser.press("confirm")
    assert replace(envoys, bribes=()) == say.Envoys((say.Proposal(B, ("trade",), 10, 1),), B, C, (say.Ransom(B, 4),))
    assert [bribe.sea for bribe in envoys.bribes] == ["channel", "alboran-sea"]
    chooser.take_back()
    chooser.press("page:pacts")
    chooser.press("seat:1")
    assert not chooser.take_back().can_take_back
    assert chooser.press("confirm") == say.Envoys(spy=C, bribes=envoys.bribes[:1])
    game.do(A, envoys)


def test_a_bribe_under_the_pirates_price_is_refused_with_that_price():
    game = two_fleets(3)
    chooser = chooser_of(game, A, "page:pirates", "course:+1", "florins:+1", "florins:-10")
    with pytest.raises(OptionRefused, match=f"at least {least_bribe(game.board, 'channel')} fl"):
        chooser.press("florins:-1")


def test_an_ally_can_be_sent_florins_and_nothing_else():
    game = negotiating(3, hands=["thief spy"], modules=[5], teams=[0, 0, 1])
    chooser = chooser_of(game, A, "seat:1", "florins:+10")
    assert not any(chooser.prompt.in_group("errands"))
    assert chooser.press("confirm") == say.Envoys((say.Proposal(B, florins=3),))


def test_in_the_round_of_a_return_the_prompt_says_why_there_is_no_gift():
    game = negotiating(50, modules=[6], before=lambda play: changes.change_player(play.board, A, returned=2))
    prompt = chooser_of(game).prompt
    assert not prompt.counters and "cannot give florins" in prompt.notes[0]


@pytest.mark.parametrize(("short", "answer"), [(1, say.Envoys()), (0, None)])
def test_a_lone_player_is_asked_only_if_a_bribe_can_be_paid(short, answer):
    match = new_match("medioevo", 1, 1, {"modules": [8, 10]})
    match.apply(0, replace(queries.suggest_setup(match.view(0)), confirm=True))
    board = match.state.board
    sea = next(sea for sea in board.seas if pirate_destinations(board, sea))
    board.pirates = {sea: Pirates(1)}
    match.state.screens[0].florins = least_bribe(board, sea) - short
    assert chooser_for(asked(match, 0)).unasked_answer() == answer


def test_any_offers_can_be_accepted_with_the_spys_report_at_hand():
    game = Campaign(LANDS, "diplomacy", hands=["spy", "ambush"]).do(A, say.Envoys(spy=B))
    game.do(B, proposing(say.Proposal(A, ("trade",)))).do(C, proposing(say.Proposal(A, florins=5)))
    chooser = chooser_of(game)
    assert {frozenset(answer.senders) for answer in reachable_answers(chooser)} == set(map(frozenset, subsets((B, C))))
    assert [option.consequence for option in chooser.prompt.in_group("offers")] == ["Trade", "5 fl"]
    assert any(f"Bruno had {game.view().me.report.florins} fl and Ambush" in note for note in chooser.prompt.notes)


def attacked(**position):
    game = Campaign("essex: A 12 captain; wessex: B 10", hands=["", "ambush stand-fast second-wind"], **position)
    return game.do(A, queries.suggest_attack(game.view(), ALFRED, "wessex"))


@pytest.mark.parametrize(("knows", "most"), [("", 1), ("drill law roads", 2)])
def test_any_cards_up_to_the_defenders_level_can_be_played(knows, most):
    game = attacked(knows=["", knows])
    assert game.asked(B).most == most
    every = {frozenset(cards) for cards in subsets(game.asked(B).cards) if len(cards) <= most}
    assert {frozenset(answer.cards) for answer in reachable_answers(chooser_of(game, B))} == every


def test_a_defender_is_told_both_armies_and_the_odds_with_the_cards_picked():
    chooser, chances = chooser_of(attacked(), B), []
    for option_id in ("card:1", "card:1"):
        chooser.press(option_id)
        while chooser.thinking:
            chooser.think(1)
        chances.append(chooser.odds.result.defender_wins)
        assert any(f"you win {round(100 * chances[-1])}%" in note for note in chooser.prompt.notes)
    assert chances[0] > chances[1]
    assert "Ada  ·  11 VF attack" in chooser.prompt.notes
