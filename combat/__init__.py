"""Fights: who is in them, whose turn it is, and what each does."""
