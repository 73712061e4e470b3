"""The command line that the bulk runs share."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple


class Finding(NamedTuple):
    passed: bool
    text: str


def run(
    findings: Callable[[int, int], Iterable[Finding]],
    about: str | None,
    full_run: int,
    games_help: str,
    arguments: Sequence[str] | None,
) -> int:
    """Print each finding for a number of games and a seed, and return the exit status."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--games", type=int, default=full_run, metavar="N", help=games_help)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    return report(findings(options.games, options.seed))


def report(findings: Iterable[Finding]) -> int:
    failures = 0
    for finding in findings:
        print("ok  " if finding.passed else "FAIL", finding.text, flush=True)
        failures += not finding.passed
    print(f"{failures} failed" if failures else "All passed")
    return 1 if failures else 0
