"""These are the prompts of Medioevo's campaign."""
