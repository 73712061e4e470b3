"""Prompts say what a seat is asked and what it may press. Nothing here imports pygame."""
