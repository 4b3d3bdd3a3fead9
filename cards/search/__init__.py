"""The search of a campaign: its cards, characters, journal and rules."""
