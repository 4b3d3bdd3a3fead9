"""The routes that every game's characters have, for the game's own `urls.py`."""

from collections.abc import Sequence
from typing import Any

from django.urls import URLPattern, URLResolver, include, path

from sheets.registry import SheetSystem
from sheets.views import plain, rows, wizard


def character_routes(system: SheetSystem[Any], own: Sequence[URLPattern] = ()) -> URLResolver:
    """The game's `own` routes and the shared ones, under characters/<id>/<prefix>/."""
    shared: list[tuple[str, Any, str]] = [
        ("wizard/<int:number>/", wizard.wizard, "wizard"),
        ("wizard/<int:number>/save/", wizard.save_step, "save_step"),
        ("form/", wizard.one_page, "form"),
        ("form/save/", wizard.save_one_page, "save_form"),
    ]
    if system.row_lists:
        shelf = f"{system.rows_path}/<slug:shelf>/"
        shared.append((shelf, rows.add_row, "add_thing"))
        shared.append((f"{shelf}<int:index>/", rows.change_row, "change_thing"))
    if system.figures:
        shared.append(("figures/", plain.figures, "figures"))
        shared.append(("check/<slug:figure>/", plain.check, "check"))
    game = {"game": system.game.key}
    named = [path(at, view, game, name=f"{system.prefix}_{name}") for at, view, name in shared]
    return path(f"characters/<uuid:character_id>/{system.prefix}/", include([*own, *named]))
