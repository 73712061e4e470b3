"""Chat and emotes at a table."""
