"""What things are worth to the bot, in PO, and where it is in danger."""

from functools import cache, cached_property

from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.attacks import attack_targets
from tavolata.medioevo.campaign.bots.normal.temperament import Temperament
from tavolata.medioevo.campaign.geography import BORDERS, COASTS
from tavolata.medioevo.campaign.names import SETTLEMENTS
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import NUMBERS

FLORIN = CAMPAIGN.honour.cathedral / CAMPAIGN.wares["cathedral"].price
"""Florins can always be turned into cathedrals."""
VF = 0.13
_LAST_VF = 0.04
"""In the last round an army is good only for the attacks still to be made."""
_HORIZON = 5
"""Nothing is counted on for more rounds than this."""
_KEPT = 0.6
"""The share of a conquest's yield that is collected before somebody takes it away."""
_RIVALRY = 0.4
"""What a PO lost by a rival is worth."""
_NEW_WAR = 0.1
"""What a rival's closed roads and markets cost for each round left."""
_FADING = 0.6
"""What is left of a threat with each border that it has yet to cross."""
_DETERRENT = 0.4
"""The share of a threat that makes a territory too dear to be worth attacking."""


class Outlook:
    """One seat's reading of a view. It is made for one Decision."""

    def __init__(self, view: View, temperament: Temperament) -> None:
        self.view, self.seat, self.temperament = view, view.mine, temperament
        self.rounds_left = min(_HORIZON, view.options.rounds - view.round) if view.options.rounds else _HORIZON
        self.vf_worth = VF if self.rounds_left else _LAST_VF
        self.partners = {seat for pact in view.pacts if self.seat in pact.seats for seat in pact.seats} - {self.seat}

    @cached_property
    def lands(self) -> list[str]:
        """Its territories that are not besieged."""
        return holdings.free_lands(self.view, self.seat)

    @cached_property
    def captains(self) -> list[str]:
        return holdings.captains_of(self.view, self.seat)

    @cached_property
    def besieging(self) -> dict[str, str]:
        """The territory under each of its sieges, by the one that it is laid from."""
        return {siege.origin: place for place, siege in self.view.sieges.items() if siege.seat == self.seat}

    @cached_property
    def threats(self) -> dict[str, float]:
        """The VF that a rival's captain could soon bring against each territory."""
        found: dict[str, float] = {}
        for captain in self.view.captains.values():
            if captain.seat == self.seat or captain.seat in self.partners:
                continue
            force, galley = self.vf(captain.at), self.view.galleys.get(captain.at)
            for place, share in _reach(COASTS[galley.at] if galley else BORDERS[captain.at], captain.level):
                if force * share > found.get(place, 0.0):
                    found[place] = force * share
        return found

    def vf(self, station: str) -> int:
        return holdings.station(self.view, station).army.vf

    def prey(self, station: str) -> list[str]:
        """What can be attacked from a station without breaking a pact."""
        lands = self.view.lands
        return [place for place in attack_targets(self.view, station) if lands[place].owner not in self.partners]

    def holding_worth(self, place: str) -> float:
        """What a territory will yield, and score at the end."""
        land, taxes, levies = self.view.lands[place], CAMPAIGN.taxes, CAMPAIGN.reinforcements
        florins = taxes.territory + (0, *taxes.settlements)[land.settlement]
        vf = levies.territory + (0, *levies.settlements)[land.settlement]
        vf += levies.capital * (place == self.view.players[self.seat].capital)
        city = land.settlement == len(SETTLEMENTS)
        score = CAMPAIGN.honour.cathedral * land.cathedral + CAMPAIGN.honour.city * city
        return score + _KEPT * self.rounds_left * (florins * FLORIN + vf * VF)

    def conquest_worth(self, place: str) -> float:
        land = self.view.lands[place]
        if land.owner is None:
            return self.holding_worth(place) + NUMBERS.honour.conquest * (self.seat not in land.held_by)
        harm = NUMBERS.honour.defeat + len(holdings.captains_at(self.view, place)) + land.army.vf * self.vf_worth
        new_war = _NEW_WAR * self.rounds_left * (land.owner not in holdings.enemies(self.view, self.seat))
        return NUMBERS.honour.conquest + self.holding_worth(place) + _RIVALRY * harm - new_war

    def garrison(self, station: str) -> int:
        """The VF that it would like to leave there."""
        land = self.view.lands.get(station)
        if land is None:
            return 0
        if station in self.besieging:
            return self.vf(self.besieging[station]) + 1
        if not (land.settlement or land.cathedral):
            return 1
        return 1 + round(_DETERRENT * self.threats.get(station, 0.0) / (1 + land.fortification))

    def spare(self, station: str) -> int:
        return max(0, self.vf(station) - self.garrison(station))


@cache
def _reach(adjacent: tuple[str, ...], attacks: int) -> list[tuple[str, float]]:
    """Where so many attacks in a row could lead, and the share of the force that would arrive."""
    shares = dict.fromkeys(adjacent, 1.0)
    for made in range(1, attacks):
        shares = {onward: _FADING**made for place in shares for onward in BORDERS[place]} | shares
    return list(shares.items())
