"""The copy of a player's pages that a service worker keeps, for when there is no connection."""
