"""The steps of a round, which change the state. Each file opens a phase, hears its answers and closes it."""
