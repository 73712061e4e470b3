"""These modules word a campaign's events as lines of the log."""
