"""What concerns every module, or several."""

from pathlib import Path

import pytest

from tavolata import load_match, make_bot
from tavolata.medioevo.battle.decisions import Orders
from tavolata.medioevo.campaign import answers, events
from tavolata.medioevo.campaign.decisions import TakeTurn
from tavolata.simulation import play_out
from tests.shared.medioevo.campaign.positions import ALFRED, BERTRAND, WIN, A, B, Campaign, army

FROZEN = Path(__file__).parents[4] / "saves" / "medioevo-modules-format-1.tavolata"
ALL_BUT_SOLO = [1, 2, 3, 4, 5, 6, 7, 9, 10]
COMMAND = answers.SetStanding(answers.Standing(barbarians=True))


@pytest.mark.parametrize(
    ("module", "phase", "order"),
    [
        (1, "council", answers.CouncilDraft(pieces={"essex": army("1l")})),
        (1, "council", answers.CouncilDraft(upgrades=(answers.Upgrade("essex", "light", "heavy"),))),
        (1, "combat", answers.March("essex", "wessex", 1, pieces=army("1l"))),
        (1, "combat", answers.Attack(ALFRED, "flanders", 1, pieces=army("1l"))),
        (2, "diplomacy", answers.Envoys(ransoms=(answers.Ransom(B, 1),))),
        (2, "diplomacy", answers.Envoys((answers.Proposal(B, prisoners=1),))),
        (4, "combat", answers.TakeRelic(ALFRED)),
        (4, "combat", answers.Enshrine(ALFRED)),
        (7, "combat", answers.RoyalMarch("essex", "wessex", 1, (ALFRED,))),
        (10, "combat", answers.SeaAttack("channel", None)),
        (10, "diplomacy", answers.Envoys(bribes=(answers.Bribe("channel", "biscay", 500),))),
    ],
)
def test_an_order_of_a_module_that_is_off_is_refused(module, phase, order):
    others = [each for each in ALL_BUT_SOLO if each != module]
    assert Campaign("essex: A 9 captain; wessex: A 1", phase, modules=others).refusal(A, order) == "module_off"


def test_nobody_returns_who_is_not_asked():
    assert Campaign(modules=[6]).refusal(A, answers.Return(("lothian", "moray"), "moray")) == "wrong_answer"


def commanding():
    """A is in battle for Flanders. B's turn began with his, since B's captain was then out of reach of it."""
    text = "essex: A 21 captain; flanders: - 20 tower; saxony: B 40 captain2; holland: - 1"
    game = Campaign(text, modules=[2])
    game.do(A, COMMAND, answers.Attack(ALFRED, "flanders", 20))
    return game.dice(*WIN).do(B, answers.Attack(BERTRAND, "holland", 39))


@pytest.mark.parametrize("strike", [answers.Attack(BERTRAND, "flanders", 30), answers.Besiege(BERTRAND, "flanders")])
def test_barbarians_whom_one_player_is_fighting_keep_a_second_waiting_at_no_cost(strike):
    game = commanding().do(B, strike).reload()
    assert (game.asked(B), game.board.captains[BERTRAND].attacks, len(game.board.battles)) == (None, 1, 1)
    game.dice(6, 1).do(A, Orders(flight="headlong"), answers.EndTurn())
    assert isinstance(game.asked(B), TakeTurn)


def test_barbarians_in_battle_are_not_told_to_rally_since_their_army_is_the_battles():
    game = commanding()
    assert (game.held("flanders"), game.seen(events.LandChanged)) == ("- 20", [])


def test_pirates_whom_one_player_is_fighting_keep_a_second_waiting():
    text = "essex: A 1; languedoc: B 1; channel: - pirates2; channel: A galley merchant-ship; channel: B galley"
    game = Campaign(text, modules=[10]).dice(1, 6).do(A, COMMAND, answers.SeaAttack("channel", None))
    assert game.do(B, answers.SeaAttack("channel", None)).seen(events.TurnPaused) == [events.TurnPaused(B, A)]


def test_the_frozen_save_with_the_modules_replays_and_plays_on():
    match = load_match(FROZEN.read_bytes())
    view = match.view(None)
    assert (view.options.modules, view.phase) == (tuple(range(1, 11)), "combat")
    assert all((view.khans, view.relics, view.pirates, view.exchange.history))
    assert [match.view_at(step, 0).round for step in (0, match.step)] == [0, view.round]
    assert sum(len(match.events_at(step, 0)) for step in range(match.step + 1)) > match.step
    play_out(match, [make_bot("medioevo", "random", seat) for seat in range(match.players)])
    assert match.over
