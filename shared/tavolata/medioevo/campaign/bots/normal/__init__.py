"""The `normal` bot. It weighs everything in PO, and decides each order afresh from its view."""

from tavolata.medioevo.campaign.bots.normal.bot import NormalBot

__all__ = ["NormalBot"]
