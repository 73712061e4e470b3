from tavolata_client.prompts.medioevo.campaign.log.narration import describe

__all__ = ["describe"]
