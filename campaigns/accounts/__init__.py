"""Signing in, the code that creating a campaign can take, and rate limits."""
