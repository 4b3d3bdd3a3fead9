"""Rewriting documents of an older format, together with the entries that undo them."""

from uuid import UUID

from django.apps import apps
from django.db import transaction
from django.db.models import Min, Q

from campaigns.journal.changes import compacted, expanded
from campaigns.models import Document, Entry
from rulebook.schema import Json
from rulebook.versions import current_version, upgraded, upgraded_arguments

_BATCH = 500


def document_models() -> list[type[Document]]:
    return [model for model in apps.get_models() if issubclass(model, Document)]


def stored_versions() -> set[int]:
    return {
        version
        for model in document_models()
        for version in model._default_manager.values_list("version", flat=True).distinct()
    }


def upgrade(campaign_id: UUID | None = None) -> None:
    """Brings one campaign, or all, to today's version. It is done whole or not at all."""
    within = Q(campaign_id=campaign_id) if campaign_id else Q()
    old = within & Q(version__lt=current_version())
    with transaction.atomic():
        managers = [model._default_manager for model in document_models()]
        lowest = [each.filter(old).aggregate(of=Min("version"))["of"] for each in managers]
        if not any(lowest):
            return
        rows = {str(row.id): row for each in managers for row in each.filter(old)}
        _rewrite_entries(within, rows, min(filter(None, lowest)))
        for row in rows.values():
            row.data, row.version = _today(row, row.data), current_version()
            row.save(update_fields=["data", "version"])


def _today(row: Document, data: Json) -> Json:
    return upgraded(data, row.system, str(row._meta.model_name), row.version)


def _rewrite_entries(within: Q, rows: dict[str, Document], version: int) -> None:
    """An entry holds only what changed, and a step needs whole documents.

    So the journal is walked backwards from each document as it is now. It is walked by time, as a
    character can have entries in several campaigns.
    """
    states = {key: row.data for key, row in rows.items()}
    latest_first = Entry.objects.filter(within).order_by("-at", "-number")
    ids = list(latest_first.values_list("id", flat=True))
    for start in range(0, len(ids), _BATCH):
        entries = list(latest_first.filter(id__in=ids[start : start + _BATCH]))
        for entry in entries:
            if entry.arguments:
                entry.arguments = upgraded_arguments(entry.arguments, entry.action, version)
            for place, change in enumerate(entry.changes):
                if not (row := rows.get(change["id"])):
                    continue
                if whole := expanded(change, states[change["id"]]):
                    states[change["id"]] = _rewrite(whole, row, states[change["id"]])
                    entry.changes[place] = compacted(whole)
                else:
                    # The document went on changing in a campaign whose journal is not here.
                    entry.undoable = False
        Entry.objects.bulk_update(entries, ["arguments", "changes", "undoable"])


def _rewrite(change: Json, row: Document, state: Json) -> Json:
    """Rewrites one change, and returns the document as it was before it."""
    (was, was_columns), (became, became_columns) = _apart(change["before"]), _apart(change["after"])
    after = state | became
    if was_columns == {"@deleted": True} and became and not was:
        # The change that made the document holds all of it.
        change["after"] = _today(row, after) | became_columns
        return after
    before = {key: value for key, value in after.items() if key not in became} | was
    new_before, new_after = _today(row, before), _today(row, after)
    keys = [key for key in new_after | new_before if new_before.get(key) != new_after.get(key)]
    change["before"] = {key: new_before[key] for key in keys if key in new_before} | was_columns
    change["after"] = {key: new_after[key] for key in keys if key in new_after} | became_columns
    return before


def _apart(keys: Json) -> tuple[Json, Json]:
    """The document's own keys, and its columns."""
    columns = {key: value for key, value in keys.items() if key.startswith("@")}
    return {key: value for key, value in keys.items() if key not in columns}, columns
