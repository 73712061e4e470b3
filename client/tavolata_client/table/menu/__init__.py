"""Running the evening from any table: the menu, the notices over the game, and table talk."""
