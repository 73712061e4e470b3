"""The settings, in pages."""

from tavolata_client.screens.settings.screen import SettingsScreen

__all__ = ["SettingsScreen"]
