"""Where new armies go: lot by lot, to the captain's chain or the garrison that gains most by them."""

from collections import Counter
from functools import cache

from tavolata.medioevo.campaign.bots.hard.chains import Search
from tavolata.medioevo.campaign.bots.hard.map_facts import MapFacts
from tavolata.medioevo.campaign.bots.hard.survey import Survey
from tavolata.medioevo.campaign.marches import marches_left

_LOTS = 5
_AT_HAND = 0.05
"""What a VF with a captain is worth beyond his chain: rivals are placing theirs too, and there are rounds to come."""
_EVEN = 20
"""The VF at which that is halved."""


def place_levies(survey: Survey, vf: int) -> dict[str, int]:
    view, ground = survey.view, MapFacts(survey)
    placed = Counter([place for place in survey.lands if not ground.vf[place]][:vf])
    camps = {at: name for name in survey.captains if (at := view.captains[name].at) in survey.lands}
    marches = marches_left(view, survey.seat) // max(1, len(camps))

    @cache
    def worth(place: str, more: int) -> float:
        held = ground.vf[place] + more
        if place not in camps:
            return -ground.risk(place, held)
        search = Search(ground, camps[place])
        attacks = sum(view.captains[name].attacks for name in survey.captains if view.captains[name].at == place)
        reserve = _AT_HAND * attacks * _EVEN * held / (held + _EVEN)
        return search.worth(search.best(search.start(marches, {place: held}))) + reserve

    for lots in range(_LOTS, 0, -1) if survey.lands else ():
        if lot := (vf - placed.total()) // lots:
            gains = {place: worth(place, placed[place] + lot) - worth(place, placed[place]) for place in survey.lands}
            placed[max(gains, key=gains.__getitem__)] += lot
    return dict(placed)
