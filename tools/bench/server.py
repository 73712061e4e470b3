"""Measure real servers on loopback: beside boardgame.io, under a crowd, idle, and late in a very long campaign."""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tools.bench.server_parts import long_campaign, many_tables, peer
from tools.checks.bulk_flags import report

PARTS = ("peer", "crowd", "crowd-medioevo", "idle", "length")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--peer", type=Path, metavar="FOLDER", help="keep the peer here, to install it only once")
    options = parser.parse_args(arguments)
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as scratch:
        findings = {
            "peer": peer.compare(options.peer or Path(scratch)),
            "crowd": many_tables.crowd("galaxy"),
            "crowd-medioevo": many_tables.crowd("medioevo"),
            "idle": many_tables.idle(),
            "length": long_campaign.compare(),
        }
        return report(finding for part in options.parts or PARTS for finding in findings[part])


if __name__ == "__main__":
    sys.exit(main())
