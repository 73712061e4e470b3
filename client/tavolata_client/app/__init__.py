"""The app: the loop, the registry of games, the title, routing and the crash screen."""
