from django.db import migrations, models

import rulebook.versions


class Migration(migrations.Migration):
    dependencies = [
        ("sheets", "0002_portraits"),
    ]

    operations = [
        migrations.AlterField(
            model_name="character",
            name="version",
            field=models.PositiveSmallIntegerField(default=rulebook.versions.current_version),
        ),
        migrations.AlterField(
            model_name="gear",
            name="version",
            field=models.PositiveSmallIntegerField(default=rulebook.versions.current_version),
        ),
    ]
