"""Reading the journal of entries, and undoing and correcting them."""
