"""The three loops and the desk they are mixed on."""
