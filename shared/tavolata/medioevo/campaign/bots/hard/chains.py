"""The best that one captain can do with the rest of a turn: a beam search over attacks, marches and voyages."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from tavolata.medioevo.armies import Engines
from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.bots.hard.map_facts import MapFacts
from tavolata.medioevo.campaign.changes import NO_ENGINES
from tavolata.medioevo.campaign.geography import SHORES
from tavolata.medioevo.campaign.marches import room_aboard
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.numbers import NUMBERS

_BEAM = 2
"""The chains that are followed further, for each number of attacks left."""
_MOST_STEPS = 5
_LEAST_ODDS = 0.55
_MARCH = 0.12
"""What a march would be worth to somebody else."""
_HOST = 0.012
"""What each VF at the captain's side promises for each attack left. It only ranks the beam."""
_COLUMN = 3
"""Fewer VF than this are not worth fetching."""
_GUARD = 0.3
"""The share of an army that may stay behind, instead of a token garrison."""
_FEUD = 4.0
"""What it costs, beyond the PO, to make an enemy of a partner."""


class ChainStep(NamedTuple):
    kind: Literal["attack", "march", "fetch", "sail"]
    origin: str
    to: str
    vf: int = 0


class Chain(NamedTuple):
    steps: tuple[ChainStep, ...]
    at: str
    """The captain's station."""
    vf: int
    """All that is in it."""
    bound: int
    """Those of them that cannot follow him."""
    engines: Engines
    attacks: int
    marches: int
    level: int
    left: Mapping[str, int]
    """The VF in each other station that has been used or taken."""
    banked: float = 0.0
    """The PO expected, but for the risk where he stands."""
    alive: float = 1.0
    """The chance that every attack so far was won."""
    sea: str | None = None
    """Where his galley is, if he is afloat."""


class Search:
    def __init__(self, ground: MapFacts, captain: str) -> None:
        self._ground, self._survey, self._view, self._name = ground, ground.survey, ground.view, captain
        self._captain = self._view.captains[captain]
        self._trappings = self._survey.captain_worth(self._captain) - self._survey.rank_worth(self._captain.level)
        self._ranks = [self._survey.rank_worth(level) for level in range(CAMPAIGN.captains.highest_level + 1)]
        self._others: dict[str, float] = {}
        for name in self._survey.captains:
            if name != captain:
                other = self._view.captains[name]
                self._others[other.at] = self._others.get(other.at, 0.0) + self._survey.captain_worth(other)

    def start(self, marches: int, left: Mapping[str, int], kept: int = 0) -> Chain:
        """`left` is what other captains' chains leave, and `kept` what he leaves to those in his station."""
        at, view = self._captain.at, self._view
        return Chain(
            steps=(),
            at=at,
            vf=left.get(at, self._ground.vf[at]),
            bound=self._ground.bound(at, self._name) + kept,
            engines=holdings.station(view, at).engines,
            attacks=self._captain.attacks,
            marches=marches,
            level=self._captain.level,
            left=left,
            sea=view.galleys[at].at if at in view.galleys else None,
        )

    def worth(self, chain: Chain) -> float:
        """If he stops here."""
        captains = self._ranks[chain.level] + self._trappings + self._others.get(chain.at, 0.0)
        return chain.banked - chain.alive * self._ground.risk(chain.at, chain.vf, captains, chain.left)

    def best(self, start: Chain) -> Chain:
        best, most, beam = start, self.worth(start), [start]
        for _ in range(_MOST_STEPS):
            found: dict[int, dict[tuple[str, str | None], tuple[float, Chain]]] = {}
            for chain in (longer for shorter in beam for longer in self._extend(shorter)):
                worth = self.worth(chain)
                # An army is not left at sea, where it holds nothing and one lost fight drowns it.
                if worth > most and chain.sea is None:
                    best, most = chain, worth
                promise = (worth + chain.banked) / 2 + self._promise(chain)
                rivals = found.setdefault(chain.attacks, {})
                if (key := (chain.at, chain.sea)) not in rivals or promise > rivals[key][0]:
                    rivals[key] = promise, chain
            ranked = (sorted(rivals.values(), key=lambda entry: -entry[0]) for rivals in found.values())
            beam = [chain for rivals in ranked for _, chain in rivals[:_BEAM]]
        return best

    def _promise(self, chain: Chain) -> float:
        """A guess at the attacks to come: the army at hand, and the best prize that it could take next."""
        if not chain.attacks:
            return 0.0
        ground, force = self._ground, chain.vf - chain.bound
        targets = ground.targets(chain.sea or chain.at)
        prizes = [ground.prize(each) for each in targets if each not in chain.left and 2 * ground.vf[each] < force]
        return chain.alive * (_HOST * force * chain.attacks + max(prizes, default=0.0))

    def _extend(self, chain: Chain) -> Iterator[Chain]:
        last = chain.steps[-1].kind if chain.steps else None
        if chain.attacks:
            yield from self._attacks(chain)
        if chain.sea and last != "sail":
            for sea in self._ground.voyages(chain.at)[1:] if chain.sea == self._view.galleys[chain.at].at else ():
                yield chain._replace(steps=(*chain.steps, ChainStep("sail", chain.at, sea)), sea=sea)
        if chain.marches and not (chain.sea and last) and (chain.attacks or last in (None, "attack")):
            yield from self._marches(chain)
            if not chain.sea and chain.at not in self._view.sieges:
                yield from self._fetches(chain)
                yield from self._boardings(chain) if chain.attacks else ()

    def _departures(self, chain: Chain) -> Iterator[tuple[int, dict[str, int], float]]:
        """The VF that could go with him, each with what is then left, and the PO banked less the risk to it."""
        least, others = max(chain.bound, int(not chain.sea)), self._others.get(chain.at, 0.0)
        thin = self._ground.risk(chain.at, least, others, chain.left)
        if chain.vf > least:
            yield chain.vf - least, {**chain.left, chain.at: least}, chain.banked - chain.alive * thin
        if thin and (guard := round(chain.vf * _GUARD)) > least:
            stout = self._ground.risk(chain.at, guard, others, chain.left)
            if stout < thin - _MARCH:
                yield chain.vf - guard, {**chain.left, chain.at: guard}, chain.banked - chain.alive * stout

    def _attacks(self, chain: Chain) -> Iterator[Chain]:
        ground, survey, lands = self._ground, self._survey, self._view.lands
        death = NUMBERS.honour.defeat + self._ranks[chain.level] + self._trappings
        for vf, left, banked in self._departures(chain):
            for target in ground.targets(chain.sea or chain.at):
                if target in left or 2 * vf < ground.vf[target]:
                    continue
                odds, land = ground.odds(self._name, target, vf, chain.engines), lands[target]
                if odds.win < _LEAST_ODDS:
                    continue
                honoured = land.owner is not None or survey.seat not in land.held_by
                level = min(chain.level + honoured, CAMPAIGN.captains.highest_level)
                gain = ground.prize(target) + self._ranks[level] - self._ranks[chain.level]
                worth = odds.win * gain - odds.defeat * death - odds.losses * survey.life
                if land.owner is not None and land.owner in survey.partners:
                    worth -= self._cost_of_betraying(chain, land.owner)
                yield Chain(
                    steps=(*chain.steps, ChainStep("attack", chain.at, target, vf)),
                    at=target,
                    vf=max(1, min(vf, round((vf - odds.losses) / (1 - odds.defeat)))),
                    bound=0,
                    engines=chain.engines,
                    attacks=chain.attacks - 1,
                    marches=chain.marches,
                    level=level,
                    left={**left, target: 0},
                    banked=banked + chain.alive * worth,
                    alive=chain.alive * odds.win,
                )

    def _cost_of_betraying(self, chain: Chain, partner: int) -> float:
        """Nothing, if the chain has attacked him already."""
        lands = self._view.lands
        if any(lands[place].owner == partner for place in chain.left if place in lands):
            return 0.0
        can_strike_back = self._survey.rounds_left > 0 or self._view.turns[partner].status != "done"
        return CAMPAIGN.honour.betrayal + _FEUD * can_strike_back

    def _marches(self, chain: Chain) -> Iterator[Chain]:
        ground = self._ground
        for vf, left, banked in self._departures(chain):
            for camp in ground.camps(chain.at):
                if camp not in left:
                    held, others = ground.vf[camp], self._others.get(camp, 0.0)
                    yield chain._replace(
                        steps=(*chain.steps, ChainStep("march", chain.at, camp, vf)),
                        at=camp,
                        vf=vf + held,
                        bound=held if camp in self._others else ground.bound(camp, self._name),
                        marches=chain.marches - 1,
                        left=left,
                        banked=banked + chain.alive * (ground.risk(camp, held, others, left) - _MARCH),
                        sea=None,
                    )

    def _fetches(self, chain: Chain) -> Iterator[Chain]:
        ground = self._ground
        for camp in ground.camps(chain.at):
            held = ground.vf[camp]
            if held <= _COLUMN or camp in chain.left or camp in self._others or chain.at not in self._goals(camp):
                continue
            kept = max(1, ground.bound(camp, self._name))
            if held - kept >= _COLUMN:
                exposure = ground.risk(camp, kept, 0.0, chain.left) - ground.risk(camp, held, 0.0, chain.left)
                yield chain._replace(
                    steps=(*chain.steps, ChainStep("fetch", camp, chain.at, held - kept)),
                    vf=chain.vf + held - kept,
                    marches=chain.marches - 1,
                    left={**chain.left, camp: kept},
                    banked=chain.banked - chain.alive * (exposure + _MARCH),
                )

    def _goals(self, camp: str) -> list[str]:
        """Where a column could go from there: rough ground makes the way back differ from the way out."""
        return [*self._ground.camps(camp), *self._ground.targets(camp)]

    def _boardings(self, chain: Chain) -> Iterator[Chain]:
        """A galley that is not off his shore comes there first, and then sails no further."""
        for galley in self._ground.galleys:
            sea = next((sea for sea in self._ground.voyages(galley) if sea in SHORES[chain.at]), None)
            if sea is None or galley in chain.left or galley in self._others:
                continue
            call = () if sea == self._view.galleys[galley].at else (ChainStep("sail", galley, sea),)
            room = room_aboard(self._view, galley)
            for vf, left, banked in self._departures(chain):
                if aboard := min(vf, room):
                    yield chain._replace(
                        steps=(*chain.steps, *call, ChainStep("march", chain.at, galley, aboard)),
                        at=galley,
                        vf=self._ground.vf[galley] + aboard,
                        bound=0,
                        engines=NO_ENGINES,
                        marches=chain.marches - 1,
                        left=left | {chain.at: chain.vf - aboard},
                        banked=banked - chain.alive * _MARCH,
                        sea=sea,
                    )
