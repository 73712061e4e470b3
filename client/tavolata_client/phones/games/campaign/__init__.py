"""Medioevo's campaign is played on a phone around its map."""
