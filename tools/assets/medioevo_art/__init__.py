"""The pictures of Medioevo: its dice battles, its map pieces and its cards."""
