"""A recap tells what one side did in a battle, for a commander who was away from it."""

from collections.abc import Sequence

from tavolata.medioevo.battle import events as ev
from tavolata_client.base.translations import t
from tavolata_client.prompts.medioevo.battle.hints import pieces_text
from tavolata_client.prompts.medioevo.battle.narration import narrate


def battle_deed(event: object, side: int, names: Sequence[str]) -> str | None:
    match event:
        case ev.Offered() | ev.Replied() | ev.FlightDeclared() | ev.Sacrificed() | ev.ShipLost() if event.side == side:
            return narrate(event, names)
        case ev.Rolled(rolls=rolls):
            return t("recap.rolled", name=names[side], own=rolls[side].total, enemy=rolls[1 - side].total)
        case ev.Losses() if event.side == side and event.hits:
            return t("recap.took_hits", name=names[side], pieces=pieces_text(hit.piece for hit in event.hits))
    return None
