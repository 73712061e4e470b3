"""The campaign on the television."""
