import time

import msgspec
import pytest

from tavolata import BadOptions, Match, Result, simulation
from tavolata.galaxy.bots.normal_bot import NormalBot
from tavolata.simulation import play_out, simulate, sit_through
from tavolata.timeline import Timeline
from tests.shared.galaxy.positions import Table, seat


def figures(seed):
    report = simulate("galaxy", ["random"] * 3, 3, seed)
    return msgspec.structs.replace(report, cpu_seconds=0, mean_decision_ms=[], slowest_decision_ms=[])


def test_a_report_has_the_published_keys():
    report = msgspec.to_builtins(simulate("galaxy", ["random"] * 2, 1, 1))
    assert list(report) == [
        *("games", "decisions", "cpu_seconds", "mean_rounds", "wins", "mean_scores"),
        *("mean_minutes", "worst_minutes", "longest_wait_minutes", "worst_wait_minutes"),
        *("win_intervals", "mean_decision_ms", "slowest_decision_ms"),
    ]


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))]
)
def test_a_win_rate_has_wilsons_interval(wins, games, interval):
    assert simulation.win_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_each_bot_is_charged_its_own_thinking_whatever_its_seat(monkeypatch):
    thoughts, choose = [], NormalBot.choose

    def slowly(bot, view, decision):
        thoughts.append(0.002 if thoughts else 0.5)
        return choose(bot, view, decision)

    monkeypatch.setattr(NormalBot, "choose", slowly)
    monkeypatch.setattr(time, "process_time", lambda: sum(thoughts))
    report = simulate("galaxy", ["random", "normal"], 2, 1)
    assert report.slowest_decision_ms == [0, 500]
    assert report.mean_decision_ms[0] == 0 and 2 < report.mean_decision_ms[1] < 50


def test_a_seed_repeats_and_no_seed_does_not():
    assert figures(0) == figures(0) != figures(1)
    assert figures(None) != figures(None)


def test_bots_take_each_seat_in_turn_and_are_reported_in_the_order_named(monkeypatch):
    seats = []

    def watch(match, bots):
        seats.append([type(timed.bot).__name__ for timed in bots].index("NormalBot"))
        return sit_through(match, bots)

    monkeypatch.setattr(simulation, "sit_through", watch)
    report = simulate("galaxy", ["random", "normal", "random"], 3, 1)
    assert seats == [1, 2, 0]
    assert report.wins == [0, 3, 0]
    assert report.mean_scores[1] == max(report.mean_scores)


def test_a_shared_win_is_split(monkeypatch):
    monkeypatch.setattr(Match, "result", lambda match: Result([9, 9, 3], [0, 1]))
    report = simulate("galaxy", ["random"] * 3, 1, 1)
    assert (report.wins, report.mean_scores) == ([0.5, 0.5, 0], [9, 9, 3])


def test_a_decision_with_one_legal_answer_is_not_counted():
    table = Table("settle", seat("old-earth", "pilgrimage-world"), seat("new-sparta", "drop-ships"), pool=0)
    assert play_out(table.match, [table.match.rules.bot("random", 1)] * 2) == 1
    assert table.match.step == 2


def test_the_estimate_is_not_charged_to_the_cpu_seconds(monkeypatch):
    spent, answered = [], Timeline.answered

    def slowly(timeline, seat, events):
        spent.append(1)
        answered(timeline, seat, events)

    monkeypatch.setattr(Timeline, "answered", slowly)
    monkeypatch.setattr(time, "process_time", lambda: len(spent))
    assert simulate("galaxy", ["random"] * 2, 1, 1).cpu_seconds == 0 < len(spent)


def test_a_time_limit_counts_the_estimated_time():
    report = simulate("medioevo", ["normal"] * 2, 1, 1, {"rounds": 0, "minutes": 5})
    assert 5 <= report.mean_minutes < 20


def test_progress_is_reported_after_each_game():
    ticks = []
    simulate("galaxy", ["random"] * 2, 3, 1, on_game=lambda match, entrants: ticks.append("tick"))
    assert len(ticks) == 3


@pytest.mark.parametrize(
    ("game", "bots", "games", "code"),
    [
        ("chess", ["random"] * 2, 1, "unknown_game"),
        ("galaxy", ["random", "genius"], 1, "unknown_bot"),
        ("galaxy", [], 1, "player_count"),
        ("galaxy", ["random"] * 2, 0, "game_count"),
    ],
)
def test_an_impossible_simulation_is_refused(game, bots, games, code):
    with pytest.raises(BadOptions) as refused:
        simulate(game, bots, games, 1)
    assert refused.value.code == code


def test_the_interval_reaches_all_or_none_when_the_wins_do():
    assert {
        (simulation.win_interval(0, games)[0], simulation.win_interval(games, games)[1]) for games in range(1, 100)
    } == {(0, 1)}
