"""The screens that belong to no game, and the classes that a game's table is built on."""
