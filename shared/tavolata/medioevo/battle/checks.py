"""Refusing a Setup that makes no sense."""

from tavolata.core.errors import BadOptions
from tavolata.medioevo.armies import FLEET_LIMITS, PIECE_LIMITS, Army
from tavolata.medioevo.battle.setup import COMBAT, GROUNDS, KING, MODULES, Setup, Side
from tavolata.medioevo.numbers import ENGINES, NUMBERS, PIECES, SHIPS


def check_setup(setup: Setup) -> None:
    """Raises BadOptions. Engines with no walls to shoot at are not an error: they stand idle."""
    if setup.ground not in GROUNDS:
        known = ", ".join(GROUNDS)
        raise BadOptions("unknown_ground", f"The ground is one of: {known}.", known=known)
    if not set(setup.modules) <= set(MODULES):
        known = ", ".join(map(str, MODULES))
        raise BadOptions("unknown_module", f"The modules that change a battle are {known}.", known=known)
    _check_range("fortification", setup.fortification, 0, NUMBERS.battle.highest_fortification)
    for side in setup.sides:
        _check_range("bonus", side.bonus, -NUMBERS.battle.most_bonus, NUMBERS.battle.most_bonus)
        _check_range("LT", side.lt, 1, NUMBERS.sea.highest_lt)
        counts = [army.count(piece) for army in (side.army, side.reserve or Army()) for piece in PIECES]
        counts += [*map(side.engines.count, ENGINES), *map(side.fleet.count, SHIPS)]
        if min(counts) < 0:
            raise BadOptions("negative_count", "A side cannot have fewer than none of a piece.")
        (_check_at_sea if setup.at_sea else _check_on_land)(setup, side)


def _check_on_land(setup: Setup, side: Side) -> None:
    if side.fleet.size:
        raise BadOptions("ships_on_land", "Ships fight only at sea.")
    if not side.army.size:
        raise BadOptions("no_army", "Each side needs at least one piece.")
    _check_range("VF of an army", side.army.vf, 1, NUMBERS.battle.most_vf)
    _check_range("number of engines", side.engines.size, 0, NUMBERS.engines.limit)
    if side.king and side.barbarian:
        raise BadOptions("barbarian_king", "Barbarians have no King.")
    if side.king and KING not in setup.modules:
        raise BadOptions("king_needs_module", "A King takes the field only with module 7.")
    for piece in PIECES if COMBAT in setup.modules and not side.barbarian else ():
        if side.army.count(piece) > (most := PIECE_LIMITS.count(piece)):
            reason = f"With module 1 a player owns only {most} {piece} pieces."
            raise BadOptions("piece_limit", reason, piece=piece, most=most)


def _check_at_sea(setup: Setup, side: Side) -> None:
    if side.army.size or side.engines.size or side.king or setup.fortification:
        raise BadOptions("only_ships_at_sea", "At sea there are only ships: no army, engines, King or walls.")
    if not side.fleet.size:
        raise BadOptions("no_fleet", "Each side needs at least one ship.")
    if not setup.attacker.fleet.galley:
        raise BadOptions("no_galley", "Only galleys can attack at sea.")
    _check_range("number of galleys", side.fleet.galley, 0, FLEET_LIMITS.galley)
    _check_range("number of merchant ships", side.fleet.merchant, 0, FLEET_LIMITS.merchant)


def _check_range(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        reason = f"The {what} must be from {least} to {most}, not {value}."
        raise BadOptions("out_of_range", reason, what=what, value=value, least=least, most=most)
