"""Galaxy: the base set of Race for the Galaxy, by Thomas Lehmann."""
