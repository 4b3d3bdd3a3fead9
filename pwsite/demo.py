"""Sample campaigns to try things in. Each game's is built in pwsite/samples."""

import pkgutil
from importlib import import_module
from types import ModuleType

from django.db import transaction

from campaigns.accounts.links import sign_in_path
from campaigns.games import GAMES
from campaigns.models import Person, Role, Seat
from campaigns.seats.seating import AnnounceQuietly
from campaigns.writing import perform
from pwsite import environment, samples
from pwsite.serving.greeting import printable

# The token of an entry that marks a campaign as a sample.
_MARK = "sample"
# The same for a visitor's own, to which `serve --demo` must not print a way in.
_OWN_MARK = "own-sample"


def _games() -> dict[str, ModuleType]:
    names = {module.name for module in pkgutil.iter_modules(samples.__path__)} - {"party"}
    modules = [import_module(f"{samples.__name__}.{name}") for name in sorted(names)]
    modules.sort(key=lambda module: GAMES[module.SYSTEM].place)
    return {module.SYSTEM: module for module in modules}


def add(system: str) -> Seat:
    """Adds one game's sample campaign, and returns its GM's seat."""
    with transaction.atomic():
        gm: Seat = _games()[system].build()
        perform(gm, AnnounceQuietly("campaign.sample", gm.name, secret=True), token=_MARK)
    return gm


def systems() -> list[str]:
    """The games that have a sample."""
    return list(_games())


def own(person: Person, system: str) -> Seat | None:
    """The person's seat in the sample that `add_for` has given them, if they still have it."""
    seats = person.seats.filter(removed=False, campaign__deleted=False, campaign__system=system)
    return seats.filter(campaign__entries__token=_OWN_MARK).first()


def add_for(person: Person, system: str) -> Seat:
    """Adds a sample with the person as its GM. Its other seats are empty, for friends to pick."""
    with transaction.atomic():
        gm: Seat = _games()[system].build()
        Person.objects.filter(seats__campaign=gm.campaign).delete()
        gm.person, gm.name = person, person.name or gm.name
        gm.save(update_fields=["person", "name"])
        perform(gm, AnnounceQuietly("campaign.sample", gm.name, secret=True), token=_OWN_MARK)
    return gm


def add_all() -> list[Seat]:
    return [add(system) for system in _games()]


def existing_or_new() -> list[Seat]:
    """For `serve --demo`, which would otherwise add another at every start."""
    gms = Seat.objects.filter(role=Role.GM, person__isnull=False, campaign__deleted=False)
    made = {
        gm.campaign.system: gm
        for gm in gms.filter(campaign__entries__token=_MARK).order_by("created")
    }
    return [made.get(system) or add(system) for system in _games()]


def links(gm: Seat) -> list[tuple[Seat, str]]:
    """A sign-in link for each seat, the GM's first."""
    seats = [gm, *gm.campaign.seats.exclude(id=gm.id).order_by("created")]
    return [
        (seat, environment.address() + sign_in_path(seat.person)) for seat in seats if seat.person
    ]


def describe(gms: list[Seat]) -> list[str]:
    lines = []
    for gm in gms:
        game = GAMES[gm.campaign.system].name
        lines += ["", printable(f"{gm.campaign.name} ({game}). Each link works once:")]
        lines += [
            printable(f"  {'GM' if seat.is_gm else 'Player'} {seat.name}: {link}")
            for seat, link in links(gm)
        ]
    return lines
