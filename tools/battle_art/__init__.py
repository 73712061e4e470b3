"""The sprites and backdrops of Medioevo's dice battles."""
