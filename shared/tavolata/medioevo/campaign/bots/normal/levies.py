"""Where new armies go: some to the towns that are in danger, and the rest to the captains."""

from collections import Counter

from tavolata.medioevo.campaign.bots.normal.outlook import Outlook

_FOR_GARRISONS = 0.3
"""At most this share."""


def place_levies(outlook: Outlook, vf: int) -> dict[str, int]:
    view, placed = outlook.view, Counter[str]()
    if not outlook.lands:
        return {}
    attacks = Counter[str]()
    for name in outlook.captains:
        if (captain := view.captains[name]).at in outlook.lands:
            attacks[captain.at] += 1 + captain.level
    attacks = attacks or Counter([max(outlook.lands, key=lambda place: camp_worth(outlook, place))])
    for place in outlook.lands:
        if not outlook.vf(place) and placed.total() < vf:
            placed[place] = 1
    for place in sorted(outlook.lands, key=outlook.holding_worth, reverse=True):
        short = outlook.garrison(place) - outlook.vf(place) - placed[place]
        if place not in attacks and 0 < short <= _FOR_GARRISONS * vf - placed.total():
            placed[place] += short
    present = {place: outlook.vf(place) for place in attacks}
    for _ in range(vf - placed.total()):
        placed[min(attacks, key=lambda place: (present[place] + placed[place]) / attacks[place])] += 1
    return dict(+placed)


def camp_worth(outlook: Outlook, place: str) -> float:
    """How good a territory is for a captain to set out from: rich and weak neighbours, and an army at hand."""
    lands = outlook.view.lands
    prizes = [
        outlook.conquest_worth(target) / (1 + outlook.vf(target) * (1 + lands[target].fortification) / 6)
        for target in outlook.prey(place)
    ]
    return sum(sorted(prizes)[-3:]) + outlook.spare(place) * outlook.vf_worth / 2
