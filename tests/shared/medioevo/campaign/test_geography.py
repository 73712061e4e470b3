import pytest

from tavolata.medioevo.campaign.geography import BORDERS, SEA_LANES, rounds_to, ways_by_land, ways_by_sea


@pytest.mark.parametrize("speed", [1, 2, 3, 5])
@pytest.mark.parametrize(("links", "ways"), [(BORDERS, ways_by_land), (SEA_LANES, ways_by_sea)])
def test_rounds_to_a_goal_are_those_of_moving_a_round_at_a_time(links, ways, speed):
    open_ = [place for number, place in enumerate(links) if number % 7]
    moves = {place: ways(place, speed, open_).keys() for place in links}
    for goals in (open_[:1], open_[5:6], open_[3::9]):
        expected, rounds = dict.fromkeys(goals, 0), 0
        while nearer := [place for place in links if place not in expected and moves[place] & expected.keys()]:
            rounds += 1
            expected |= dict.fromkeys(nearer, rounds)
        assert rounds_to(goals, speed, open_, afloat=links is SEA_LANES) == expected
