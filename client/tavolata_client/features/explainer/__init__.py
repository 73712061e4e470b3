"""A game explained to the whole room in a minute."""
