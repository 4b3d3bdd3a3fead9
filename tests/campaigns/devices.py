"""Test clients as devices: who is signed in on one, and what it is sent."""

from django.test import Client
from django.urls import reverse

from campaigns.models import Campaign, Person, Seat


def person_on(device: Client) -> Person | None:
    """Asks the server, since a cookie may no longer be good."""
    user = device.get(reverse("glossary")).wsgi_request.user
    return user if user.is_authenticated else None


def seat_on(device: Client, campaign: Campaign) -> Seat:
    return campaign.seats.get(person=person_on(device), person__isnull=False)


def at(campaign: Campaign, route: str, *arguments: object) -> str:
    return reverse(route, args=[campaign.id, *arguments])


def invitation(campaign: Campaign, route: str = "join") -> str:
    campaign.refresh_from_db()
    return reverse(route, args=[campaign.invitation])


def has_access(device: Client, campaign: Campaign) -> bool:
    return device.get(at(campaign, "journal")).status_code == 200
