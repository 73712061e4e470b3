"""Medioevo's prompts and wording."""
