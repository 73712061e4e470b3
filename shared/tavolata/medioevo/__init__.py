"""Medioevo: armies, the battles that they fight, and the duel."""
