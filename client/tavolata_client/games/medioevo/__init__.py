"""Medioevo on screen: the campaign and its chart, dice battles, their showcase, the duel, and the reference book."""
