"""A sheet as the default page, card and rollformulär show it: figures, lists and texts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from campaigns.games import Game
from campaigns.phrases import Words
from rulebook.schema import Json
from sheets.figures import Fields, Figure
from sheets.in_place import Text
from sheets.rows import RowList


@dataclass(frozen=True)
class ShownList:
    """Each row is its address, its name, and its other fields as (label, value)."""

    key: str
    title: Words
    new_title: Words
    add_url: str
    rows: list[tuple[str, str, list[tuple[Words, Any]]]]


def labelled(thing: object, fields: Fields) -> list[tuple[Words, Any]]:
    """The label and value of each of those fields but the name."""
    return [(kind.label, getattr(thing, key)) for key, kind in fields.items() if key != "name"]


def plain_paper(
    sheet: object | None,
    game: Game,
    texts: Mapping[str, Text],
    figures: Mapping[str, Figure],
    lists: Mapping[str, RowList[Any]],
) -> Json:
    """The input of templates/sheets/rollformular.typ. No sheet gives a blank one."""

    def written(key: str) -> str:
        return "" if sheet is None else str(getattr(sheet, key))

    return {
        "game": game.name,
        "credit": str(game.credit),
        "name": [_("Name"), written("name")],
        "figures": [[str(figure.label), written(key)] for key, figure in figures.items()],
        "texts": [
            [str(text.label), written(key), 3 if text.multiline else 1]
            for key, text in texts.items()
            if key != "name"
        ],
        "lists": [
            {
                "title": str(rows.title),
                "head": [str(kind.label) for key, kind in rows.fields.items() if key != "name"],
                "rows": [
                    [row.name, *(str(value) for _label, value in labelled(row, rows.fields))]
                    for row in getattr(sheet, rows.key, ())
                ],
            }
            for rows in lists.values()
        ],
    }
