"""Dice battles for an audience."""
