"""Which language to speak: the one asked for, or else the system's."""

import os
import re
import sys

from tavolata_client.base.translations import LANGUAGES, Language

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
"""The first that is set decides, as in gettext."""


def spoken(choice: str) -> Language:
    """For a value of the setting."""
    wishes = _system_languages() if choice == "system" else [choice]
    return next((language for wish in wishes for language in LANGUAGES if wish == language), LANGUAGES[0])


def _system_languages() -> list[str]:
    """The most wanted first."""
    # Windows and macOS keep the list themselves, and a LANG there is only some shell's doing.
    keeps_a_list = sys.platform in ("win32", "darwin")
    for variable in _VARIABLES[:1] if keeps_a_list else _VARIABLES:
        if value := os.environ.get(variable):
            return [re.split(r"[-_.@]", name)[0].lower() for name in value.split(":")]
    if not keeps_a_list:
        return []
    # Only now, since the commands with no window have no other use for pygame.
    import pygame.system

    return [wish["language"].lower() for wish in pygame.system.get_pref_locales()]
