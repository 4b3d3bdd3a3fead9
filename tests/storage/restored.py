"""Run by test_frozen.py on a restored data folder. Prints the game of each campaign that holds."""

import sys
from pathlib import Path

from pwsite.startup import start_django

start_django()

from django.conf import settings  # noqa: E402
from django.test import override_settings  # noqa: E402

from campaigns.models import Role, Seat  # noqa: E402
from rulebook.files import read_character  # noqa: E402
from sheets.models import Character  # noqa: E402
from tests.storage.playing import open_everything, undo_everything  # noqa: E402

settings.STATIC_ROOT.mkdir(exist_ok=True)
UNHASHED = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}

with override_settings(STORAGES=UNHASHED, ALLOWED_HOSTS=["testserver"]):
    for gm in Seat.objects.filter(role=Role.GM):
        path = Path(sys.argv[1], f"character-{gm.campaign.system}.json")
        file = read_character(path.read_bytes(), Character.types)
        first = Character.objects.filter(campaign=gm.campaign).earliest("created")
        assert (first.value, first.portrait_jpeg()) == (file.sheet, file.portrait)
        open_everything(gm)
        undo_everything(gm)
        print(gm.campaign.system)
