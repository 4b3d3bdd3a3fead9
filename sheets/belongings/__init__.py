"""Things and money that change hands, and the party's stash."""
