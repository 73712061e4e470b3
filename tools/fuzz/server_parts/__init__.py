"""What the trials of a real server share: the process, its tables, and the bad messages."""
