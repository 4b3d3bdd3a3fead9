"""Sign-in links. They work once, expire, and are stored only as digests."""

import hashlib
from datetime import timedelta

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from campaigns.models import Person, SignInLink, new_token

ON_SCREEN = timedelta(minutes=15)
IN_A_TERMINAL = timedelta(hours=24)


def sign_in_path(person: Person, lifetime: timedelta = IN_A_TERMINAL) -> str:
    token, now = new_token(), timezone.now()
    SignInLink.objects.filter(expires__lte=now).delete()
    SignInLink.objects.create(digest=_digest(token), person=person, expires=now + lifetime)
    return reverse("sign_in_link", args=[token])


def owner_of(token: str) -> Person | None:
    link = _valid(token).select_related("person").first()
    return link.person if link else None


def use_up(token: str) -> bool:
    """Deletes the link. If several requests race for it, exactly one gets True."""
    return _valid(token).delete()[0] > 0


def _valid(token: str) -> QuerySet[SignInLink]:
    return SignInLink.objects.filter(digest=_digest(token), expires__gt=timezone.now())


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
