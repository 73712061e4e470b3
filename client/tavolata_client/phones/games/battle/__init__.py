"""A battle looks the same on a phone in a duel and in a campaign."""
