"""A bot's answer in mid-battle, in words and as the commander's buttons."""

from tavolata_client.prompts.medioevo.battle.hints import battle_hint, pieces_text
from tavolata_client.table.hint_card import room_at_the_right

ROOM = room_at_the_right(520, bottom=778)
"""Above the command post."""
__all__ = ["ROOM", "battle_hint", "pieces_text"]
