"""Measures what the client does to the eye: flashes, and colours under colour blindness."""
