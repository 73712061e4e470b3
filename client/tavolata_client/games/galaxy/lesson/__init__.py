"""Galaxy's guided first game."""
