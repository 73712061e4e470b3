from tavolata.simulation import simulate


def test_easy_stands_between_random_and_normal():
    random, easy, normal = simulate("galaxy", ["random", "easy", "normal"], 6, 1).mean_scores
    assert random < easy < normal


def test_easy_finishes_the_advanced_game_against_itself():
    assert simulate("galaxy", ["easy"] * 2, 2, 1, {"advanced": True}).mean_rounds < 15
