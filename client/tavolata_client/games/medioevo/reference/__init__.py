"""Medioevo's book in the reference."""
