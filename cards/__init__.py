"""Cards: the people, places, things, handouts and notes of a campaign, and its search."""
