"""D6 Fantasy fights."""
