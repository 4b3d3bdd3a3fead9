"""The bin, where deleted campaigns, characters, fights and foes wait."""
