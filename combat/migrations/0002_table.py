import django.db.models.deletion
from django.db import migrations, models

import campaigns.models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_table"),
        ("combat", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Screen",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=campaigns.models.new_token, max_length=32, unique=True
                    ),
                ),
                ("show_invitation", models.BooleanField(default=False)),
            ],
        ),
    ]
