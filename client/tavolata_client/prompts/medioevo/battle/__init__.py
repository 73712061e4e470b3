"""These are the prompts and the wording of a battle, in a duel or in a campaign."""
