"""Keeps the sheets true to the house rules after any action, an undo or an import too."""

from uuid import UUID

from campaigns.actions import Work
from campaigns.snapshots import rows_of
from rulebook.schema import Json, dump, load
from sheets.house.stored import house_of, secret_values
from sheets.models import Character, SecretTracks, SecretValues, Status
from sheets.registry import SYSTEMS


def refit_drafts(work: Work) -> None:
    """What a draft still has from the blank sheet, such as its KP, follows new house rules."""
    before = (work.rows[work.campaign.id][1] or {})["@switches"]
    if before.get("house") == work.campaign.switches.get("house"):
        return
    system = SYSTEMS[work.campaign.system]
    old = dump(system.blank(load(system.game.switches, before)))
    new = dump(system.blank(system.switches(work.campaign)))
    for draft in rows_of(work.campaign, Character, status=Status.DRAFT) if old != new else ():
        row = work.track(draft)
        data = dump(row.value)
        row.write(load(system.sheet, data | {k: new[k] for k in new if data[k] == old[k]}))


def settle(work: Work) -> None:
    if not (rows := _unsettled(work)):
        return
    house = house_of(work.campaign)
    secrets = secret_values(work.campaign) if house.has_secrets else {}
    for row, _loaded in work.rows.values():
        if isinstance(row, SecretTracks):
            secrets[row.character] = () if row.deleted else row.read(SecretValues).tracks
    for row in rows:
        if row.campaign_id == work.campaign.id:
            settled = house.settled(row.value, secrets.get(row.id, ()))
        else:
            settled = house_of(row.campaign).settled(row.value)
        if settled != row.value:
            work.track(row).write(settled)


def _unsettled(work: Work) -> list[Character]:
    """The characters whose values, or whose table's tracks, the action may have changed."""
    rows: dict[UUID, Character] = {}
    for row, _loaded in work.rows.values():
        if isinstance(row, SecretTracks):
            rows |= {c.id: c for c in rows_of(work.campaign, Character, id=row.character)}
    before = work.rows[work.campaign.id][1] or {}
    if _tracks(before["@switches"]) != _tracks(work.campaign.switches):
        rows |= {row.id: row for row in rows_of(work.campaign, Character)}
    for row, loaded in work.rows.values():
        if isinstance(row, Character) and (row.id in rows or _is_touched(row, loaded)):
            rows[row.id] = row
    return [row for row in rows.values() if hasattr(row.value, "tracks")]


def _tracks(switches: Json) -> object:
    return switches.get("house", {}).get("tracks", [])


def _is_touched(row: Character, loaded: Json | None) -> bool:
    if loaded is None or loaded["@campaign_id"] != str(row.campaign_id):
        return True
    keys = ("tracks", "track_states", "gm_modifier")
    return any((loaded.get(key) or None) != (row.data.get(key) or None) for key in keys)
