from tavolata_client.prompts.medioevo.battle.narration import narrate, place

__all__ = ["narrate", "place"]
