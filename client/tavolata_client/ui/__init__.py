"""Drawing, widgets, focus and motion. Knows no game."""
