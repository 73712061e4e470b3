"""The words every game uses: Match, Decision, Answer, Event, and seeded chance."""
