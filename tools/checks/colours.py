"""Measures the client's colours under each kind of colour blindness, and shows pictures as they would be seen."""

import argparse
import sys
from pathlib import Path

import pygame

from tools.checks.accessibility.colours import checks
from tools.checks.accessibility.vision import DEFICIENCIES, VISIONS, simulate


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", nargs="*", type=Path, help="each is written again beside itself, three ways")
    for path in parser.parse_args().pictures:
        for deficiency in DEFICIENCIES:
            pygame.image.save(
                simulate(pygame.image.load(path), deficiency), path.with_stem(f"{path.stem}-{deficiency}")
            )
    failed = False
    print(f"| what | at least | {' | '.join(VISIONS)} | the worst |\n|{' --- |' * (len(VISIONS) + 3)}")
    for name, check in checks().items():
        worsts = [check.worst(vision) for vision in VISIONS]
        figures = " | ".join(f"{worst.figure:.1f}" for worst in worsts)
        print(f"| {name} | {check.least} | {figures} | {min(worsts).pair} |")
        failed |= min(worsts).figure < check.least
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
