"""Finding the games' packages within an app, so that shared code need not name them."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def game_modules(app: str, name: str) -> list[ModuleType]:
    """The module `name` of each game that has it. A game is a package with a `system` module."""
    packages = (
        module.name for module in pkgutil.iter_modules(import_module(app).__path__) if module.ispkg
    )
    games = [f"{app}.{package}" for package in packages if find_spec(f"{app}.{package}.system")]
    return [import_module(f"{game}.{name}") for game in games if find_spec(f"{game}.{name}")]
