"""Finds the system's Chromium. The browser tests use this too."""

import os
import shutil
from pathlib import Path

# The headless shell comes first, as it opens a page with less work.
_PROGRAMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)


def system_chromium() -> str | None:
    """PWSITE_CHROMIUM names one that is somewhere else."""
    on_the_path = (shutil.which(program) for program in _PROGRAMS)
    elsewhere = (place for place in map(os.path.expandvars, _PLACES) if Path(place).is_file())
    candidates = (os.environ.get("PWSITE_CHROMIUM"), *on_the_path, *elsewhere)
    return next(filter(None, candidates), None)
