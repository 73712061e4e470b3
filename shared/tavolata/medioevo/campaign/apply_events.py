"""Keeps the board in step with the events being acted out, until the server's next view replaces it.

Events can be missed, so each change first checks that the picture has what it needs.
"""

from collections import Counter

from msgspec.structs import replace

from tavolata.core.errors import IllegalAnswer
from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.battle.outcome import Outcome
from tavolata.medioevo.campaign import changes, queries
from tavolata.medioevo.campaign import events as ev
from tavolata.medioevo.campaign import module_events as mod
from tavolata.medioevo.campaign.answers import CouncilDraft, Draft
from tavolata.medioevo.campaign.apply_module_events import Delayed, is_station, keep_modules, land_modules, take_army
from tavolata.medioevo.campaign.board import Captain, Clash, Land, Transport
from tavolata.medioevo.campaign.geography import nearest
from tavolata.medioevo.campaign.purchases import deliver
from tavolata.medioevo.campaign.view import View

_TRADING = ev.Confirmed | ev.Travelled | ev.Traded | ev.CardPlayed | ev.HonourChanged
_REVEALING = ev.Recruited | ev.Bought | ev.Travelled | ev.HonourChanged | mod.Upgraded


def with_draft(view: View, draft: Draft | None) -> View:
    try:
        return queries.preview(view, draft) if draft else view
    except IllegalAnswer:
        # Half-way through the events that reveal a draft, the picture need not allow it.
        return view


class EventApplier:
    def __init__(self) -> None:
        self._under_way: ev.Marched | ev.Sailed | ev.Travelled | Delayed | None = None
        self._riding: dict[str, Captain] = {}
        """The captains of the march under way, who are off the board meanwhile."""
        self._victors: Clash | None = None
        self._booty: dict[str, Transport] = {}
        """Captured caravans, by their new ids, until the conquest says whose they are."""

    def forget(self) -> None:
        """A view has come, in which everything has arrived."""
        self._under_way = self._victors = None
        self._booty = {}

    def after(self, view: View, event: ev.CampaignEvent) -> View:
        """A new view. Whatever the event sets moving arrives with the next one."""
        view = view.copy()
        self._arrive(view)
        # No event heralds the End: it has begun when something other than trade happens.
        if isinstance(event, ev.PhaseBegan) or (view.phase == "trade" and not isinstance(event, _TRADING)):
            view = with_draft(view, view.me.draft)
            view.me.draft = None
        if not is_drafted(view, event):
            _keep_the_round(view, event)
            self._keep_the_map(view, event)
            self._keep_the_war(view, event)
            keep_modules(view, event)
        return view

    def _keep_the_map(self, view: View, event: ev.CampaignEvent) -> None:
        match event:
            case ev.LandChanged():
                _change_hands(view, event.place, event.land)
            case ev.Recruited():
                for place, vf in event.recruits.items():
                    changes.add_forces(view, place, event.pieces[place] if event.pieces else Army.change(vf))
            case ev.Bought():
                deliver(view, event.seat, event.purchase.item, event.purchase.place or "")
            case ev.CaptainAppointed():
                view.captains[event.captain] = Captain(event.seat, event.place)
            case ev.Marched() if is_station(view, event.path[-1]) and take_army(view, event.path[0], event.army):
                _take_engines(view, event.path[0], event.engines)
                self._under_way = event
                self._riding = {name: view.captains.pop(name) for name in event.captains if name in view.captains}
            case ev.Sailed() | ev.Travelled():
                self._under_way = event
            case ev.Traded() if event.transport in view.transports and not _has_draft(view, event.seat):
                carrier = view.transports[event.transport]
                cargo = Counter(carrier.cargo) - Counter(event.sold) + Counter(event.bought)
                view.transports[event.transport] = replace(carrier, cargo=dict(cargo))
            case _ if isinstance(event, Delayed):
                self._under_way = event

    def _keep_the_war(self, view: View, event: ev.CampaignEvent) -> None:
        match event:
            case ev.BattleOpened(clash=clash) if _is_raid(clash):
                take_army(view, clash.origin, clash.setup.attacker.army)
            case ev.BattleClosed(clash=clash) if not clash.setup.at_sea:
                self._victors = clash if event.outcome.conquered else None
                _count_the_fallen(view, clash, event.outcome)
            case ev.Conquered():
                view.lands[event.place] = event.land
                self._move_in(view, event.place, event.land)
            case ev.PieceLost():
                if event.becomes and event.piece in view.transports:
                    self._booty[event.becomes] = view.transports[event.piece]
                for pieces in (view.captains, view.galleys, view.transports):
                    pieces.pop(event.piece, None)
            case ev.SiegeLifted():
                view.sieges.pop(event.place, None)

    def _arrive(self, view: View) -> None:
        event, self._under_way = self._under_way, None
        match event:
            case ev.Marched():
                changes.add_forces(view, event.path[-1], event.army, event.engines)
                view.captains |= {name: replace(captain, at=event.path[-1]) for name, captain in self._riding.items()}
                for caravan in view.transports.keys() & event.caravans:
                    view.transports[caravan] = replace(view.transports[caravan], at=event.path[-1])
            case ev.Sailed():
                for galley in view.galleys.keys() & event.galleys:
                    changes.change_galley(view, galley, at=event.path[-1])
            case ev.Travelled() if event.transport in view.transports:
                view.transports[event.transport] = replace(view.transports[event.transport], at=event.path[-1])
            case _ if isinstance(event, Delayed):
                land_modules(view, event)

    def _move_in(self, view: View, place: str, land: Land) -> None:
        clash, self._victors, captain = self._victors, None, None
        if clash and clash.place == place:
            if captain := clash.captain:
                take_army(view, clash.origin, clash.setup.attacker.army)
                _take_engines(view, clash.origin, clash.setup.attacker.engines)
        elif siege := view.sieges.pop(place, None):
            take_army(view, siege.origin, land.army)
            present = queries.captains_at(view, siege.origin)
            captain = siege.captain if siege.captain in present else next(iter(present), None)
        if captain and captain in view.captains:
            changes.change_captain(view, captain, at=place)
        if land.owner is not None:
            view.transports |= {name: replace(caravan, seat=land.owner) for name, caravan in self._booty.items()}
        self._booty = {}


def is_drafted(view: View, event: ev.CampaignEvent) -> bool:
    """The event reveals this seat's own draft, which its map shows already."""
    if isinstance(event, mod.CaptainPosted) and isinstance(view.me.draft, CouncilDraft):
        # The rules post those that a draft leaves out.
        return event.seat == view.seat and event.place in view.me.draft.postings
    return isinstance(event, _REVEALING) and _has_draft(view, event.seat)


def _has_draft(view: View, seat: int) -> bool:
    return seat == view.seat and view.me.draft is not None


def _keep_the_round(view: View, event: ev.CampaignEvent) -> None:
    match event:
        case ev.RoundBegan():
            view.round, view.event = event.round, None
        case ev.PhaseBegan():
            view.phase = event.phase
        case ev.OrderSet():
            view.order = event.order
        case ev.EventRevealed():
            view.event = event.card
        case ev.TurnBegan():
            changes.change_turn(view, event.seat, status="playing")
        case ev.TurnEnded() | ev.TurnPaused():
            changes.change_turn(view, event.seat, status="done")
        case ev.Paid():
            view.me.florins += event.florins
        case ev.HonourChanged():
            changes.award(view, event.seat, event.deed, event.po)
        case ev.Eliminated():
            changes.change_player(view, event.seat, eliminated=True)


def _change_hands(view: View, place: str, land: Land) -> None:
    """Captains leave land that has turned barbarian."""
    owner, view.lands[place] = view.lands[place].owner, land
    if owner is not None and land.owner is None and (refuges := queries.lands_of(view, owner)):
        for name in queries.captains_at(view, place):
            changes.change_captain(view, name, at=nearest(place, refuges))


def _is_raid(clash: Clash) -> bool:
    """Barbarians who come from another territory have left it before the battle opens."""
    return clash.seats[0] is None and clash.origin != clash.place


def _count_the_fallen(view: View, clash: Clash, outcome: Outcome) -> None:
    """Conquerors leave their station only when they move in."""
    (attack, defence), force = outcome.sides, clash.setup.attacker.army
    garrison = defence.survivors if defence.fate in ("won", "stood") else Army()
    changes.change_land(view, clash.place, army=queries.troops_of(view).tidy(garrison))
    left = _is_raid(clash) or (clash.captain and not outcome.conquered and take_army(view, clash.origin, force))
    if left and attack.fate == "stood":
        changes.add_forces(view, clash.origin, attack.survivors)


def _take_engines(view: View, station: str, engines: Engines) -> None:
    if is_station(view, station):
        there = Counter(queries.station(view, station).engines.pieces()) & Counter(engines.pieces())
        changes.take_forces(view, station, Army(), changes.engines_of(there.elements()))
