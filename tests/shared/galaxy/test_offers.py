"""Whatever a Decision offers must be accepted and lead on, or a player could be stuck for ever."""

from itertools import combinations

import pytest

from tavolata import Match, make_bot, new_match
from tavolata.galaxy import decisions as ask
from tavolata.galaxy.powers import good_on


def offered_answers(decision, hand):
    match decision:
        case ask.Place():
            yield from map(ask.Placement, [None, *(offer.card for offer in decision.offers)])
        case ask.Pay():
            yield from (ask.Payment(way.how, decision.cards[: way.cost]) for way in decision.ways)
        case ask.Sell():
            yield from (ask.World(sale.world) for sale in decision.sales)
        case ask.Refill():
            yield from map(ask.World, decision.worlds)
        case ask.Keep() | ask.Discard():
            yield ask.Cards(decision.cards[: decision.count])
        case ask.ChooseActions():
            yield from map(ask.Actions, combinations(decision.actions, decision.count))
        case ask.Consume():
            yield from [ask.Stop()] * decision.may_stop
            for usable in decision.powers:
                selections = combinations(usable.goods, usable.count)
                goods = next(one for one in selections if not usable.different or len(set(map(good_on, one))) == 3)
                yield ask.Use(usable.card, usable.power, goods, hand[: usable.discards], usable.guesses or None)


@pytest.mark.parametrize(("players", "options"), [(2, {"advanced": True}), (3, {"first_game": True}), (4, {})])
def test_every_offered_choice_can_be_completed(players, options):
    placements = 0
    for seed in range(3):
        match, bot = new_match("galaxy", players, seed, options), make_bot("galaxy", "random", seed)
        while not match.over:
            seat, decision = next(iter(match.pending().items()))
            for answer in offered_answers(decision, match.view(seat).hand):
                trial = Match(match.rules, match.record[-1:])
                trial.apply(seat, answer)
                if isinstance(answer, ask.Placement) and answer.card:
                    finish_phase(trial, match.state.phase, bot)
                    assert answer.card in trial.view(seat).me.tableau
                    placements += 1
                assert trial.over or trial.pending()
            match.apply(seat, bot.choose(match.view(seat), decision))
    assert placements > 50


def finish_phase(match, phase, bot):
    while match.state.phase == phase:
        seat, decision = next(iter(match.pending().items()))
        match.apply(seat, bot.choose(match.view(seat), decision))
