"""The flags that describe a battle, which `odds` and `showcase` share."""

import argparse
import re

from tavolata import TavolataError
from tavolata.medioevo.armies import Army, Engines, Fleet
from tavolata.medioevo.army_parser import read_army, read_engines, read_fleet
from tavolata.medioevo.battle.checks import check_setup
from tavolata.medioevo.battle.setup import COMBAT, GROUNDS, KING, Setup, Side
from tavolata.medioevo.numbers import NUMBERS
from tavolata_client.base.translations import explain, t
from tavolata_client.cli.values import Named, whole_number, words

ROLES = ("attacker", "defender")
_GROUND = Named(GROUNDS, lambda ground: f"battle.ground.{ground}")
_BONUS = whole_number(-NUMBERS.battle.most_bonus, NUMBERS.battle.most_bonus)
_LT = whole_number(1, NUMBERS.sea.highest_lt)
_FORT = whole_number(0, NUMBERS.battle.highest_fortification)


def add_battle_flags(parser: argparse.ArgumentParser, *, required: bool) -> None:
    """Unless they are `required`, `args.attacker` and `args.defender` are None when not given."""
    # Otherwise argparse takes `-2k` for a flag, and says only that the army is missing.
    parser._negative_number_matcher = re.compile(r"-\d")
    flags = parser.add_argument_group(t("cli.battle.title"), t("cli.battle.about"))
    for role in ROLES:
        flags.add_argument(f"--{role}", required=required, metavar=t("cli.word.army"), help=t(f"cli.battle.{role}"))
    for role in ROLES:
        flags.add_argument(f"--{role}-bonus", type=_BONUS, default=0, metavar="N", help=t("cli.battle.bonus"))
        flags.add_argument(f"--{role}-king", action="store_true", help=t("cli.battle.king"))
        flags.add_argument(f"--{role}-lt", type=_LT, default=1, metavar="N", help=t("cli.battle.lt"))
    flags.add_argument("--barbarians", action="store_true", help=t("cli.battle.barbarians"))
    flags.add_argument("--fort", type=_FORT, default=0, metavar="N", help=t("cli.battle.fort"))
    flags.add_argument("--engines", metavar=t("cli.word.engines"), help=t("cli.battle.engines"))
    flags.add_argument("--ground", type=_GROUND, metavar=_GROUND.metavar, default="plains", help=t("cli.battle.ground"))
    flags.add_argument("--modules", type=_numbers, default=(), metavar="1,2,7,9", help=t("cli.battle.modules"))


def setup_from(args: argparse.Namespace) -> Setup:
    """A checked Setup, or a TavolataError. A King switches module 7 on."""
    modules = {*args.modules, KING} if args.attacker_king or args.defender_king else set(args.modules)
    attacker, defender = (_side(args, role) for role in ROLES)
    setup = Setup(attacker, defender, args.ground, args.fort, tuple(sorted(modules)))
    try:
        check_setup(setup)
    except TavolataError as error:
        if error.code != "piece_limit":
            raise
        pieces = t(f"cli.odds.piece.{error.details['piece']}")
        raise TavolataError("usage", t("cli.battle.too_many", most=error.details["most"], pieces=pieces)) from error
    return setup


def _side(args: argparse.Namespace, role: str) -> Side:
    typed, at_sea, attacks = getattr(args, role), args.ground == "sea", role == "attacker"
    if typed is None:
        raise TavolataError("usage", t("cli.battle.missing", role=role))
    engines = read_engines(args.engines) if attacks and args.engines is not None else Engines()
    barbarian = args.barbarians and not attacks
    try:
        army = Army() if at_sea else read_army(typed, mixed=COMBAT in args.modules, owned=not barbarian)
        fleet = read_fleet(typed) if at_sea else Fleet()
    except TavolataError as error:
        raise TavolataError("usage", f"--{role}: {explain(error)}") from error
    king, bonus, lt = (getattr(args, f"{role}_{flag}") for flag in ("king", "bonus", "lt"))
    return Side(army, fleet, engines, king, bonus, lt, barbarian=barbarian)


def _numbers(typed: str) -> tuple[int, ...]:
    """Which of them change a battle is for the rules to say."""
    return tuple(map(whole_number(0, 99), words(typed)))
