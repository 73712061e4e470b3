"""The map with all that stands on it."""
