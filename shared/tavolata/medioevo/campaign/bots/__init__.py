"""The campaign's bots."""
