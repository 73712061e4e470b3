import pytest

from tavolata.games import find_game
from tavolata.medioevo.campaign.presets import PRESETS, preset_of

RULES = find_game("medioevo")


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_playable_and_recognised_at_every_table_with_rivals(name):
    for players in range(2, 11):
        options = RULES.read_options(PRESETS[name].options(players))
        RULES.check(players, options)
        assert preset_of(options, players) == name


@pytest.mark.parametrize(("players", "left_out"), [(1, {5}), (3, {5, 8}), (4, {8}), (10, {8})])
def test_everything_has_solo_only_for_one_and_alliances_from_four(players, left_out):
    assert set(range(1, 11)) - set(PRESETS["everything"].options(players)["modules"]) == left_out


@pytest.mark.parametrize("changed", [{"rounds": 6}, {"target": 20}, {"minutes": 60}, {"modules": [1, 2]}])
def test_any_other_limit_or_module_is_custom(changed):
    assert preset_of(RULES.read_options(PRESETS["standard"].options(4) | changed), 4) is None


def test_a_pick_replaces_only_its_own_entry_of_the_tables_options():
    merged = RULES.with_picks({"realms": ["rus", "france"]}, [{}, {"realms": "castile"}, {}])
    assert merged == {"realms": ["rus", "castile", None]}
