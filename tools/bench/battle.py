"""Time the odds of a large battle, whole and in the slices that a frame takes."""

import argparse

from tavolata.medioevo.armies import Army
from tavolata.medioevo.battle import Setup, Side, odds, reckon
from tools.bench.client_parts.stopwatch import milliseconds


def time_odds() -> None:
    for modules, change in (((), Army.change), ((1,), Army.barbarian)):
        setup = Setup(Side(change(60)), Side(change(40)), modules=modules)
        whole = milliseconds(lambda setup=setup: odds(setup))
        slices, work = [], reckon(setup)
        found: list[object] = [None]
        while found[-1] is None:
            slices.append(milliseconds(lambda work=work, found=found: found.append(next(work))))
        print(f"odds, 60 VF against 40, modules {modules}: {whole:.0f} ms, in slices of {max(slices):.2f} ms at most")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    time_odds()
