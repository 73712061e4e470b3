"""The campaign's part in the ceremony."""
