import pytest

from tavolata import make_bot, new_match
from tavolata.medioevo.campaign import answers, queries
from tavolata.medioevo.campaign.answers import Attack, CouncilDraft, Purchase
from tavolata.medioevo.campaign.bots.normal.council import without_idle_scholars
from tavolata.medioevo.campaign.events import Conquered
from tests.shared.medioevo.campaign.positions import WIN, A, B, Campaign
from tests.shared.medioevo.campaign.test_normal_bot import besides

FAR_AWAY = "sicily: B 1"
"""Or B would start with a Capital within reach."""


def choice(game, level="hard"):
    return make_bot("medioevo", level, 1).choose(game.view(A), game.asked(A))


def conquests(game):
    """Return the conquests of a turn of `hard`, made afresh for each order, with the dice on its side."""
    game.dice(*WIN * 40)
    while (order := choice(game)) != answers.EndTurn():
        game.do(A, order)
        while game.board.battles:
            seat, decision = next(iter(game.match.pending().items()))
            game.do(seat, make_bot("medioevo", "normal", 1).choose(game.view(seat), decision))
    return [event.place for event in game.seen(Conquered)]


def test_hard_takes_the_poorer_neighbour_when_that_opens_the_way_to_a_city():
    gate = next(place for place in queries.BORDERS["flanders"] if place not in ("essex", *queries.BORDERS["essex"]))
    lure = next(place for place in queries.BORDERS["essex"] if place not in ("flanders", *queries.BORDERS["flanders"]))
    position = f"essex: A 30 captain2; {lure}: - 3 village; {gate}: - 3 city cathedral"
    assert conquests(Campaign(position, before=besides("flanders", gate, lure))) == ["flanders", gate]


def test_hard_shares_an_army_between_two_captains():
    game = Campaign(f"essex: A 40 captain captain; {FAR_AWAY}", before=besides("flanders", "mercia"))
    assert sorted(conquests(game)) == ["flanders", "mercia"]


def test_hard_boards_a_galley_to_reach_what_no_border_does():
    game = Campaign(f"essex: A 20 captain; channel: A galley; {FAR_AWAY}", before=besides("brittany"))
    assert conquests(game) == ["brittany"]


@pytest.mark.parametrize(("prize", "taken"), [("", []), ("city cathedral", ["flanders"])])
def test_hard_betrays_a_partner_only_for_more_than_it_costs(prize, taken):
    def after_his_turn(play):
        besides()(play)
        play.board.turns[B] = type(play.board.turns[B])("done")

    position = f"essex: A 30 captain; flanders: B 1 {prize}"
    assert conquests(Campaign(position, pacts=["non-aggression"], before=after_his_turn, rounds=2)) == taken


def test_hard_answers_the_first_question_and_sets_no_standing_orders():
    match = new_match("medioevo", 2, 1, {"modules": [2]})
    assert make_bot("medioevo", "hard", 1).choose(match.view(A), match.pending()[A]).confirm


def test_hard_buys_no_cargo_for_profit_that_would_come_after_the_last_council():
    def bought(rounds):
        game = Campaign("flanders: A 9 caravan", "trade", rounds=rounds)
        return max(units for trip in choice(game).trips for units in trip.buy.values())

    assert bought(rounds=3) == 1 < bought(rounds=8)


def test_easy_storms_walls_at_odds_that_normal_declines():
    game = Campaign("essex: A 10 captain; flanders: - 8 castle", before=besides("flanders"))
    assert choice(game, "easy") == Attack("captain-0-1", "flanders", 9)
    assert not isinstance(choice(game, "normal"), Attack)


@pytest.mark.parametrize(
    ("bought", "kept"), [(("drill", "universities"), ("scholar",)), (("universities", "drill"), ())]
)
def test_a_scholar_is_played_only_if_the_research_needs_him(bought, kept):
    game = Campaign("essex: A 9", "council", hands=["scholar"], knows=["hospitals architecture"])
    draft = CouncilDraft(purchases=tuple(map(Purchase, bought)), cards=("scholar",))
    assert without_idle_scholars(game.view(A), draft).cards == kept
