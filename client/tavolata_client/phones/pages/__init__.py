"""These pages and sheets are all that a phone shows outside the match itself."""
