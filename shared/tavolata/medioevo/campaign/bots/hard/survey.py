"""`hard`'s reading of a view: what a conquest brings, and what it risks where its armies come to rest."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cached_property

from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.attacks import next_to, truce_holds
from tavolata.medioevo.campaign.board import Captain
from tavolata.medioevo.campaign.bots.normal.chances import chances
from tavolata.medioevo.campaign.bots.normal.evaluation import KING_PO, RELIC_PO, Evaluation
from tavolata.medioevo.campaign.bots.normal.khans import hordes
from tavolata.medioevo.campaign.bots.normal.threats import Threat, strongest
from tavolata.medioevo.campaign.breakdowns import reinforcements, total
from tavolata.medioevo.campaign.geography import BORDERS
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.numbers import NUMBERS

_MUSTERED = 0.35
"""The share of a rival's levies, not yet placed, that one of his captains can expect."""
_FADING = 0.7
"""What is left of an army with each conquest on its way."""
_MARCHED = 0.85
"""The same for a march through its own land."""
_NEXT_ROUND = 0.6
"""How much a rival counts who has had his turn: a Council comes before his next, and most likely the bot's turn."""
_TEMPTING = 0.5
"""The odds below which nobody is expected to attack."""
_LAND_AIM, _CAPTAIN_AIM = 0.65, 1.0
"""How often a rival goes for a territory that he could take with ease, and for one with a captain."""
_RANKS = (0.0, 0.4, 1.2, 1.8)
"""What a captain is worth by his level, while there are rounds to come."""
_REVENGE = 3.0
"""How many times his own worth the death of a rival's captain counts: it is armies without one that lose land."""
_VF = 0.1
_LAST_VF = 0.01


class Survey(Evaluation):
    @cached_property
    def life(self) -> float:
        """What a VF lost in battle costs."""
        return _VF * min(1.0, self.rounds_left / 2) + _LAST_VF

    @cached_property
    def threats(self) -> dict[str, Threat]:
        """Against every territory, since it may hold any of them when its turn ends."""
        if self.solo:
            return hordes(self.view)
        forces: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for captain in () if truce_holds(self.view) else self.view.captains.values():
            if captain.seat != self.seat and captain.seat not in self.partners:
                for place, vf in self._reach(captain):
                    forces[place].append((vf, captain.at))
        return strongest(forces)

    def rank_worth(self, level: int) -> float:
        return _RANKS[min(level, CAMPAIGN.captains.highest_level)] * min(1.0, self.rounds_left / 2)

    def captain_worth(self, captain: Captain) -> float:
        return self.rank_worth(captain.level) + KING_PO * captain.king + RELIC_PO * captain.relics

    def prize(self, place: str) -> float:
        """What a conquest brings. A captain who dies before his turn takes his attacks with him."""
        view, owner = self.view, self.view.lands[place].owner
        if owner is None:
            return self.conquest_worth(place)
        fallen = [view.captains[name] for name in holdings.captains_at(view, place)]
        idle = view.turns[owner].status == "done"
        captains = sum(self.rank_worth(each.level) + each.attacks * (not idle) / 2 for each in fallen)
        harm = NUMBERS.honour.defeat + self.holding_worth(place) + self.vf(place) * self.life + _REVENGE * captains
        rivalry = self.rivalries.get(owner, 0.0)
        return NUMBERS.honour.conquest + self.holding_worth(place) + self._trophies(place) + rivalry * harm

    def risk(self, place: str, vf: int, stake: float, captains: float, taken: Container[str] = ()) -> float:
        """What it can expect to lose in a territory held by so many VF and by captains of this worth."""
        threat = self.threats.get(place)
        if threat is None or not (enemy := threat.next_vf if threat.source in taken else threat.vf):
            return 0.0
        ease = max(0.0, chances(enemy, vf, self.view.lands[place].fortification).win - _TEMPTING) / (1 - _TEMPTING)
        return ease * (_LAND_AIM * stake + _CAPTAIN_AIM * captains)

    def _reach(self, captain: Captain) -> Iterator[tuple[str, int]]:
        """The territories that a rival's captain could attack, each with the VF that would arrive."""
        view, done = self.view, self.view.turns[captain.seat].status == "done"
        if done and not self.rounds_left:
            return
        force: float = self.vf(captain.at)
        if done or view.phase != "combat":
            force += _MUSTERED * total(reinforcements(view, captain.seat))
        force *= _NEXT_ROUND if done else 1.0
        reached = front = {place: force for place in next_to(view, captain.at) if place in view.lands}
        for _ in range(1, max(2, captain.level)):
            onward: dict[str, float] = {}
            for place, vf in front.items():
                land = view.lands[place]
                left = vf * _MARCHED if land.owner == captain.seat else min(vf * _FADING, vf - land.army.vf)
                for other in BORDERS[place]:
                    if other in view.lands and left > max(reached.get(other, 0), onward.get(other, 0)):
                        onward[other] = left
            reached, front = reached | onward, onward
        yield from ((place, round(vf)) for place, vf in reached.items())
