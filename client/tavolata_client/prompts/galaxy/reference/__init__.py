"""This is Galaxy's book in the reference."""
