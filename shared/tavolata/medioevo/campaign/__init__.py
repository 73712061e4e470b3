"""The campaign on the map of Europe. Screens and bots find every pure function of a view in `queries`."""
