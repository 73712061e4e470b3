"""The way to a match: finding a server, choosing a table and taking a seat."""
