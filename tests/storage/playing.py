"""Using a campaign that has come from a file or a backup, whatever its game and its dice."""

from django.urls import reverse

from campaigns.actions import action_type, stored_action
from campaigns.journal.reading import entry_view
from campaigns.journal.undo import Undo
from campaigns.writing import perform
from pwsite.backups.upgrades import document_models
from sheets.models import Character
from tests.tables import Visitor


def documents(campaign_id):
    managers = (model._default_manager for model in document_models())
    return [
        row for each in managers for row in each.filter(campaign=campaign_id).order_by("created")
    ]


def open_everything(gm):
    """Every document and entry is read, and every page that shows them."""
    visitor, campaign = Visitor(gm.person, gm), gm.campaign_id
    for row in documents(campaign):
        row.check_valid()
    for entry in gm.campaign.entries.all():
        view = entry_view(gm, entry)
        assert len(view.lines) == len(entry.events)
        if view.correct_url:
            assert isinstance(stored_action(entry), action_type(entry.action))
    for route in ("campaign", "journal", "fight", "fights", "bestiary", "settings"):
        visitor.open(route, campaign)
    for each in Character.objects.filter(campaign=campaign, deleted=False):
        assert visitor.get(reverse("character", args=[each.id]), follow=True).status_code == 200
        visitor.open("character_history", each.id)


def undo_everything(gm):
    """Walks the journal back to its start, where there was nothing."""
    entries = list(gm.campaign.entries.filter(undoable=True, undone=False).order_by("-number"))
    assert entries
    for entry in entries:
        perform(gm, Undo(entry.number))
    assert [row for row in documents(gm.campaign_id) if not row.deleted] == []
