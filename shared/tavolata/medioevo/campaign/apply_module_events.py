"""The bookkeeping of what the modules add to the board."""

from msgspec.structs import replace

from tavolata.medioevo.armies import Army
from tavolata.medioevo.campaign import changes, hand, queries
from tavolata.medioevo.campaign import events as ev
from tavolata.medioevo.campaign import module_events as mod
from tavolata.medioevo.campaign.board import Absentee, Captain, Pirates, Prisoners, Relics
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.modules.relics import RelicHunt
from tavolata.medioevo.campaign.modules.retreat import prisoners_held
from tavolata.medioevo.campaign.phases.setup import arrive
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import PIECES

Delayed = mod.CaptainPosted | mod.RelicFound | mod.KhanMarched | mod.PiratesSailed
"""What these bring is seen on its way first, and is on the board only once `land_modules` has put it there."""


def is_station(view: View, name: str) -> bool:
    return name in view.lands or name in view.galleys


def take_army(view: View, station: str, army: Army) -> bool:
    """False if the picture lacks it."""
    if not is_station(view, station):
        return False
    held = queries.station(view, station).army
    whole = all(held.count(piece) >= army.count(piece) for piece in PIECES)
    there = whole if queries.troops_of(view).by_piece else held.vf >= army.vf
    if there:
        changes.take_forces(view, station, army)
    return there


def keep_modules(view: View, event: ev.CampaignEvent) -> None:
    for keep in (_keep_armies, _keep_absentees, _keep_wealth, _keep_khans, _keep_pirates):
        keep(view, event)


def land_modules(view: View, event: Delayed) -> None:
    match event:
        case mod.CaptainPosted():
            view.captains[event.captain] = Captain(event.seat, event.place, event.level, event.level, event.king)
        case mod.RelicFound():
            lying = view.relics.get(event.place, Relics())
            view.relics[event.place] = replace(lying, untouched=lying.untouched + 1)
        case mod.KhanMarched(path=path):
            view.khans[event.khan] = path[-1]
        case mod.PiratesSailed():
            view.pirates[event.path[-1]] = Pirates(event.galleys, event.paid_by)


def _keep_armies(view: View, event: ev.CampaignEvent) -> None:
    match event:
        case mod.Upgraded(upgrade=upgrade) if take_army(view, upgrade.place, Army.of([upgrade.piece])):
            changes.add_forces(view, upgrade.place, Army.of([upgrade.to]))
        case mod.TokensKept():
            view.me.tokens = event.vf
        case ev.Recruited(seat=seat):
            hand.add_to_hand(view, seat, -min(view.players[seat].in_hand, sum(event.recruits.values())))
        case mod.PrisonersTaken():
            _add_prisoners(view, event.seat, event.keeper, event.vf)
        case mod.PrisonersFreed():
            _add_prisoners(view, event.seat, event.keeper, -event.vf)
            hand.add_to_hand(view, event.seat, event.vf)
        case ev.Eliminated():
            changes.change_player(view, event.seat, in_hand=0, absentees=())
            view.prisoners = tuple(each for each in view.prisoners if each.seat != event.seat)
        case mod.Returned():
            _come_back(view, event)
        case mod.StayedOut():
            changes.change_player(view, event.seat, returning=False)


def _keep_absentees(view: View, event: ev.CampaignEvent) -> None:
    match event:
        case mod.WentIntoHand():
            hand.add_to_hand(view, event.seat, event.vf)
            for captain in [view.captains.pop(name) for name in event.captains if name in view.captains]:
                hand.add_absentee(view, event.seat, Absentee(captain.level, captain.king))
        case mod.KingCaptured():
            hand.add_absentee(view, event.seat, Absentee(king=True, captured=view.round))
        case mod.CaptainPosted():
            absent = list(view.players[event.seat].absentees)
            if back := next((each for each in absent if each.king == event.king), None):
                absent.remove(back)
                changes.change_player(view, event.seat, absentees=tuple(absent))


def _keep_wealth(view: View, event: ev.CampaignEvent) -> None:
    match event:
        case mod.RelicTaken() if event.captain in view.captains and event.place in view.relics:
            RelicHunt().make_move(view, event)
        case mod.RelicEnshrined() if event.captain in view.captains and view.captains[event.captain].relics:
            RelicHunt().make_move(view, event)
        case mod.RelicsDropped():
            lying = view.relics.get(event.place, Relics())
            view.relics[event.place] = replace(lying, dropped=lying.dropped + event.count)
        case mod.MarketMoved() if view.exchange:
            view.exchange = replace(view.exchange, prices=event.prices, markers={})
        case mod.KingCaptured():
            _pay(view, event.seat, event.captor, event.ransom)
        case mod.TollPaid(florins=int(florins)):
            _pay(view, event.seat, event.to, florins)


def _keep_khans(view: View, event: ev.CampaignEvent) -> None:
    match event:
        case mod.KhanRose() | mod.HordeGathered():
            view.khans[event.khan], view.lands[event.place] = event.place, event.land
        case mod.KhanMarched(path=path):
            view.khans.pop(event.khan, None)
            horde = queries.troops_of(view).most_of(view.lands[path[0]].army, event.vf)
            changes.take_forces(view, path[0], horde)
            changes.add_forces(view, path[-1], horde)
        case ev.BattleClosed(clash=clash) if clash.seats[0] is None and event.outcome.conquered:
            view.khans = {khan: clash.place if at == clash.origin else at for khan, at in view.khans.items()}
        case mod.KhanFell():
            view.khans.pop(event.khan, None)


def _keep_pirates(view: View, event: ev.CampaignEvent) -> None:
    match event:
        case mod.PiratesAppeared():
            view.pirates[event.sea] = Pirates(event.galleys)
        case mod.PiratesSailed():
            view.pirates.pop(event.path[0], None)
        case ev.BattleClosed(clash=clash) if None in clash.seats and clash.place in view.pirates:
            if galleys := event.outcome.sides[clash.seats.index(None)].fleet.galley:
                view.pirates[clash.place] = replace(view.pirates[clash.place], galleys=galleys)
        case mod.PiratesSunk():
            view.pirates.pop(event.sea, None)
        case ev.RoundBegan():
            view.pirates = {sea: Pirates(fleet.galleys) for sea, fleet in view.pirates.items()}


def _add_prisoners(view: View, seat: int, keeper: int, vf: int) -> None:
    held = Prisoners(seat, keeper, prisoners_held(view, seat, keeper) + vf)
    others = [each for each in view.prisoners if (each.seat, each.keeper) != (seat, keeper)]
    view.prisoners = tuple(each for each in (*others, held) if each.vf > 0)


def _pay(view: View, payer: int, payee: int | None, florins: int) -> None:
    if view.seat is not None:
        view.me.florins = max(0, view.me.florins + florins * ((view.seat == payee) - (view.seat == payer)))


def _come_back(view: View, event: mod.Returned) -> None:
    seat, home = event.seat, tuple(event.lands)
    view.lands |= event.lands
    in_hand = sum(ADVANCED.comeback.vf - land.army.vf for land in event.lands.values())
    changes.change_player(view, seat, eliminated=False, returning=False, returned=view.round)
    changes.change_player(view, seat, capital=event.capital, home=home, in_hand=in_hand)
    arrive(view, seat)
    # The event's territories hold their part of the starting kit already.
    view.lands |= event.lands
    view.order = (*(other for other in view.order if other != seat), seat)
