"""The synthesiser behind every file in sounds/. It uses no recordings."""
