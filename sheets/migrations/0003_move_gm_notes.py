"""Moves the GM's notes from each character to its campaign, with the entries that wrote them."""

from typing import Any

from django.db import migrations
from django.db.models import TextField
from django.db.models.functions import Cast

from sheets.gm_notes import OldNotes


def move_notes(apps: Any, schema_editor: Any) -> None:
    characters, notes = apps.get_model("sheets", "Character"), apps.get_model("sheets", "GmNotes")
    for campaign in apps.get_model("campaigns", "Campaign").objects.all():
        old = OldNotes(campaign.id)
        entries = campaign.entries.alias(text=Cast("changes", TextField()))
        with_notes = entries.filter(text__contains="@gm_notes").order_by("number")
        for number in list(with_notes.values_list("number", flat=True)):
            entry = campaign.entries.get(number=number)
            old.take_from_entry(entry)
            entry.save(update_fields=["changes"])
        # Notes on a character that is alone came with it from a campaign, whose journal has them.
        for row in characters.objects.filter(campaign=campaign, campaign__solo=False):
            old.take_from_character(row.id, row.data.get("name", ""), row.gm_notes)
        for columns in old.columns():
            notes.objects.create(campaign=campaign, system=campaign.system, version=1, **columns)


class Migration(migrations.Migration):
    dependencies = (("sheets", "0002_gm_notes"),)

    operations = (
        migrations.RunPython(move_notes),
        migrations.RemoveField("character", "gm_notes"),
    )
