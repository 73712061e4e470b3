from tavolata_client.prompts.medioevo.campaign.hints import HintWriter as Adviser

__all__ = ["Adviser"]
