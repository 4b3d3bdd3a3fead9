"""People, seats, invitations, the journal with its one write path, and live updates."""
