"""These lines say what the modules give each side of a battle, or take from it."""

from collections.abc import Iterator
from typing import NamedTuple

from tavolata.medioevo.battle import ATTACKER, DEFENDER, Setup
from tavolata.medioevo.battle.setup import COMBAT, RETREAT, TERRAIN
from tavolata.medioevo.campaign.modules.king import kings_ransom
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import NUMBERS
from tavolata_client.base.translations import signed, t
from tavolata_client.prompts.medioevo.battle.ground_words import change_of, effects_on


class ModifierLine(NamedTuple):
    icon: str
    words: str
    counts: bool = True
    """A line that only says that there is nothing does not count."""


def edges_of(view: View, setup: Setup, side: int, seat: int | None, station: str) -> list[ModifierLine]:
    """`seat` leads that side, from `station`."""
    if setup.at_sea:
        return []
    return [
        *_uncontested(setup, side),
        *_ground(setup, side),
        *_king(view, setup, side, seat),
        *_khan(view, setup, side, station),
        *_way_out(setup, side),
        *([ModifierLine("relic", t("combat.edge.relic"))] if side == DEFENDER and station in view.relics else []),
    ]


def _uncontested(setup: Setup, side: int) -> Iterator[ModifierLine]:
    own, pieces = setup.sides[side], setup.uncontested(side)
    if COMBAT in setup.modules and not pieces:
        yield ModifierLine("swords", t("combat.edge.contested"), counts=False)
    for piece in reversed(pieces):
        idle = (piece == "knight" and setup.assault) or (piece == "light" and own.barbarian)
        key = f"combat.edge.{'idle_' * idle}{piece}"
        yield ModifierLine(piece, t(key, count=own.army.count(piece)), counts=not idle)


def _ground(setup: Setup, side: int) -> Iterator[ModifierLine]:
    effects, place = effects_on(setup, setup.sides[side].army), t(f"battle.place.{setup.ground}")
    if TERRAIN in setup.modules and not effects:
        yield ModifierLine(setup.ground, t("battle.terrain.none", place=place), counts=False)
    for effect in effects:
        change = change_of(effect.piece, effect.footing)
        yield ModifierLine(setup.ground, t("combat.edge.ground", change=change, place=place, vf=signed(effect.vf)))


def _king(view: View, setup: Setup, side: int, seat: int | None) -> Iterator[ModifierLine]:
    if setup.sides[side].king:
        # At the common table of a shared screen the purse is blank.
        own = "combat.edge.my_ransom" if view.me.florins else "sharing.ransom"
        key = own if seat == view.seat else "combat.edge.his_ransom"
        yield ModifierLine("crown", t("battle.trait.king"))
        yield ModifierLine("prisoners", t(key, po=NUMBERS.honour.king, florins=kings_ransom(view.me.florins)))


def _khan(view: View, setup: Setup, side: int, station: str) -> Iterator[ModifierLine]:
    if station in view.khans.values():
        yield ModifierLine("khan", t("combat.edge.khan", po=ADVANCED.solo.khan_po))
        if bonus := setup.sides[side].bonus:
            yield ModifierLine("swords", t("battle.trait.bonus", bonus=signed(bonus)))


def _way_out(setup: Setup, side: int) -> Iterator[ModifierLine]:
    own = setup.sides[side]
    if RETREAT not in setup.modules:
        return
    if own.barbarian:
        yield ModifierLine("white-flag", t("combat.edge.no_terms"), counts=False)
    elif own.way_out:
        yield ModifierLine("flee", t("combat.edge.way_back" if side == ATTACKER else "combat.edge.way_out"))
    else:
        yield ModifierLine("wall", t("combat.edge.surrounded"))
