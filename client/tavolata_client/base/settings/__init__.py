"""The player's settings and their file. The screen that changes them is `screens/settings/`."""

from tavolata_client.base.settings.file import SettingsFile
from tavolata_client.base.settings.values import Settings

__all__ = ["Settings", "SettingsFile"]
