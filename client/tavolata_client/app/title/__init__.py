"""The first screen: a table with both games alive on it."""

from tavolata_client.app.title.screen import IDLE_SECONDS, Title

__all__ = ["IDLE_SECONDS", "Title"]
