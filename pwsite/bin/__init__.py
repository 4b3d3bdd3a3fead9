"""The bin, where deleted campaigns, characters and fights wait."""
