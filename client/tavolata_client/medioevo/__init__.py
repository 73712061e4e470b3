"""Medioevo on screen: dice battles, their showcase, and the duel."""
