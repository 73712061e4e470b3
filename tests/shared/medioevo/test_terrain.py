import pytest

from tavolata import make_bot, new_match
from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.battle import events, fight, fighting_vf, odds, worth
from tavolata.medioevo.battle.tree import Tree
from tavolata.medioevo.numbers import PIECES
from tests.shared.medioevo.battles import Field, army, setup_of, ships, side
from tests.shared.medioevo.test_odds import agrees

BATTLES = {
    "totals": setup_of("20", "14", modules=(9,), ground="forest"),
    "an assault by totals": setup_of(side("10", engines=Engines(1)), "9", fort=1, modules=(9,), ground="mountains"),
    "pieces": setup_of("3k,1l", "1k,1h,8l", modules=(1, 9), ground="forest"),
}


@pytest.mark.parametrize(
    ("ground", "each"),
    [
        ("plains", [1, 3, 5, 15]),
        ("hills", [1, 4, 5, 10]),
        ("forest", [2, 3, 5, 5]),
        ("mountains", [1, 4, 5, 5]),
        ("desert", [2, 3, 4, 10]),
    ],
)
def test_a_pieces_vf_depends_on_the_ground(ground, each):
    assert [worth(Army.of([piece]), ground) for piece in PIECES] == each
    assert worth(Army(2, 2, 2, 2), ground) == 2 * sum(each)


def test_the_ground_chooses_the_die_only_under_module_9():
    assert Field("1k", "2h", modules=(1,)).dice() == (6, 6)
    assert Field("1k", "2h", modules=(1, 9)).dice() == (8, 6)
    forest = Field("1k", "2h", modules=(1, 9), ground="forest")
    assert (forest.dice(), forest.first(events.RoundBegan).strengths) == ((6, 8), (5, 10))


def test_the_ground_caps_the_damage_but_leaves_the_scale_and_the_hit_points():
    field = Field("10", "10", [6, 1], modules=(9,), ground="forest")
    assert (field.first(events.RoundBegan).scale, field.dealt()) == (3, (5, 0))
    assert field.first(events.Losses).army.vf == 5


def test_without_module_1_the_pieces_are_those_that_make_the_total_largest_first():
    plain, by_pieces = (setup_of("19l", "1", modules=modules, ground="forest") for modules in ((9,), (1, 9)))
    assert (fighting_vf(plain, army("19l")), fighting_vf(by_pieces, army("19l"))) == (15, 38)
    stood = [
        event.position for event in fight(setup_of("19l", "6a", modules=(9,)), 1) if isinstance(event, events.Stood)
    ]
    assert all(one == Army.change(one.vf) for position in stood for one in position.armies)


def test_the_ground_does_nothing_at_sea():
    plain, with_9 = (setup_of(ships("2g"), ships("1g,1m"), ground="sea", modules=one) for one in ((), (9,)))
    assert odds(plain) == odds(with_9)


@pytest.mark.parametrize("name", BATTLES)
def test_battles_really_fought_agree_with_the_odds_on_that_ground_and_not_with_the_plain_odds(name):
    setup = BATTLES[name]
    expected, fought = odds(setup), [fight(setup, seed)[-1].outcome for seed in range(700)]
    wins, rounds = [one.winner == 0 for one in fought], [one.rounds for one in fought]
    assert expected.error == 0
    assert agrees(wins, expected.attacker_wins) and agrees(rounds, expected.rounds)
    plain = odds(setup_of(*setup.sides, fort=setup.fortification, modules=setup.modules[:-1]))
    assert not (agrees(wins, plain.attacker_wins) and agrees(rounds, plain.rounds))


@pytest.mark.parametrize("ground", ["plains", "hills", "forest", "mountains", "desert"])
def test_moving_all_positions_at_once_equals_following_each_on_every_ground(ground):
    setup = setup_of("23", "14", modules=(9,), ground=ground)
    steps, found = Tree(setup, setup.start()).follow(), odds(setup)
    with pytest.raises(StopIteration) as stop:
        while True:
            next(steps)
    assert (found.attacker_wins, found.rounds) == pytest.approx((stop.value.value.ends[0], stop.value.value.rounds))


@pytest.mark.parametrize("terrain", [False, True])
def test_a_duel_has_terrain_combat_as_an_option(terrain):
    match, bot = new_match("duel", 2, 1, {"terrain": terrain}), make_bot("duel", "random", 1)
    while not match.over:
        seat, decision = next(iter(match.pending().items()))
        match.apply(seat, bot.choose(match.view(seat), decision))
    assert {9 in bout.setup.modules for bout in match.view(0).fought} == {terrain}
