"""The journal, as it is stored."""

from django.db import models
from django.utils import timezone

from campaigns.models.table import Campaign, Seat


class Entry(models.Model):
    """One action in the journal: who did it, its events and dice, and what it changed."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    number = models.PositiveIntegerField()
    token = models.CharField(max_length=64)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="entries")
    at = models.DateTimeField(default=timezone.now)
    night = models.PositiveIntegerField(default=0)
    action = models.CharField(max_length=64)
    arguments = models.JSONField(default=dict)
    # The character or fight that it is mainly about.
    subject = models.UUIDField(null=True, blank=True)
    events = models.JSONField(default=list)
    dice = models.JSONField(default=list)
    # See campaigns/journal/changes.py.
    changes = models.JSONField(default=list)
    # An edit of text or gear, which the journal shows only on request.
    quiet = models.BooleanField(default=False)
    public = models.BooleanField(default=True)
    undoable = models.BooleanField(default=True)
    rolled = models.BooleanField(default=False)
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("campaign", "number"), name="entry_number"),
            models.UniqueConstraint(fields=("campaign", "token"), name="entry_token"),
        )
        indexes = (models.Index(fields=("campaign", "subject", "number"), name="entry_subject"),)

    def __str__(self) -> str:
        return f"{self.number} {self.action}"


class Concern(models.Model):
    """An entry concerns a document of any kind. It is the index behind each document's log."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="concerns")
    document = models.UUIDField()
    # False if only the entry's secret events tell of the document.
    public = models.BooleanField(default=True)

    class Meta:
        indexes = (models.Index(fields=("document", "entry"), name="concern_document"),)

    def __str__(self) -> str:
        return f"{self.entry_id} {self.document}"
