"""The tests' settings, with Lykta's folders found as if they had been copied into the checkout."""

from importlib import import_module
from pathlib import Path

from tests.settings import *  # noqa: F403
from tests.settings import TEMPLATES

_HERE = Path(__file__).parent
for _package in ("rulebook", "sheets", "combat"):
    import_module(_package).__path__.append(str(_HERE / _package))
TEMPLATES[0]["DIRS"].append(_HERE / "templates")
