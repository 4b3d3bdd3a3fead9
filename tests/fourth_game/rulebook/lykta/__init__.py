"""Lykta, a tiny game of our own that shows how a game is added."""

SYSTEM = "lykta"
