"""Finding an account by any name that its owner is known by."""

from dataclasses import dataclass, field

from campaigns.models import Person, Seat
from rulebook.text import folded
from sheets.models import Character


@dataclass
class Match:
    person: Person
    names: list[str]
    places: list[str] = field(default_factory=list)

    @property
    def short_id(self) -> str:
        return self.person.id.hex[:8]

    @property
    def description(self) -> str:
        names = ", ".join(dict.fromkeys(name for name in self.names if name))
        return f"{names} ({'; '.join([*self.places, f'since {self.person.created:%Y-%m-%d}'])})"


def matches(name: str) -> list[Match]:
    """Those with exactly that name or id, or else those with a name that contains it."""
    wanted = folded(name)
    everybody = _everybody() if wanted else []
    exact = [each for each in everybody if wanted in (each.short_id, *map(folded, each.names))]
    return exact or [each for each in everybody if any(wanted in folded(n) for n in each.names)]


def _everybody() -> list[Match]:
    people = Person.objects.order_by("created")
    found = {person.id: Match(person, [person.name, person.username or ""]) for person in people}
    for seat in Seat.objects.select_related("campaign").filter(campaign__solo=False):
        if seat.person_id:
            found[seat.person_id].names.append(seat.name)
            role = "GM" if seat.is_gm else "player"
            found[seat.person_id].places.append(f"{role} in {seat.campaign}")
    for character in Character.objects.filter(deleted=False).select_related("seat"):
        if character.seat.person_id:
            found[character.seat.person_id].names.append(character.name)
    # An account that lost its only seat to a new device has nothing left to sign in to.
    seated = set(Seat.objects.values_list("person", flat=True))
    return [each for each in found.values() if each.person.id in seated or each.person.username]
