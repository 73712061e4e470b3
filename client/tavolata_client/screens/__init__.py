"""The screens around a match: title, join, lobby, settings."""
