"""The fight that an entry belongs to, and indexing a journal that was imported or migrated."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any
from uuid import UUID

from campaigns.journal.concerns import ABOUT_AN_ENTRY, Concerned, concerned
from campaigns.models import Entry, Identity
from campaigns.snapshots import rows_of
from combat.models import Combatant, Phase
from combat.running import running_fight

_CHARACTER, _FIGHT = "sheets.character", "combat.fight"
_BATCH = 500


def fight_under_way(entry: Entry, found: Concerned) -> list[UUID]:
    """What happens at the table during a fight is in its log, if it is not about others."""
    if not _may_be_in_a_fight(entry) or _is_a_fights_own(entry):
        return []
    if not (fight := running_fight(entry.campaign)):
        return []
    rows = rows_of(entry.campaign, Combatant, per="fight_id", fight_id=fight.id)
    return [fight.id] if not found or any(str(row.character_id) in found for row in rows) else []


def _may_be_in_a_fight(entry: Any) -> bool:
    """A roll, a note or a mark on a sheet, but not such things as approving a character."""
    return not entry.quiet and all(
        change["model"] == _CHARACTER and not any(key[0] == "@" for key in change["after"])
        for change in entry.changes
    )


def _is_a_fights_own(entry: Any) -> bool:
    return "fight" in entry.arguments


def index_journal(models: Any, campaign_id: UUID) -> None:
    """Stores what each entry of a campaign concerns. `models` is Django's registry of models."""
    entry_type, concern_type = (
        models.get_model("campaigns", name) for name in ("Entry", "Concern")
    )
    entries = entry_type.objects.filter(campaign=campaign_id).order_by("number")
    rows = (
        concern_type(entry_id=entry.id, document=key, public=public)
        for entry, found in _Replay(models, campaign_id).through(entries.iterator(_BATCH))
        for key, public in found.items()
    )
    while batch := list(islice(rows, _BATCH)):
        concern_type.objects.bulk_create(batch)


class _Replay:
    """Follows a journal from its start, to know the names and the fight of each entry's time."""

    def __init__(self, models: Any, campaign_id: UUID) -> None:
        characters, combatants = (
            models.get_model(label).objects.filter(campaign=campaign_id)
            for label in (_CHARACTER, "combat.combatant")
        )
        self.party = {str(row.id): Identity(str(row.data.get("name", ""))) for row in characters}
        self.rosters: dict[str, dict[str, Identity]] = defaultdict(dict)
        for key, fight, character in combatants.values_list("id", "fight", "character"):
            self.rosters[str(fight)][str(key)] = Identity.part(character)
        self.running = ""

    def through(self, entries: Iterable[Any]) -> Iterator[tuple[Any, Concerned]]:
        earlier: dict[str, Concerned] = {}
        for entry in entries:
            for change in entry.changes:
                self._follow(change)
            if entry.action in ABOUT_AN_ENTRY:
                found = earlier.get(str(entry.arguments.get("number")), {})
            else:
                found = earlier[str(entry.number)] = self._concerned(entry)
            yield entry, found

    def _follow(self, change: Any) -> None:
        key, after = change["id"], change["after"]
        if change["model"] == _CHARACTER and ("name" in after or key not in self.party):
            self.party[key] = Identity(str(after.get("name", "")))
        elif change["model"] == _FIGHT and after.get("@phase") == Phase.RUNNING:
            self.running = key
        elif key == self.running and ("@phase" in after or after.get("@deleted")):
            self.running = ""

    def _concerned(self, entry: Any) -> Concerned:
        own_roster = self.rosters.get(str(entry.subject), {})
        whole = (
            c for c in entry.changes if c["model"].split(".")[1] not in ("campaign", "combatant")
        )
        known = {change["id"]: Identity() for change in whole} | self.party | own_roster
        found = concerned(entry, known)
        if self.running and _may_be_in_a_fight(entry) and not _is_a_fights_own(entry):
            fighting = {identity.stands_for for identity in self.rosters[self.running].values()}
            if not found or found.keys() & fighting:
                found[self.running] = True
        return found
