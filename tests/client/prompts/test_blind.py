from itertools import product

import pytest

from tavolata import new_match
from tavolata.galaxy.actions import ACTIONS
from tavolata_client.prompts.galaxy.cards import blind_actions
from tests.support.pressing import asked


def chosen(*actions, advanced):
    pick = blind_actions(asked(new_match("galaxy", 2, 1, {"advanced": advanced, "first_game": True}), 0))
    answer = pick.answer([ACTIONS.index(action) for action in actions])
    return answer and sorted(answer.actions)


@pytest.mark.parametrize("presses", list(product(["settle", "produce"], repeat=3)))
def test_the_latest_press_counts_and_a_second_press_unpicks_nothing(presses):
    assert chosen(*presses, advanced=False) == [presses[-1]]


@pytest.mark.parametrize(
    ("presses", "actions"),
    [
        ("settle settle", "settle settle"),
        ("settle settle settle produce", "produce settle"),
        ("settle produce produce", "produce settle"),
        ("produce consume-x2 produce develop", "develop produce"),
        ("develop develop settle develop", "develop settle"),
    ],
)
def test_a_card_counts_as_often_as_the_player_has_it(presses, actions):
    assert chosen(*presses.split(), advanced=True) == actions.split()


def test_too_few_presses_make_no_answer():
    assert chosen(advanced=False) is None
    assert chosen("produce", "produce", advanced=True) is None
