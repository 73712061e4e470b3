"""Players for the empty seats. Each sees only its view and its Decision."""
