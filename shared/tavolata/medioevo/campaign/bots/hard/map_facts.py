"""What the search for chains asks about the map again and again, worked out once for a Decision."""

from collections.abc import Container
from functools import cache

from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.campaign import holdings, marches
from tavolata.medioevo.campaign.attacks import truce_holds
from tavolata.medioevo.campaign.bots.hard.survey import Survey
from tavolata.medioevo.campaign.bots.normal.chances import Chances
from tavolata.medioevo.campaign.bots.normal.evaluation import KING_PO
from tavolata.medioevo.campaign.bots.normal.forces import attack_odds, detach
from tavolata.medioevo.campaign.geography import BORDERS, COASTS, ways_by_land
from tavolata.medioevo.campaign.numbers import CAMPAIGN


class MapFacts:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.view = survey, survey.view
        self.galleys = holdings.galleys_of(self.view, survey.seat)
        self.vf = {name: survey.vf(name) for name in (*self.view.lands, *self.galleys)}
        self._own = frozenset(survey.lands)
        self._spared = {survey.seat, *holdings.team_of(self.view, survey.seat)}
        if truce_holds(self.view):
            self._spared.update(range(len(self.view.players)))
        self.targets, self.camps, self.voyages = cache(self._targets), cache(self._camps), cache(self._voyages)
        self.odds, self.prize, self._stake = cache(self._odds), cache(survey.prize), cache(self._land_stake)

    def risk(self, station: str, vf: int, captains: float = 0.0, taken: Container[str] = ()) -> float:
        if station not in self.survey.threats:
            return 0.0
        return self.survey.risk(station, vf, self._stake(station), captains, taken)

    def bound(self, station: str, captain: str) -> int:
        """The VF there that have attacked under another captain."""
        ties = self.view.turns[self.survey.seat].ties
        return sum(tie.vf for tie in ties if tie.at == station and tie.captain != captain)

    def _land_stake(self, place: str) -> float:
        """Without the King, who is counted among the captains."""
        return self.survey.stake(place) - KING_PO * (self.survey.thrones.get(place) == self.survey.seat)

    def _targets(self, place: str) -> list[str]:
        """What can be attacked from a territory or a sea zone, partners' land included."""
        lands, siege = self.view.lands, self.view.sieges.get(place)
        near = (siege.origin,) if siege and lands[place].owner == self.survey.seat else COASTS.get(place)
        near = BORDERS[place] if near is None else near
        return [other for other in near if other in lands and lands[other].owner not in self._spared]

    def _camps(self, station: str) -> list[str]:
        """Return the bot's own territories within a march, also from one that it has yet to take."""
        if station in self.view.galleys or self.view.lands[station].owner == self.survey.seat:
            return [camp for camp in marches.march_destinations(self.view, station) if camp in self._own]
        points = CAMPAIGN.marches.points + marches.land_bonus(self.view, self.survey.seat)
        return [camp for camp in ways_by_land(station, points, self._own) if camp != station]

    def _voyages(self, galley: str) -> list[str]:
        """The zones where a galley could be, first its own."""
        return [self.view.galleys[galley].at, *marches.sail_destinations(self.view, [galley])]

    def _odds(self, captain: str, target: str, vf: int, engines: Engines) -> Chances:
        """Under module 1 the army is taken to be made up like the captain's own."""
        army = Army.change(vf)
        if self.survey.troops.by_piece:
            own = detach(self.survey, holdings.station(self.view, self.view.captains[captain].at).army, vf)
            army = own + Army.change(vf - own.vf)
        return attack_odds(self.survey, captain, target, army, engines)
