"""Galaxy's book in the reference."""
