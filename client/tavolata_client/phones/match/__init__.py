"""These modules make the page of a running match, for any game."""
