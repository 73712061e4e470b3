"""Check `tavolata odds --json` against a file of known odds, one battle a line: `check_battle_odds.py FILE`."""

import argparse
import contextlib
import io
import json
import sys
from pathlib import Path

from tavolata_client import cli

INPUTS = ("attacker", "defender", "attacker_bonus", "defender_bonus")
TOLERANCE = 0.00001


def faults_in(line: str) -> list[str]:
    try:
        expected = json.loads(line)
        flags = [f"--{key.replace('_', '-')}={expected[key]}" for key in INPUTS]
    except (ValueError, KeyError, TypeError) as error:
        return [f"not a battle: {error!r}"]
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        if cli.main(["odds", *flags, "--json"]):
            return ["the command refused it"]
    found = json.loads(printed.getvalue())
    return [
        f"{key} is {found.get(key)}, not {value}"
        for key, value in expected.items()
        if key not in found or not isinstance(value, int | float) or not abs(found[key] - value) <= TOLERANCE
    ]


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    try:
        lines = parser.parse_args(argv).file.read_text(encoding="utf-8").splitlines()
    except (OSError, UnicodeError) as error:
        parser.error(str(error))
    checked = {number: faults_in(line) for number, line in enumerate(lines, 1) if line.strip()}
    failed = {number: faults for number, faults in checked.items() if faults}
    for number, faults in failed.items():
        print(f"line {number}: {'; '.join(faults)}")
    print(f"{len(checked) - len(failed)} passed, {len(failed)} failed")
    return 1 if failed or not checked else 0


if __name__ == "__main__":
    sys.exit(main())
