"""An eliminated player's return is chosen by presses alone, with no window."""

import random
import subprocess
import sys
from itertools import combinations

import pytest
from msgspec.structs import replace

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Return
from tavolata.medioevo.campaign.modules.comeback import check_return
from tavolata.medioevo.campaign.refusals import refusal_of
from tavolata_client.prompts.chooser import OptionRefused
from tavolata_client.prompts.medioevo.campaign.choosers import chooser_for
from tavolata_client.prompts.medioevo.campaign.drafts import select_id
from tests.shared.medioevo.campaign.exile import asked_to_return
from tests.shared.medioevo.campaign.positions import A
from tests.support.pressing import asked, press_at_random, reachable_answers

CASES = [1, 2, 3]


def in_any_order(choice):
    return frozenset(choice.territories), choice.capital


@pytest.mark.parametrize("case", CASES)
def test_every_legal_return_can_be_pressed_and_no_other(case):
    game = asked_to_return(case)
    decision = replace(game.asked(A), kingdoms=game.asked(A).kingdoms[:3])
    chooser = chooser_for(asked(game.match, A)._replace(decision=decision))
    footholds = [places for count in range(decision.most) for places in combinations(decision.lands, count + 1)]
    answers = [Return(places, capital) for places in (*decision.kingdoms, *footholds) for capital in places]
    legal = {in_any_order(answer) for answer in (Return(), *answers) if not refusal_of(check_return, decision, answer)}
    assert decision.case == case and len(legal) > 2
    assert set(map(in_any_order, reachable_answers(chooser, in_any_order))) == legal


@pytest.mark.parametrize("case", CASES)
def test_the_rules_take_whatever_is_pressed_and_give_what_the_prompt_promised(case):
    returned = 0
    for seed in range(6):
        game = asked_to_return(case)
        chooser = chooser_for(asked(game.match, A, ["en", "it"][seed % 2]))
        game.do(A, answer := press_at_random(chooser, random.Random(seed)))
        prompt, player = chooser.prompt, game.board.players[A]
        assert all(each.label for each in (*prompt.options, *prompt.counters))
        assert player.eliminated == (not answer.territories)
        if answer.territories:
            returned += 1
            promised = prompt.counter("strength").value, prompt.counter("florin").value
            assert promised == (queries.total_vf(game.board, A) + player.in_hand, game.florins())
    assert returned


def test_a_place_that_is_not_on_offer_is_refused_in_the_words_of_the_rules():
    chooser = chooser_for(asked(asked_to_return(1).match, A))
    with pytest.raises(OptionRefused, match="kingdom"):
        chooser.press(select_id("essex"))


def test_staying_out_comes_with_a_caution():
    chooser = chooser_for(asked(asked_to_return(1).match, A))
    assert "cannot win" in chooser.prompt.option("stay_out").caution.text
    assert chooser.press("stay_out") == Return()


def test_a_return_is_chosen_with_pygame_never_imported():
    play = "t.test_the_rules_take_whatever_is_pressed_and_give_what_the_prompt_promised(3)"
    script = f"import sys, tests.client.prompts.test_comeback as t; {play}; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
