"""The television: the public tables on a big screen, with nobody touching it."""
