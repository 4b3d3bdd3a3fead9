"""The benchmark's campaigns: a GM, five players and their characters, in any game."""

import pkgutil
from abc import ABC, abstractmethod
from importlib import import_module
from itertools import count, cycle, islice
from random import Random
from typing import Any

from django.db import connection, transaction
from django.urls import reverse

from bench import games
from bench.devices import Call, Device, Tap
from campaigns.access import new_person
from campaigns.games import GAMES
from campaigns.journal.undo import Undo
from campaigns.models import Campaign, Entry, Seat
from campaigns.seats.seating import found_campaign, join_campaign
from campaigns.writing import perform
from combat.actions import StartFight
from combat.models import running_fights
from combat.registry import OddsQuestion
from combat.roster import Roster, roster_of
from rulebook.schema import dump
from sheets.lifecycle import Create
from sheets.models import Character, Status
from sheets.registry import SYSTEMS

# After this many the attacks are undone, before the fight runs out of people.
_ATTACKS_IN_A_ROW = 6


class Scenario(ABC):
    system: str

    @abstractmethod
    def tick(self, character: Character, change: int) -> Tap:
        """Ticks a box on the sheet, or frees it for −1."""

    @abstractmethod
    def add_foes(self, gm: Seat, roster: Roster, number: int) -> None:
        """Adds them, and does whatever else comes before the first attack."""

    @abstractmethod
    def attack(self, gm: Seat, roster: Roster) -> Tap:
        """The GM's next attack. What must be answered before it is performed here."""

    def odds_question(self, attacker: Any) -> OddsQuestion:
        return OddsQuestion()


def scenarios() -> list[Scenario]:
    names = (each.name for each in pkgutil.iter_modules(games.__path__))
    found = [import_module(f"{games.__name__}.{name}").SCENARIO for name in names]
    return sorted(found, key=lambda scenario: GAMES[scenario.system].place)


class Table:
    @transaction.atomic
    def __init__(self, scenario: Scenario, characters: int = 6) -> None:
        self.scenario, system, random = scenario, SYSTEMS[scenario.system], Random(8)
        gm = found_campaign(new_person("Greta"), scenario.system, "Kampanjen", {})
        names = ("Alva", "Bo", "Cissi", "Dag", "Ebba")
        seats = [join_campaign(new_person(name), gm.campaign, name) for name in names]
        self.campaign, self.gm, self.players = gm.campaign, Device(gm), list(map(Device, seats))
        self.characters = []
        for seat in islice(cycle(seats), characters):
            made = Character.objects.filter(id=perform(seat, Create()).subject)  # type: ignore[misc,union-attr]
            sheet = system.random(system.switches(gm.campaign), "sv", random)
            made.update(data=dump(sheet), status=Status.APPROVED)
            self.characters.append(made.get())
        self.overview = self.campaign.get_absolute_url()
        self.sheet = self.characters[0].get_absolute_url()
        self.fight = reverse("fight", args=[self.campaign.id])
        self._changes, self._attacks, self._began = cycle((1, -1)), count(), 0

    def tick(self) -> Call:
        tap = self.scenario.tick(self.characters[0], next(self._changes))
        return self.players[0].tap(tap, at=self.sheet)

    @transaction.atomic
    def start_fight(self) -> None:
        """Of twelve."""
        perform(self.gm.seat, StartFight())
        self.scenario.add_foes(self.gm.seat, self._roster(), 12 - len(self.characters))
        self._began = self.last_entry()

    def attack(self) -> Call:
        if next(self._attacks) % _ATTACKS_IN_A_ROW == 0:
            done = self.campaign.entries.filter(number__gt=self._began, undoable=True)
            for entry in done.order_by("-number"):
                perform(self.gm.seat, Undo(entry.number))
            self._began = self.last_entry()
        return self.gm.tap(self.scenario.attack(self.gm.seat, self._roster()), at=self.fight)

    def last_entry(self) -> int:
        return Campaign.objects.get(id=self.campaign.id).last_entry

    @transaction.atomic
    def lengthen_journal(self, length: int) -> None:
        """Repeats the latest four entries until there are `length`."""
        own, last = ("id", "number", "token"), self.last_entry()
        columns = ", ".join(f'"{f.column}"' for f in Entry._meta.fields if f.column not in own)
        with connection.cursor() as cursor:
            cursor.execute(
                "WITH RECURSIVE new(n) AS (SELECT %s UNION ALL SELECT n + 1 FROM new WHERE n < %s) "
                f"INSERT INTO campaigns_entry (number, token, {columns}) "
                f"SELECT n, 1000000 + n, {columns} FROM new CROSS JOIN campaigns_entry "
                "WHERE campaign_id = %s AND number = %s - (n & 3)",
                [last + 1, length, self.campaign.id.hex, last],
            )
            cursor.execute(
                "INSERT INTO campaigns_concern (entry_id, document, public) "
                "SELECT new.id, document, concern.public FROM campaigns_entry new "
                "JOIN campaigns_entry old ON old.campaign_id = new.campaign_id "
                "AND old.number = %s - (new.number & 3) "
                "JOIN campaigns_concern concern ON concern.entry_id = old.id "
                "WHERE new.campaign_id = %s AND new.number > %s",
                [last, self.campaign.id.hex, last],
            )
        Campaign.objects.filter(id=self.campaign.id).update(last_entry=max(last + 1, length))

    def _roster(self) -> Roster:
        return roster_of(running_fights(self.campaign.id).get())
