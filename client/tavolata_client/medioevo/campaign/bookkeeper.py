"""Keeps the board in step with the events being acted out, until the server's next view replaces it."""

from msgspec.structs import replace

from tavolata.medioevo.armies import Army
from tavolata.medioevo.battle.outcome import Outcome
from tavolata.medioevo.campaign import changes, queries
from tavolata.medioevo.campaign import events as ev
from tavolata.medioevo.campaign.board import Captain, Clash
from tavolata.medioevo.campaign.purchases import deliver
from tavolata.medioevo.campaign.view import View
from tavolata_client.medioevo.campaign.drafting import with_draft


class Bookkeeper:
    def __init__(self) -> None:
        self._under_way: ev.Marched | ev.Sailed | ev.Travelled | None = None
        self._riding: dict[str, Captain] = {}
        """The captains of the march under way, who are off the board meanwhile."""
        self._victors: Clash | None = None

    def forget(self) -> None:
        """A view has come, in which everything has arrived."""
        self._under_way = self._victors = None

    def after(self, view: View, event: ev.CampaignEvent) -> View:
        """A new view. Whatever the event sets moving arrives with the next one."""
        view = view.copy()
        self._arrive(view)
        if isinstance(event, ev.PhaseBegan):
            view = with_draft(view, view.me.draft)
            view.phase, view.me.draft = event.phase, None
        elif not is_drafted(view, event):
            _keep_the_round(view, event)
            self._keep_the_map(view, event)
        return view

    def _keep_the_map(self, view: View, event: ev.CampaignEvent) -> None:
        match event:
            case ev.LandChanged():
                view.lands[event.place] = event.land
            case ev.Recruited():
                for place, vf in event.recruits.items():
                    changes.add_forces(view, place, event.pieces[place] if event.pieces else Army.change(vf))
            case ev.Bought():
                deliver(view, event.seat, event.purchase.item, event.purchase.place or "")
            case ev.CaptainAppointed():
                view.captains[event.captain] = Captain(event.seat, event.place)
            case ev.Marched() if _is_station(view, event.path[-1]) and _take(view, event.path[0], event.vf):
                self._under_way = event
                self._riding = {name: view.captains.pop(name) for name in event.captains if name in view.captains}
            case ev.Sailed() | ev.Travelled():
                self._under_way = event
            case ev.BattleClosed(clash=clash) if not clash.setup.at_sea:
                self._victors = clash if event.outcome.conquered else None
                _count_the_fallen(view, clash, event.outcome)
            case ev.Conquered():
                view.lands[event.place] = event.land
                self._move_in(view, event.place)
            case ev.PieceLost():
                for pieces in (view.captains, view.galleys, view.transports):
                    pieces.pop(event.piece, None)
            case ev.SiegeLifted():
                view.sieges.pop(event.place, None)

    def _arrive(self, view: View) -> None:
        event, self._under_way = self._under_way, None
        match event:
            case ev.Marched():
                changes.add_forces(view, event.path[-1], event.army)
                view.captains |= {name: replace(captain, at=event.path[-1]) for name, captain in self._riding.items()}
            case ev.Sailed():
                for galley in view.galleys.keys() & event.galleys:
                    changes.change_galley(view, galley, at=event.path[-1])
            case ev.Travelled() if event.transport in view.transports:
                view.transports[event.transport] = replace(view.transports[event.transport], at=event.path[-1])

    def _move_in(self, view: View, place: str) -> None:
        clash, self._victors = self._victors, None
        if clash and clash.place == place and clash.captain in view.captains and clash.captain:
            _take(view, clash.origin, clash.setup.attacker.army.vf)
            changes.change_captain(view, clash.captain, at=place)


def is_drafted(view: View, event: ev.CampaignEvent) -> bool:
    """The event reveals this seat's own draft, which its map shows already."""
    revealing = isinstance(event, ev.Recruited | ev.Bought | ev.Travelled | ev.HonourChanged)
    return revealing and view.me.draft is not None and getattr(event, "seat", None) == view.seat


def _keep_the_round(view: View, event: ev.CampaignEvent) -> None:
    match event:
        case ev.RoundBegan():
            view.round, view.event = event.round, None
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


def _count_the_fallen(view: View, clash: Clash, outcome: Outcome) -> None:
    """Conquerors leave their station only when they move in."""
    survivors, garrison = (side.survivors.vf for side in outcome.sides)
    changes.change_land(view, clash.place, army=Army.change(garrison))
    if clash.captain and not outcome.conquered:
        _take(view, clash.origin, clash.setup.attacker.army.vf - survivors * (outcome.winner is None))


def _is_station(view: View, name: str) -> bool:
    return name in view.lands or name in view.galleys


def _take(view: View, station: str, vf: int) -> bool:
    """False if the picture lacks them: not every change to the board has an event."""
    there = _is_station(view, station) and queries.station(view, station).army.vf >= vf
    if there:
        changes.take_forces(view, station, queries.troops_of(view).most_of(queries.station(view, station).army, vf))
    return there
