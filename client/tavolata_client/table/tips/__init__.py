"""A tip the first time something happens. Each game says what its tips are, from its own folder."""
