"""The duel: two players muster equal armies in secret, and fight the best of three battles."""
