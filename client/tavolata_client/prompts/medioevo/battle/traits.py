"""A trait is an advantage that one side has in a battle."""

from collections.abc import Iterator

from tavolata.medioevo.battle import DEFENDER, Position, Setup
from tavolata.medioevo.numbers import NUMBERS
from tavolata_client.base.translations import signed, t
from tavolata_client.prompts.medioevo.battle.ground_words import WALLS


def traits_of(setup: Setup, position: Position, side: int) -> tuple[tuple[str, str], ...]:
    """Return the icon and words of each advantage that the side still has."""
    own, army = setup.sides[side], position.armies[side]
    traits = []
    if side == DEFENDER and setup.assault:
        walls, bonus = t(f"battle.walls.{WALLS[setup.fortification]}"), position.walls
        traits.append(("wall", t("battle.trait.walls" if bonus else "battle.trait.breached", walls=walls, bonus=bonus)))
    if own.king:
        traits.append(("king", t("battle.trait.king")))
    if own.bonus:
        traits.append(("swords", t("battle.trait.bonus", bonus=signed(own.bonus))))
    for piece in setup.uncontested(side):
        spent = (piece == "archer" and position.round) or (piece == "knight" and setup.assault)
        if army.count(piece) and not spent and not (piece == "light" and own.barbarian):
            traits.append((piece, t(f"battle.trait.{piece}", count=army.count(piece))))
    return *traits, *_edges_of(setup, position, side)


def _edges_of(setup: Setup, position: Position, side: int) -> Iterator[tuple[str, str]]:
    """Return the same for its battle cards and technologies, where they count in this battle."""
    own, cards = setup.sides[side], position.cards[side]
    on_land = not setup.at_sea
    charged = "knight" in setup.uncontested(1 - side) and position.armies[1 - side].knight and not setup.assault
    edges = (
        ("ambush", "forest", on_land and "ambush" in cards),
        ("stand_fast", "heavy", on_land and side == DEFENDER and "stand-fast" in cards),
        ("sappers", "build", setup.assault and side != DEFENDER and "sappers" in cards),
        ("second_wind", "undo", "second-wind" in cards),
        ("tactics_against_knights" if charged else "tactics", "technology", on_land and own.tactics),
        ("shipwrights", "sail", setup.at_sea and own.shipwrights),
    )
    return ((icon, t(f"battle.trait.{key}", numbers=NUMBERS)) for key, icon, counts in edges if counts)
