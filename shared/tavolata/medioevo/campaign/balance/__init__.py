"""How fair and how lively campaigns between bots are."""
