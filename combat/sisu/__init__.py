"""Sisu fights: a time track, declared attacks, defences and wounds."""
