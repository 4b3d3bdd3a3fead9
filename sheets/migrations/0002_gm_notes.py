"""The table for the GM's notes."""

import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import rulebook.versions


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_concerns"),
        ("sheets", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="GmNotes",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("deleted", models.BooleanField(default=False)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("system", models.CharField(max_length=32)),
                (
                    "version",
                    models.PositiveSmallIntegerField(default=rulebook.versions.current_version),
                ),
                ("data", models.JSONField(default=dict)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("character", models.UUIDField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
