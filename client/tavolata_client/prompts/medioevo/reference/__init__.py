"""This is Medioevo's book in the reference."""
