"""Parallel Worlds characters."""
