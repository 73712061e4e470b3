"""A party: the window invites phones, and is the television that they play around."""
