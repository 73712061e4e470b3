"""One module a phase. `rules` says which of its functions opens it, hears each answer, and closes it."""
