"""Measure whether Medioevo is tuned. Each setting is a `tavolata simulate medioevo --balance`, on every core."""

import multiprocessing
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import Any

from tavolata.medioevo.campaign.balance.report import Balance, balance
from tavolata.medioevo.campaign.balance.summary import CampaignSummary, chronicle
from tavolata.medioevo.campaign.names import DIFFICULTIES
from tavolata.simulation import simulate
from tools.checks.bulk_flags import Finding, run

FULL_RUN = 300
BATCH = 12
"""Games for one worker at a time. Every table's size divides it, so the bots sit in each seat equally."""
FAIR_SHARE = (0.5, 1.5)
TRADE_TO_TAXES = (0.5, 2.0)
CLEARLY_LESS = 0.6
"""This is a share of the all-round bot's wins."""
CLEARLY_MORE = 0.58
"""This share of all the wins is for two bots in four: two standard errors above a half, and a little more."""
FOUR = ["normal"] * 4


def batch(bots: Sequence[str], options: dict[str, Any], games: int, seed: int) -> list[CampaignSummary]:
    found: list[CampaignSummary] = []
    simulate("medioevo", bots, games, seed, options, lambda match, entrants: found.append(chronicle(match, entrants)))
    return found


def play(games: int, seed: int, bots: Sequence[str], **options: Any) -> list[CampaignSummary]:
    sizes = [min(BATCH, games - done) for done in range(0, games, BATCH)]
    seeds = [seed * 10_000 + number for number in range(len(sizes))]
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        return [each for found in pool.map(partial(batch, bots, options), sizes, seeds) for each in found]


def win_rate(chronicles: Sequence[CampaignSummary], *entrants: int) -> float:
    """Return the win rate of each of these bots, on average."""
    return fmean(life.win for each in chronicles for life in each.lives if life.entrant in entrants)


def realms(found: Balance, setting: str) -> Finding:
    shares = ", ".join(f"{realm} {record.share:.2f}" for realm, record in found.realms.items())
    fair = all(FAIR_SHARE[0] <= record.share <= FAIR_SHARE[1] for record in found.realms.values())
    return Finding(fair, f"{setting}, wins over the fair share: {shares}")


def liveliness(found: Balance, setting: str) -> Iterator[Finding]:
    war = f"{found.battles:.1f} battles a game, {found.walkovers:.0%} against 1 VF or none"
    yield Finding(found.fought >= 0.9, f"{setting}, players fought in {found.fought:.0%}: {war}")
    yield Finding(
        found.early_leader_won <= 0.6, f"{setting}, the leader after round 3 won {found.early_leader_won:.0%}"
    )
    trade = fmean(found.trade_to_taxes)
    yield Finding(TRADE_TO_TAXES[0] <= trade <= TRADE_TO_TAXES[1], f"{setting}, trade over taxes: {trade:.2f}")
    decisions = f"{found.decisions:.0f} decisions a seat, {found.most_decisions} at most"
    yield Finding(found.most_decisions <= 250, f"{setting}, {decisions}")


def in_play(found: Balance, often: Sequence[int], sometimes: Sequence[str] = ()) -> Finding:
    rates = {sign: found.modules.get(sign, 0.0) for sign in (*map(str, often), *sometimes)}
    passed = all(rate > 0 if sign in sometimes else rate >= 0.5 for sign, rate in rates.items())
    return Finding(passed, "modules in play: " + ", ".join(f"{sign} {rate:.0%}" for sign, rate in rates.items()))


def findings(games: int, seed: int) -> Iterator[Finding]:
    setting = partial(play, games, seed)
    four = balance(setting(FOUR))
    yield realms(four, "4 players")
    yield from liveliness(four, "4 players")
    yield realms(balance(setting(["normal"] * 6)), "6 players")

    advanced = balance(setting(FOUR, modules=[1, 2, 3, 4, 6, 7, 9, 10]))
    yield from liveliness(advanced, "4 players with modules")
    yield in_play(advanced, (1, 2, 3, 4, 7, 9, 10), ("6", "7-capture"))
    yield in_play(balance(setting(FOUR, modules=[5])), (5,))

    one_sided = setting(["normal", "no-trade", "normal", "no-attack"])
    usual, landlord, pacifist = win_rate(one_sided, 0, 2), win_rate(one_sided, 1), win_rate(one_sided, 3)
    rates = f"normal {usual:.0%}, no-trade {landlord:.0%}, no-attack {pacifist:.0%}"
    yield Finding(max(landlord, pacifist) <= CLEARLY_LESS * usual, f"wins of one-sided bots: {rates}")
    light = 2 * win_rate(setting(["normal", "light-first"] * 2, modules=[1]), 1, 3)
    yield Finding(light <= CLEARLY_MORE, f"module 1, two light-first against two normal won {light:.0%}")
    martyr = win_rate(setting(["martyr", *FOUR[1:]], modules=[6]), 0)
    yield Finding(martyr <= 1 / len(FOUR), f"module 6, a bot that dies on purpose won {martyr:.0%}")

    solo = [setting(["normal"], modules=[8], difficulty=difficulty) for difficulty in DIFFICULTIES]
    yield in_play(balance(solo[1]), (8,))
    won = [win_rate(each, 0) for each in solo]
    rates = ", ".join(f"{difficulty} {rate:.0%}" for difficulty, rate in zip(DIFFICULTIES, won, strict=True))
    yield Finding(won[0] > won[1] > won[2] > 0, f"module 8, normal alone won: {rates}")


def main(arguments: Sequence[str] | None = None) -> int:
    return run(findings, __doc__, FULL_RUN, "games in each setting (default %(default)s)", arguments)


if __name__ == "__main__":
    sys.exit(main())
