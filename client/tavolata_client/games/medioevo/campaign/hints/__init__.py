"""Hints at the campaign's table."""
