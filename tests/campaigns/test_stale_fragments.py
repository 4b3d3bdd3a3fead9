"""A cached fragment cannot go stale unnoticed.

Each sample campaign's pages are shown once, to fill the caches. Then each stored field is changed
in turn, and whatever a cache would have answered is compared with what is rendered without it.
"""

from contextlib import contextmanager

import pytest
from django.db import transaction
from django.template import engines
from django.urls import reverse

from campaigns.games import GAMES
from campaigns.memory import Memory
from campaigns.models import OddsFor
from campaigns.snapshots import rows_of
from combat.roster import running_roster
from pwsite import demo
from rulebook.schema import Malformed, dump, load
from sheets.models import Character
from tests.tables import Visitor
from tests.variants import variants


class Audit:
    """Stands in for every Memory. It always does the work, and notes each wrong answer."""

    def __init__(self, monkeypatch):
        self.filled, self.change, self.stale, self.hits = {}, "", {}, 0

        def get(memory, *arguments):
            return self.get(memory, *arguments)

        monkeypatch.setattr(Memory, "get", get)

    def get(self, memory, subject, sources, make):
        fresh = make()
        if (cached := self.filled.get((memory, subject))) and cached[0] == sources:
            self.hits += 1
            if cached[1] != fresh:
                self.stale[self.change] = _first_difference(str(cached[1]), str(fresh))
        if not self.change:
            self.filled[memory, subject] = (sources, fresh)
        return fresh

    @contextmanager
    def changing(self, row, name, columns):
        self.change = f"{type(row).__name__}{name}"
        with transaction.atomic():
            type(row).objects.filter(pk=row.pk).update(**columns)
            yield
            transaction.set_rollback(True)


def _first_difference(cached, fresh):
    pairs = zip(
        *([*map(str.strip, text.splitlines()), ""] for text in (cached, fresh)), strict=False
    )
    return next((pair for pair in pairs if pair[0] != pair[1]), (cached, fresh))


def data_changes(value, column="data"):
    """Those that the schema allows."""
    for path, other in variants(value):
        try:
            data = dump(other)
            load(type(value), data)
        except (Malformed, ValueError, TypeError):
            continue
        yield path, {column: data}


def column_changes(**columns):
    return [(f".{name}", {name: value}) for name, value in columns.items()]


class Sample:
    def __init__(self, system):
        self.seat = demo.add(system)
        self.seat.campaign.refresh_from_db()
        self.roster = running_roster(self.seat)
        # Whoever is acting comes first, as the most is shown of them.
        acting = self.roster.fight.data.get("turns", {}).get("acting")
        rows = sorted(self.roster.combatants.values(), key=lambda row: str(row.id) != acting)
        self.hero = next(row for row in rows if row.character and row.character.seat.person)
        self.foe = next(row for row in rows if not row.character)
        self.character = self.hero.character
        self.gm, self.player = Visitor(self.seat.person), Visitor(self.character.seat.person)

    def show(self, *routes):
        """As the GM, who sees all that the player does."""
        for route in routes:
            subject = self.character.id if route == "character" else self.seat.campaign_id
            self.gm.open(route, subject)

    def show_all(self):
        self.show("character", "campaign", "fight", "journal")
        for path in (
            self.character.get_absolute_url(),
            reverse("fight", args=[self.seat.campaign_id]),
        ):
            assert self.player.get(path).status_code in (200, 404)


@pytest.fixture(params=list(GAMES))
def sample(request, db):
    return Sample(request.param)


@pytest.fixture
def audit(monkeypatch):
    return Audit(monkeypatch)


def try_each(audit, changes, show):
    """A made-up value may be one that no rule could give, such as the id of nobody."""
    show()
    shown = 0
    for row, (name, columns) in changes:
        with audit.changing(row, name, columns):
            try:
                show()
            except (LookupError, ValueError):
                continue
            shown += 1
    assert audit.stale == {}
    assert shown >= max(10, 0.8 * len(changes))
    assert audit.hits > shown


def test_each_field_of_a_sheet(sample, audit):
    changes = [(sample.character, change) for change in data_changes(sample.character.value)]
    try_each(audit, changes, lambda: sample.show("character", "campaign", "fight"))


def test_each_field_of_a_fight(sample, audit):
    rows = (sample.roster.fight, sample.hero, sample.foe)
    changes = [(row, change) for row in rows for change in data_changes(row.value)]
    # A foe's sheet is shown as a character's is, so its outermost fields will do.
    changes = [(row, (name, data)) for row, (name, data) in changes if name.count(".") <= 2]
    try_each(audit, changes, lambda: sample.show("fight"))


def test_each_column_and_house_rule(sample, audit):
    campaign, character = sample.seat.campaign, sample.character
    switches = campaign.rules(GAMES[campaign.system].switches)
    by_row = {
        campaign: [
            *data_changes(switches, "switches"),
            *column_changes(name="Annan", night=9, night_began=None, odds_for=OddsFor.NOBODY),
        ],
        character: [
            *column_changes(status="returned", comment="Se över", step=2, portrait="a" * 64),
            *column_changes(retired=True, seat=sample.seat),
            (".status", {"status": "waiting"}),
        ],
        character.seat: column_changes(name="Annan", role="gm", own_dice=True, person=None),
        sample.seat: column_changes(name="Annan", own_dice=True),
        sample.roster.fight: column_changes(name="Annan", first_entry=0),
        campaign.entries.filter(undoable=True).latest("number"): column_changes(undone=True),
    }
    changes = [(row, change) for row, its_own in by_row.items() for change in its_own]
    try_each(audit, changes, sample.show_all)


def test_what_players_share_is_what_each_would_have_been_shown(sample, audit):
    campaign = sample.seat.campaign
    sheets = [row.get_absolute_url() for row in rows_of(campaign, Character)]
    pages = [reverse(route, args=[campaign.id]) for route in ("campaign", "fight", "journal")]
    for seat in campaign.seats.exclude(person=None):
        visitor = Visitor(seat.person)
        for path in (*pages, *sheets):
            assert visitor.get(path).status_code in (200, 404)
    assert audit.stale == {}
    assert audit.hits > 100


def test_the_audit_finds_a_source_that_is_left_out(table, ingrid, audit):
    template = engines["django"].from_string("{% kept row.id %}{{ row.step }}{% endkept %}")
    template.render({"row": ingrid, "seat": table.gm.seat})
    with audit.changing(ingrid, ".step", {"step": 2}):
        ingrid.refresh_from_db()
        template.render({"row": ingrid, "seat": table.gm.seat})
    assert audit.stale == {"Character.step": ("1", "2")}
