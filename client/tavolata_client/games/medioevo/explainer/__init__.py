"""The campaign and the duel are each explained in a minute with their own miniatures."""
