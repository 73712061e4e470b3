"""Guided first games. A game supplies its `Lesson`; nothing here knows any game."""
