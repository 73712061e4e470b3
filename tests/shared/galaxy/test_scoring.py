import pytest

from tavolata.galaxy.scoring import card_points, score
from tests.shared.galaxy.positions import cards


@pytest.mark.parametrize(
    ("tableau", "points"),
    [
        pytest.param("mining-league comet-zone asteroid-belt gem-world", 2 + 1, id="goods world"),
        pytest.param("mining-league mining-robots drop-ships", 2, id="named card"),
        pytest.param("new-economy public-works old-earth export-duties", 2 + 2 + 1, id="consume power"),
        pytest.param("trade-league export-duties old-earth black-market-trading-world", 2 + 2 + 1, id="trade power"),
        pytest.param("galactic-imperium rebel-base new-sparta old-earth", 2 + 1, id="military world"),
        pytest.param("alien-tech-institute alien-rosetta-stone-world gem-world", 2 + 2, id="keyword"),
        pytest.param("galactic-survey-seti old-earth star-nomad-lair drop-ships", 1 + 1 + 2, id="kind"),
        pytest.param("galactic-federation new-economy drop-ships deserted-alien-library", 2 + 2 + 1, id="cost"),
        pytest.param("new-galactic-order drop-ships empath-world alpha-centauri", 2 + 3 - 1, id="strength"),
        pytest.param("new-galactic-order empath-world refugee-world contact-specialist", -1, id="negative strength"),
        pytest.param("galactic-renaissance", 8 // 3, id="chips"),
        pytest.param("alien-tech-institute alien-robotic-factory", 2 + 3, id="first clause only"),
        pytest.param("pan-galactic-league avian-uplift-race", 2, id="genes before military"),
    ],
)
def test_a_six_cost_development_scores_its_clauses(tableau, points):
    assert card_points(cards(tableau)[0], cards(tableau), chips=8) == points


def test_a_score_is_chips_and_printed_vp_and_every_bonus():
    assert score(cards("comet-zone mining-league merchant-guild"), chips=5) == 5 + 2 + 2 + 2
