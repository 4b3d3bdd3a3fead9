"""Letting time pass, or setting it wrong."""

from datetime import timedelta

from django.utils import timezone


def move_clock(monkeypatch, **by):
    """Moves Django's clock, and the one by which its cache lets a sign-in expire."""
    moved = timezone.now() + timedelta(**by)
    monkeypatch.setattr(timezone, "now", lambda: moved)
    monkeypatch.setattr("time.time", moved.timestamp)
