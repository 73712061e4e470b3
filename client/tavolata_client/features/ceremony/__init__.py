"""The end of a match, and the scoreboard of the evening. It knows no game."""
