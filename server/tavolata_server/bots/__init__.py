"""Bots in the seats of a table, thinking outside the server's loop."""
