"""The settings, in pages."""

from tavolata_client.features.settings.screen import SettingsScreen

__all__ = ["SettingsScreen"]
