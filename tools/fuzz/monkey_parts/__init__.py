"""Random input from the gallery's stops, and the proof that there is always a way out."""
