"""What the end of a battle or a siege does to the board."""

from msgspec.structs import replace

from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.atlas import TERRITORIES
from tavolata.medioevo.battle.outcome import Outcome
from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER
from tavolata.medioevo.campaign import changes, holdings
from tavolata.medioevo.campaign.board import Clash, Tie
from tavolata.medioevo.campaign.events import Conquered, LandChanged, Paid
from tavolata.medioevo.campaign.figures import market_prices
from tavolata.medioevo.campaign.marches import spaces_for
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.phases import ruin
from tavolata.medioevo.campaign.state import Play
from tavolata.medioevo.numbers import NUMBERS


def settle_on_land(play: Play, clash: Clash, outcome: Outcome) -> None:
    board, (seat, defender), force = play.board, clash.seats, clash.setup.attacker
    survivors, garrison = (side.survivors for side in outcome.sides)
    if seat is not None and clash.captain:
        changes.take_forces(board, clash.origin, force.army.vf, force.engines)
        changes.untie(board, seat, Tie(clash.origin, clash.captain, force.army.vf))
    changes.change_land(board, clash.place, army=Army.change(garrison.vf))
    if outcome.conquered:
        conquer(play, seat, clash.place, clash.captain, survivors.vf, force.engines)
    elif outcome.winner is None and (seat is not None or clash.origin != clash.place):
        changes.add_forces(board, clash.origin, survivors.vf, force.engines)
    elif seat is not None and clash.captain:
        play.announce(changes.award(board, seat, "defeat", -NUMBERS.honour.defeat))
        ruin.remove_piece(play, clash.captain)
        _capture_engines(play, defender, clash.place, force.engines)
    if seat is not None and clash.captain in board.captains:
        changes.tie(board, seat, Tie(board.captains[clash.captain].at, clash.captain, survivors.vf))


def conquer(play: Play, seat: int | None, place: str, captain: str | None, vf: int, engines: Engines) -> None:
    """These forces, already taken from where they stood, move in."""
    board, before = play.board, play.board.lands[place]
    if before.owner is not None:
        play.announce(changes.award(board, before.owner, "defeat", -NUMBERS.honour.defeat))
        for name in holdings.captains_at(board, place):
            ruin.remove_piece(play, name)
        for name in holdings.transports_of(board, before.owner, at=place):
            _capture_caravan(play, seat, name)
    held_by = before.held_by if seat is None or seat in before.held_by else (*before.held_by, seat)
    changes.change_land(board, place, owner=seat, army=Army.change(vf), engines=engines, held_by=held_by)
    _capture_engines(play, seat, place, before.engines)
    play.announce(Conquered(place, before.owner, board.lands[place]))
    if seat is None or captain is None:
        return
    changes.change_captain(board, captain, at=place)
    if before.owner is not None or seat not in before.held_by:
        play.announce(changes.award(board, seat, "conquest", NUMBERS.honour.conquest))
        level = min(board.captains[captain].level + 1, CAMPAIGN.captains.highest_level)
        changes.change_captain(board, captain, level=level)
    if before.owner is None:
        _rally(play, TERRITORIES[place].realm)


def settle_at_sea(play: Play, clash: Clash, outcome: Outcome) -> None:
    """Of the type of ship that a side gave up, the emptiest goes first."""
    board = play.board
    attacker, defender = clash.seats
    assert attacker is not None and defender is not None
    for side, seat, enemy in ((ATTACKER, attacker, defender), (DEFENDER, defender, attacker)):
        left = outcome.sides[side].fleet
        galleys = holdings.galleys_of(board, seat, clash.place)
        galleys.sort(key=lambda name: _load(play, name), reverse=True)
        for name in galleys[left.galley :]:
            for captain in holdings.captains_at(board, name):
                ruin.remove_piece(play, captain)
            ruin.remove_piece(play, name)
        merchants = holdings.transports_of(board, seat, at=clash.place)
        merchants.sort(key=lambda name: _cargo_worth(play, name), reverse=True)
        for name in merchants[left.merchant :]:
            if prize := _cargo_worth(play, name):
                play.pay(Paid(enemy, "prize", prize))
            ruin.remove_piece(play, name)


def _load(play: Play, galley: str) -> tuple[int, int]:
    ship = play.board.galleys[galley]
    return len(holdings.captains_at(play.board, galley)), spaces_for(ship.army.vf, ship.engines)


def _cargo_worth(play: Play, transport: str) -> int:
    cargo = play.board.transports[transport].cargo
    return sum(units * market_prices(play.board, good).buy for good, units in cargo.items())


def _capture_engines(play: Play, seat: int | None, place: str, engines: Engines) -> None:
    """The best are kept, up to the limit. Barbarians keep none."""
    room = 0 if seat is None else max(0, NUMBERS.engines.limit - holdings.total_engines(play.board, seat))
    changes.add_forces(play.board, place, 0, changes.engines_of(engines.pieces()[::-1][:room]))


def _capture_caravan(play: Play, seat: int | None, name: str) -> None:
    board, caravan, becomes = play.board, play.board.transports[name], None
    if seat is not None and len(holdings.transports_of(board, seat, "caravan")) < CAMPAIGN.trade.most_caravans:
        becomes = changes.add_transport(board, seat, "caravan", caravan.at)
        board.transports[becomes] = replace(caravan, seat=seat)
    ruin.remove_piece(play, name, becomes)


def _rally(play: Play, kingdom: str) -> None:
    for place in holdings.lands_of(play.board, None):
        if TERRITORIES[place].realm == kingdom:
            changes.add_forces(play.board, place, CAMPAIGN.barbarians.rally)
            play.announce(LandChanged(place, "rally", CAMPAIGN.barbarians.rally, play.board.lands[place]))
