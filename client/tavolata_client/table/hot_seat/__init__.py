"""Several people at one screen: curtains, blind picks, and a table that shows nobody's secrets."""
