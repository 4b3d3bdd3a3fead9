from django.db import migrations, models

import rulebook.versions


class Migration(migrations.Migration):
    dependencies = [
        ("combat", "0002_table"),
    ]

    operations = [
        migrations.AlterField(
            model_name="beast",
            name="version",
            field=models.PositiveSmallIntegerField(default=rulebook.versions.current_version),
        ),
        migrations.AlterField(
            model_name="combatant",
            name="version",
            field=models.PositiveSmallIntegerField(default=rulebook.versions.current_version),
        ),
        migrations.AlterField(
            model_name="fight",
            name="version",
            field=models.PositiveSmallIntegerField(default=rulebook.versions.current_version),
        ),
    ]
