"""The parts of the server benchmark."""
