"""The flags that describe a battle, which `odds` and `showcase` share."""

import argparse
import re

from tavolata import TavolataError
from tavolata.medioevo.armies import Army, Engines, Fleet
from tavolata.medioevo.battle.checks import check_setup
from tavolata.medioevo.battle.setup import COMBAT, GROUNDS, KING, Setup, Side
from tavolata.medioevo.reading import read_army, read_engines, read_fleet
from tavolata_client.locale import explain, t

ROLES = ("attacker", "defender")


def add_battle_flags(parser: argparse.ArgumentParser, *, required: bool) -> None:
    """Unless they are `required`, `args.attacker` and `args.defender` are None when not given."""
    # Otherwise argparse takes `-2k` for a flag, and says only that the army is missing.
    parser._negative_number_matcher = re.compile(r"-\d")
    flags = parser.add_argument_group(t("cli.battle.title"), t("cli.battle.about"))
    for role in ROLES:
        flags.add_argument(f"--{role}", required=required, metavar="ARMY", help=t(f"cli.battle.{role}"))
    for role in ROLES:
        flags.add_argument(f"--{role}-bonus", type=_number, default=0, metavar="N", help=t("cli.battle.bonus"))
        flags.add_argument(f"--{role}-king", action="store_true", help=t("cli.battle.king"))
        flags.add_argument(f"--{role}-lt", type=_number, default=1, metavar="N", help=t("cli.battle.lt"))
    flags.add_argument("--barbarians", action="store_true", help=t("cli.battle.barbarians"))
    flags.add_argument("--fort", type=_number, default=0, metavar="N", help=t("cli.battle.fort"))
    flags.add_argument("--engines", metavar="ENGINES", help=t("cli.battle.engines"))
    flags.add_argument("--ground", type=_ground, choices=GROUNDS, default="plains", help=t("cli.battle.ground"))
    flags.add_argument("--modules", type=_numbers, default=(), metavar="1,2,7,9", help=t("cli.battle.modules"))


def setup_from(args: argparse.Namespace) -> Setup:
    """A checked Setup, or a TavolataError. A King switches module 7 on."""
    modules = {*args.modules, KING} if args.attacker_king or args.defender_king else set(args.modules)
    attacker, defender = (_side(args, role) for role in ROLES)
    setup = Setup(attacker, defender, args.ground, args.fort, tuple(sorted(modules)))
    check_setup(setup)
    return setup


def _side(args: argparse.Namespace, role: str) -> Side:
    typed, at_sea, attacks = getattr(args, role), args.ground == "sea", role == "attacker"
    if typed is None:
        raise TavolataError("usage", t("cli.battle.missing", role=role))
    engines = read_engines(args.engines) if attacks and args.engines is not None else Engines()
    try:
        army = Army() if at_sea else read_army(typed, mixed=COMBAT in args.modules)
        fleet = read_fleet(typed) if at_sea else Fleet()
    except TavolataError as error:
        raise TavolataError("usage", f"--{role}: {explain(error)}") from error
    king, bonus, lt = (getattr(args, f"{role}_{flag}") for flag in ("king", "bonus", "lt"))
    return Side(army, fleet, engines, king, bonus, lt, barbarian=args.barbarians and not attacks)


def _ground(typed: str) -> str:
    return typed.strip().lower()


def _number(typed: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", typed.strip()):
        raise argparse.ArgumentTypeError(t("cli.battle.not_a_number", typed=typed[:30]))
    return int(typed)


def _numbers(typed: str) -> tuple[int, ...]:
    return tuple(_number(one) for one in typed.replace(",", " ").split())
