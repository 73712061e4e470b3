"""The next useful order of a turn, for a player who does not yet know what to look for."""

from collections.abc import Iterator, Mapping

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Attack, March
from tavolata.medioevo.campaign.view import View

_WORTH_ATTACKING = 0.75
_SAFE_MARGIN = 2
_VF_A_WALL = 5
_WORTH_MARCHING = 3


def next_order(view: View, chances: Mapping[Attack, float]) -> Attack | March | None:
    """A likely attack; else a march that sets one up."""
    likely = [
        order for order, chance in chances.items() if chance >= _WORTH_ATTACKING and not queries.why_not(view, order)
    ]
    if likely:
        return max(likely, key=lambda order: chances[order])
    _, march = max(_marches(view), key=lambda found: found[0], default=(0, None))
    return march if march and not queries.why_not(view, march) else None


def _marches(view: View) -> Iterator[tuple[float, March]]:
    """Those after which a captain with an attack left is well ahead of a neighbour, and by how much."""
    ready = [view.captains[name] for name in queries.captains_of(view, view.mine)]
    camps = {captain.at for captain in ready if captain.attacks}
    for origin in queries.free_lands(view, view.mine):
        spare, captains = view.lands[origin].army.vf - 1, tuple(queries.captains_at(view, origin))
        for to in queries.march_destinations(view, origin):
            if to in view.lands and (origin in camps or (to in camps and not captains)) and spare >= _WORTH_MARCHING:
                margin = _margin(view, to, spare + view.lands[to].army.vf - 1)
                if margin >= _SAFE_MARGIN and (origin not in camps or margin > _margin(view, origin, spare)):
                    yield margin, March(origin, to, spare, captains, view.lands[origin].engines)


def _margin(view: View, place: str, vf: int) -> float:
    targets = [view.lands[target] for target in queries.attack_targets(view, place)]
    open_ = [land for land in targets if not queries.pacts_between(view, view.mine, land.owner)]
    return max((vf / (1 + land.army.vf + _VF_A_WALL * land.fortification) for land in open_), default=0)
