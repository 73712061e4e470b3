from tavolata_client.prompts.medioevo.duel.recap import recap_lines

__all__ = ["recap_lines"]
