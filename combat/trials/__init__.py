"""Provspela: trial fights, and the study pages with statistics on a game's rules."""
