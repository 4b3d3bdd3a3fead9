"""Parallel Worlds fights."""
