"""Fills in what the entries that are already there concern."""

from typing import Any

from django.db import migrations

from combat.concerns import index_journal


def index_journals(apps: Any, schema_editor: Any) -> None:
    for campaign in apps.get_model("campaigns", "Campaign").objects.values_list("id", flat=True):
        index_journal(apps, campaign)


class Migration(migrations.Migration):
    dependencies = (("campaigns", "0002_concerns"), ("combat", "0001_initial"))

    operations = (migrations.RunPython(index_journals, migrations.RunPython.noop),)
