"""The `hard` bot. It plans all its captains' attacks together, and plans again after every order."""

from tavolata.medioevo.campaign.bots.hard.bot import HardBot

__all__ = ["HardBot"]
