"""The map as the client draws it: the files of `sprites/medioevo/chart/`."""

from pathlib import Path

import numpy as np
import shapely
from shapely import Geometry

from tools.assets.map_maker import glyphs, ornaments, scenery
from tools.assets.map_maker.gazetteer import one_a_line
from tools.assets.map_maker.linework import inland_waters, strokes
from tools.assets.map_maker.paper import paper
from tools.assets.map_maker.routes import find_routes
from tools.assets.map_maker.world import World


def write_drawing(world: World, packages: Path, folder: Path) -> None:
    rivers, lakes = inland_waters(world, packages)
    tables = {
        "outlines": [
            [key, world.rooms[key], [_flat(ring) for ring in shapely.get_rings(shapely.get_parts(shape))]]
            for key, shape in (world.territories | world.seas).items()
        ],
        "routes": [[*pair, _flat(line)] for pair, line in find_routes(world).items()],
        "strokes": [[pen, places, _flat(line)] for pen, places, line in strokes(world, rivers, lakes)],
        "marks": scenery.marks(world, rivers, lakes),
        "letters": list(scenery.letters()),
    }
    (folder / "glyphs").mkdir(parents=True, exist_ok=True)
    (folder / "drawing.json").write_text(one_a_line(tables, separators=(",", ":")), encoding="utf-8")
    for name, markup in (*glyphs.small_drawings(), ("rose", ornaments.rose()), ("serpent", ornaments.serpent())):
        (folder / "glyphs" / f"{name}.svg").write_text(markup, encoding="utf-8")
    paper(world, lakes).save(folder / "paper.jpg", quality=88, subsampling=0)


def _flat(line: Geometry) -> list[float]:
    return np.round(shapely.get_coordinates(line), 1).ravel().tolist()
