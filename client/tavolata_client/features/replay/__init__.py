"""Stored matches as the client sees them: the list, the files and the replay."""
