"""These words name a battle's walls, and say what its ground does under module 9."""

from collections.abc import Sequence

from tavolata.medioevo.armies import Army
from tavolata.medioevo.battle import Ground, Setup, fighting_vf
from tavolata.medioevo.battle.setup import TERRAIN
from tavolata.medioevo.battle.terrain import Effect, counted, effects, footings
from tavolata.medioevo.numbers import Footing, Piece
from tavolata_client.base.translations import signed, t

WALLS = ("", "tower", "castle", "fortress")
"""The fortifications are listed by their bonus."""


def effects_on(setup: Setup, army: Army) -> list[Effect]:
    return effects(counted(setup, army), setup.ground) if TERRAIN in setup.modules else []


def rule_of(ground: Ground) -> str:
    """Say all that this ground does, in one line."""
    changes = ", ".join(change_of(piece, footing) for piece, footing in footings(ground).items())
    return t("battle.terrain.rule", ground=t(f"battle.ground.{ground}"), changes=changes)


def verdict_of(setup: Setup, names: Sequence[str]) -> str:
    """Say what the ground makes of each army that it touches."""
    return " ".join(
        t("battle.terrain.fights_as", name=name, vf=side.army.vf, fighting=fighting_vf(setup, side.army))
        for name, side in zip(names, setup.sides, strict=True)
        if effects_on(setup, side.army)
    )


def change_of(piece: Piece, footing: Footing) -> str:
    amounts = [f"{signed(footing.percent)}%"] * bool(footing.percent) + [signed(footing.vf)] * bool(footing.vf)
    return " ".join((t(f"battle.piece.{piece}"), *amounts))
