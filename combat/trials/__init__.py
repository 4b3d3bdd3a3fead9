"""Provspela: trial fights, and the studies that answer the games' authors."""
