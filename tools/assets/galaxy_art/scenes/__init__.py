"""One function for each picture, grouped by theme."""
