"""Who is asked about a battle, and who watches its dice. Everyone is told how it opens and closes."""

from tavolata.medioevo.battle.outcome import Outcome
from tavolata.medioevo.campaign.board import Clash
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.state import State


def is_skirmish(clash: Clash) -> bool:
    """Most battles between players are these, and shown in full they would take half of the evening."""
    setup, numbers = clash.setup, CAMPAIGN.skirmish
    if None in clash.seats or setup.at_sea:
        return False
    defence = setup.defender.army.vf + setup.fortification
    return defence <= numbers.most_vf and setup.attacker.army.vf >= numbers.ratio * defence


def commands(state: State, clash: Clash, seat: int) -> bool:
    standing = state.screens[seat].standing
    if None in clash.seats:
        return standing.barbarians and seat == clash.seats[0]
    return standing.command and (standing.skirmishes or not is_skirmish(clash))


def audience(state: State, clash: Clash, outcome: Outcome | None) -> tuple[tuple[int, ...] | None, tuple[int, ...]]:
    """The `only` and the `but` of the battle's own events."""
    fighters = tuple(seat for seat in clash.seats if seat is not None)
    if None in clash.seats:
        return fighters, ()
    watching = any(state.screens[seat].standing.skirmishes for seat in fighters)
    if is_skirmish(clash) and outcome and outcome.conquered:
        return fighters if watching else (), ()
    playing = (seat for seat, turn in enumerate(state.board.turns) if turn.status == "playing")
    return None, tuple(seat for seat in playing if seat not in fighters)
