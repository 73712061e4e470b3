"""The campaign on screen."""
