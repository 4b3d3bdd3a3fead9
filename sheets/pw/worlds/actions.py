"""What the GM does with worlds."""

from dataclasses import dataclass, replace
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from campaigns.actions import Action, Work
from rulebook.events import Refusal, event
from rulebook.notation import said
from rulebook.pw.switches import Switches
from rulebook.pw.world_changes import with_rules_of
from rulebook.pw.world_files import exportable
from rulebook.pw.world_format import WrittenWorld
from rulebook.schema import Json, dump
from sheets.models import OwnWorld
from sheets.pw.worlds.stored import Offered, chosen, offered, own_worlds

MOST_OWN_WORLDS = 20

PHRASES = {
    "pw.world.chosen": _("The campaign is now set in: %(name)s."),
    "pw.world.year": _("The campaign's year was changed."),
    "pw.world.added": _("The world %(name)s was added."),
    "pw.world.changed": _("The world %(name)s was changed."),
    "pw.world.removed": _("The world %(name)s was removed."),
    "pw.world.in_use": _("The campaign is set in this world. Pick another one first."),
    "pw.world.full": _("A campaign can have at most %(most)s worlds of its own."),
}


def _move(work: Work, world: Offered, switches: Switches) -> None:
    if isinstance(world.key, UUID):
        work.campaign.switches = dump(replace(switches, own_world=world.key))
    else:
        work.campaign.switches = dump(replace(switches, own_world=None, setting=world.key))


@dataclass(frozen=True)
class PlayIn(Action, key="pw.world.play"):
    """Sets the world and the year. A world that is new to the table brings its house rules."""

    world: str
    year: int | None
    language: str

    def apply(self, work: Work) -> None:
        work.require_gm()
        world, before = offered(work.campaign, self.world), work.campaign.rules(Switches)
        switches = replace(before, year=self.year)
        if world.key != chosen(work.campaign).key:
            _move(work, world, with_rules_of(world.written, switches, self.language))
            work.say(event("pw.world.chosen", name=said(world.written.name, self.language)))
        elif switches != before:
            _move(work, world, switches)
            work.say(event("pw.world.year"))


@dataclass(frozen=True)
class AddWorld(Action, key="pw.world.add"):
    """A copy of the campaign's world takes its place, and leaves the year and the rules alone."""

    world: Json
    language: str
    copy_of: str = ""
    play: bool = False

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        if len(own_worlds(work.campaign)) >= MOST_OWN_WORLDS:
            raise Refusal("pw.world.full", most=MOST_OWN_WORLDS)
        written, switches = exportable(self.world), work.campaign.rules(Switches)
        replaces = self.copy_of == str(chosen(work.campaign).key)
        work.subject = work.create(OwnWorld(), written).id
        added, name = Offered(work.subject, written), said(written.name, self.language)
        work.say(event("pw.world.added", name=name, secret=True))
        if self.play:
            _move(work, added, with_rules_of(written, replace(switches, year=None), self.language))
            work.say(event("pw.world.chosen", name=name))
        elif replaces:
            _move(work, added, switches)


@dataclass(frozen=True)
class ChangeWorld(Action, key="pw.world.change"):
    world: UUID
    # The top-level keys that change.
    keys: Json
    language: str

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        row = work.get(OwnWorld, self.world)
        written = exportable(row.data | self.keys)
        if written != row.value:
            row.write(written)
            name = said(written.name, self.language)
            work.say(event("pw.world.changed", name=name, secret=True))


@dataclass(frozen=True)
class RemoveWorld(Action, key="pw.world.remove"):
    world: UUID
    language: str

    def apply(self, work: Work) -> None:
        work.require_gm()
        row = work.get(OwnWorld, self.world)
        if row.id == chosen(work.campaign).key:
            raise Refusal("pw.world.in_use")
        row.deleted = True
        name = said(row.read(WrittenWorld).name, self.language)
        work.say(event("pw.world.removed", name=name, secret=True))
