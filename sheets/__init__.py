"""Characters: making them, their sheets, the overview, game nights and print."""
