from tavolata_client.prompts.medioevo.campaign.log.recap import deeds, secret_deeds

__all__ = ["deeds", "secret_deeds"]
