from tavolata_client.prompts.medioevo.duel.recap import deeds

__all__ = ["deeds"]
