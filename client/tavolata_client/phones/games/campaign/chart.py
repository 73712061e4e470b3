"""The chart's shapes are thinned to what a phone can show, and served as one cached file."""

import json
import math
from collections.abc import Sequence
from itertools import pairwise

from tavolata.medioevo.atlas import SEAS, TERRITORIES
from tavolata_client.base.assets import SPRITES

CHART = "made/medioevo-chart.json"
_SHEET = 4400, 2800
_STEP = 3.0
"""A point that is nearer than this many map units to the last one is left out."""


def chart_file() -> bytes:
    drawing = json.loads((SPRITES / "medioevo" / "chart" / "drawing.json").read_bytes())
    shapes = {
        place: {
            "at": (TERRITORIES.get(place) or SEAS[place]).point,
            "room": room,
            "water": place in SEAS,
            "path": "".join(f"{_path(ring)}z" for ring in rings),
        }
        for place, room, rings in drawing["outlines"]
    }
    lines = {
        kind: "".join(_path(line) for pen, _, line in drawing["strokes"] if pen == kind) for kind in ("river", "strait")
    }
    chart = {"size": _SHEET, "paper": "medioevo/chart/paper.jpg", "shapes": shapes, **lines}
    return json.dumps(chart, separators=(",", ":")).encode()


def _path(line: Sequence[float]) -> str:
    """Return an SVG path in relative steps, which compress well."""
    points = [(round(x), round(y)) for x, y in zip(line[::2], line[1::2], strict=True)]
    kept = points[:1]
    for point in points[1:-1]:
        if math.dist(point, kept[-1]) >= _STEP:
            kept.append(point)
    steps = " ".join(f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise([*kept, points[-1]]))
    return f"M{kept[0][0]} {kept[0][1]}l{steps}"
