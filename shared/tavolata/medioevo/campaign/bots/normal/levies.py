"""Where new armies go: some to the towns that are in danger, and the rest to the captains."""

from collections import Counter

from tavolata.medioevo.campaign.bots.normal.evaluation import Evaluation

_FOR_GARRISONS = 0.6
"""At most this share."""
_VIGILANCE = 0.05
"""The peril that a picket averts by wearing down whoever passes."""


def place_levies(outlook: Evaluation, vf: int) -> dict[str, int]:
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
    budget = round(vf * (_FOR_GARRISONS if outlook.temperament.attacks and not _last_stand(outlook) else 1))
    for place, wanted in _posts(outlook):
        short, left = wanted - outlook.vf(place) - placed[place], budget - placed.total()
        # Half a garrison saves little, but the Capital gets what there is.
        if short <= left or place == view.players[outlook.seat].capital:
            placed[place] += max(0, min(short, left))
    present = {place: outlook.vf(place) - outlook.picket(place) for place in attacks}
    for _ in range(vf - placed.total()):
        placed[min(attacks, key=lambda place: (present[place] + placed[place]) / attacks[place])] += 1
    return dict(+placed)


def _last_stand(outlook: Evaluation) -> bool:
    capital = outlook.view.players[outlook.seat].capital
    return outlook.solo and capital in outlook.lands and outlook.peril(capital, outlook.vf(capital)) > 0


def _posts(outlook: Evaluation) -> list[tuple[str, int]]:
    """Pickets and full garrisons that are lacking, those that save most for each VF first."""
    capital, ranked = outlook.view.players[outlook.seat].capital, []
    for place in outlook.lands:
        held, picket = outlook.vf(place), outlook.picket(place)
        for wanted in {picket, outlook.garrison(place)}:
            if wanted > held:
                saved = outlook.peril(place, held) - outlook.peril(place, wanted) + _VIGILANCE * (wanted == picket)
                ranked.append((place == capital, saved * outlook.stake(place) / (wanted - held), place, wanted))
    return [(place, wanted) for _, _, place, wanted in sorted(ranked, reverse=True)]


def camp_worth(outlook: Evaluation, place: str) -> float:
    """How good a territory is for a captain to set out from: rich and weak neighbours, and an army at hand."""
    lands = outlook.view.lands
    prizes = [
        outlook.conquest_worth(target) / (1 + outlook.vf(target) * (1 + lands[target].fortification) / 6)
        for target in outlook.prey(place)
    ]
    return sum(sorted(prizes)[-3:]) + outlook.spare(place) * outlook.vf_worth / 2
