"""The gateway lets phones play from a browser. It is a client of the server, and opens no window."""
