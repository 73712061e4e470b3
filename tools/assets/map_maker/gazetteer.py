"""The map as the rules see it: `atlas.json`."""

import json

from tools.assets.map_maker.survey import KINGDOMS, LANDS, REALMS, WATERS
from tools.assets.map_maker.world import World


def gazetteer(world: World) -> str:
    def beside(place: str, among: dict[str, object]) -> list[str]:
        return sorted(other for other in among if (place, other) in world.contacts)

    territories = []
    for realm, country in (REALMS | KINGDOMS).items():
        for key, land in country.territories.items():
            straits = sorted(other for pair in WATERS.straits if key in pair for other in pair if other != key)
            territories.append(
                {"id": key, "name": land.name, "terrain": land.terrain, "realm": realm}
                | {"neighbours": sorted({*beside(key, LANDS), *straits}), "straits": straits}
                | {"seas": beside(key, WATERS.seas), "point": world.anchors[key]}
                | {"centre": land.centre, "offers": land.offers, "demands": land.demands}
            )
    seas = [
        {"id": key, "name": sea.name, "neighbours": beside(key, WATERS.seas), "coasts": beside(key, LANDS)}
        | {"point": world.anchors[key]}
        for key, sea in WATERS.seas.items()
    ]
    realms = [
        {"id": key, "name": realm.name, "territories": list(realm.territories)}
        | {"capital": realm.capital, "mosque": realm.mosque}
        for key, realm in REALMS.items()
    ]
    kingdoms = [
        {"id": key, "name": kingdom.name, "territories": list(kingdom.territories)} for key, kingdom in KINGDOMS.items()
    ]
    return one_a_line({"territories": territories, "seas": seas, "realms": realms, "kingdoms": kingdoms})


def one_a_line(tables: dict[str, list], separators: tuple[str, str] | None = None) -> str:
    """JSON whose changes can be read in a diff."""
    blocks = (
        f'"{name}": [\n'
        + ",\n".join(json.dumps(row, ensure_ascii=False, separators=separators) for row in rows)
        + "\n]"
        for name, rows in tables.items()
    )
    return "{\n" + ",\n".join(blocks) + "\n}\n"
