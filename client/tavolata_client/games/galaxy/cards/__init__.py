"""How cards are drawn and worded."""
