"""A campaign with a GM, a character's owner, another player and an outsider, for any test."""

import json
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.contrib import auth
from django.test import Client
from django.urls import reverse

from campaigns.access import new_person
from campaigns.models import Seat
from campaigns.seats.seating import found_campaign, join_campaign
from campaigns.snapshots import forget
from campaigns.writing import perform
from pwsite.sessions import SessionStore
from sheets.actions import Fill
from sheets.lifecycle import Create
from sheets.models import Character, Status

EXAMPLES = Path(__file__).parent / "examples"


def example(name):
    """The keys of an example file's sheet."""
    data = json.loads((EXAMPLES / f"{name}.json").read_text(encoding="utf-8"))
    return {key: value for key, value in data.items() if key not in ("format", "version", "system")}


def signed_in_session(person):
    """Its key. `force_login` saves a session four times, which is a tenth of a usual test."""
    session = SessionStore()
    session[auth.SESSION_KEY] = str(person.id)
    session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[auth.HASH_SESSION_KEY] = person.get_session_auth_hash()
    session.create()
    return session.session_key


class Visitor(Client):
    """An English-speaking browser. `tap` posts as htmx does from the page last opened."""

    def __init__(self, person=None, seat=None):
        super().__init__(headers={"Accept-Language": "en"})
        self.person, self.seat, self.at = person, seat, "/"
        if person:
            self.cookies[settings.SESSION_COOKIE_NAME] = signed_in_session(person)

    def open(self, route, *args, query=""):
        self.at = reverse(route, args=args) + query
        response = self.get(self.at)
        assert response.status_code == 200, (self.at, response.status_code)
        return response.text

    def tap(self, route, *args, query="", **data):
        headers = {"HX-Request": "true", "HX-Current-URL": f"http://testserver{self.at}"}
        return self.post(reverse(route, args=args) + query, data, headers=headers)


@dataclass
class Table:
    gm: Visitor
    owner: Visitor
    other: Visitor
    outsider: Visitor

    @classmethod
    def of(cls, system, **switches):
        gm = found_campaign(new_person("Greta"), system, "Kampanjen", switches)
        players = [join_campaign(new_person(name), gm.campaign, name) for name in ("Olle", "Pia")]
        seated = [Visitor(seat.person, seat) for seat in (gm, *players)]
        return cls(*seated, Visitor(new_person("Ulf")))

    @property
    def id(self):
        return self.gm.seat.campaign_id

    @property
    def campaign(self):
        """As it is now."""
        return Seat.objects.get(id=self.gm.seat.id).campaign

    @property
    def last_entry(self):
        return self.campaign.entries.latest("number")

    def add_character(self, keys, visitor=None, status=Status.APPROVED):
        seat = (visitor or self.owner).seat
        character_id = perform(seat, Create()).subject
        perform(seat, Fill(character_id, keys))
        Character.objects.filter(id=character_id).update(status=status)
        forget(seat.campaign)
        return Character.objects.get(id=character_id)

    def set_switches(self, **switches):
        campaign = self.campaign
        campaign.switches |= switches
        campaign.save()

    def undo(self, visitor=None, entry=None):
        return (visitor or self.gm).tap("undo", self.id, entry=(entry or self.last_entry).number)


def now(document):
    """A document's value as it is stored now."""
    document.refresh_from_db()
    return document.value
