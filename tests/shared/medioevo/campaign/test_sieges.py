import pytest

from tavolata.medioevo.campaign import events, queries
from tavolata.medioevo.campaign.answers import Attack, Besiege, CouncilDraft, EndTurn, March
from tests.shared.medioevo.campaign.positions import ALFRED, BERTRAND, A, B, Campaign

SIEGE = Besiege(ALFRED, "flanders")


def besieged(garrison=9):
    text = f"essex: A 20 captain2; wessex: A 1; flanders: B {garrison} tower village captain; champagne: B 1"
    return Campaign(text).do(A, SIEGE)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("essex: A 20 captain", "not_fortified"),
        ("essex: A 8 captain; flanders: - 9 tower", "siege_too_weak"),
        ("channel: A galley 20 captain; flanders: - 9 tower", "siege_from_land"),
    ],
)
def test_a_siege_needs_walls_land_and_the_garrisons_vf(text, code):
    assert Campaign(text).refusal(A, SIEGE) == code


def test_a_siege_costs_an_attack_and_has_one_besieger():
    game = besieged()
    assert game.board.captains[ALFRED].attacks == 1
    assert game.refusal(A, SIEGE) == "already_besieged"


def test_a_besieged_territory_yields_nothing_and_receives_nothing():
    game = besieged()
    assert queries.total(queries.income(game.board, B)) == 10
    assert queries.total(queries.reinforcements(game.board, B)) == 1
    assert queries.why_not(game.view(B), CouncilDraft({"flanders": 0})).code == "besieged"


def test_the_garrison_may_attack_its_besieger_but_not_march():
    game = besieged().do(A, EndTurn())
    assert game.refusal(B, March("flanders", "champagne", 1)) == "besieged"
    assert game.refusal(B, March("champagne", "flanders", 1)) == "besieged"
    assert game.refusal(B, Attack(BERTRAND, "holland", 5)) == "only_the_besieger"
    assert game.do(B, Attack(BERTRAND, "essex", 5)).seen(events.BattleClosed)


def test_the_garrison_loses_half_rounded_up_at_each_end_and_falls_at_the_third():
    game = besieged()
    assert [game.end_round().held("flanders") for _ in range(3)] == ["B 4", "B 2", "A 10"]
    assert (game.po(), game.po(B), game.board.sieges, list(game.board.captains)) == (1, -1, {}, [ALFRED])
    assert (game.board.captains[ALFRED].at, game.board.captains[ALFRED].level) == ("flanders", 3)


def test_a_garrison_falls_at_zero():
    assert besieged(1).end_round().held("flanders") == "A 10"


@pytest.mark.parametrize(
    ("march", "lifted"),
    [
        (March("essex", "wessex", 11), False),
        (March("essex", "wessex", 12), True),
        (March("essex", "wessex", 0, (ALFRED,)), True),
    ],
)
def test_a_siege_lifts_when_the_camp_holds_less_than_the_garrison_or_no_captain(march, lifted):
    assert bool(besieged().do(A, march, EndTurn()).seen(events.SiegeLifted)) == lifted
