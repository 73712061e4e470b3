"""One module a phase. Each has `begin` and `answer`; some have a `finish` for when all have answered."""
