"""Clearing what a killed process has left half made."""

import shutil
from pathlib import Path

from campaigns.models import Campaign, Role
from pwsite.backups import snapshots
from pwsite.backups.archive import SCRATCH


def clear_leftovers(folder: Path) -> None:
    for place in (folder, folder / snapshots.FOLDER):
        for scratch in place.glob(f"{SCRATCH}*"):
            shutil.rmtree(scratch, ignore_errors=True)
    for scratch in folder.glob(".restore-*"):
        shutil.rmtree(scratch, ignore_errors=True)
    # An import writes a campaign as deleted, with nobody seated and no GM until its last step.
    unfinished = Campaign.objects.filter(deleted=True).exclude(seats__person__isnull=False)
    unfinished.exclude(seats__role=Role.GM).delete()
