"""`tavolata odds`: a battle's chances and expected losses."""

from argparse import Namespace

import msgspec

from tavolata.medioevo.army_parser import spell
from tavolata.medioevo.battle import Odds, Setup, fighting_vf, odds
from tavolata.medioevo.battle.setup import COMBAT, TERRAIN
from tavolata_client.base.chances import percent
from tavolata_client.base.translations import listed, t
from tavolata_client.cli.battle_flags import ROLES, setup_from
from tavolata_client.prompts.medioevo.battle.ground_words import rule_of

_DECIMALS = 9
_ROUNDS_DECIMALS = 4


def run(args: Namespace) -> None:
    setup = setup_from(args)
    found = odds(setup)
    print(_as_json(setup, found) if args.json else "\n".join(_as_text(setup, found)))


def _as_json(setup: Setup, found: Odds) -> str:
    report: dict[str, float] = {role: setup.start().strength(side) for side, role in enumerate(ROLES)}
    report |= {f"{role}_bonus": side.bonus for role, side in zip(ROLES, setup.sides, strict=True)}
    if TERRAIN in setup.modules and not setup.at_sea:
        report |= {
            f"{role}_fighting": fighting_vf(setup, side.army) for role, side in zip(ROLES, setup.sides, strict=True)
        }
    report |= {key: round(value, _DECIMALS) for key, value in msgspec.structs.asdict(found).items()}
    report |= {"rounds": round(found.rounds, _ROUNDS_DECIMALS)}
    return msgspec.json.encode(report).decode()


def _as_text(setup: Setup, found: Odds) -> list[str]:
    place = "sea" if setup.at_sea else "land"
    figures = (found.attacker_wins, found.attacker_losses), (found.defender_wins, found.defender_losses)
    lines = [_army(setup, side) for side in range(len(ROLES))]
    if TERRAIN in setup.modules and not setup.at_sea:
        attacker, defender = (fighting_vf(setup, side.army) for side in setup.sides)
        lines.append(t("cli.odds.terrain", rule=rule_of(setup.ground), attacker=attacker, defender=defender))
    for role, (chance, losses) in zip(ROLES, figures, strict=True):
        lines.append(t(f"cli.odds.wins_{place}", role=t(f"cli.odds.{role}"), chance=percent(chance, 1), losses=losses))
    if not setup.at_sea:
        lines.append(t("cli.odds.nightfall", chance=percent(found.nightfall, 1)))
    lines.append(t("cli.odds.rounds", rounds=found.rounds))
    lines.append(
        t("cli.odds.sampled", samples=found.samples, error=found.error) if found.samples else t("cli.odds.exact")
    )
    if setup.at_sea or COMBAT in setup.modules:
        lines.append(t(f"cli.odds.policy_{place}"))
    elif any(side.army != side.army.change(side.army.vf) for side in setup.sides):
        lines.append(t("cli.odds.only_vf"))
    if setup.attacker.engines.size and not setup.assault:
        lines.append(t("cli.odds.idle_engines"))
    return lines


def _army(setup: Setup, side: int) -> str:
    own, role = setup.sides[side], t(f"cli.odds.{ROLES[side]}")
    if setup.at_sea:
        return t("cli.odds.fleet", role=role, ships=spell(own.fleet))
    if COMBAT not in setup.modules:
        return t("cli.odds.total", role=role, vf=own.army.vf)
    uncontested = listed([t(f"cli.odds.piece.{piece}") for piece in setup.uncontested(side)])
    key = "cli.odds.uncontested" if uncontested else "cli.odds.pieces"
    return t(key, role=role, vf=own.army.vf, pieces=spell(own.army), hits=own.army.hits, uncontested=uncontested)
