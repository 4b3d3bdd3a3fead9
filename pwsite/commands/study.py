"""Print the figures of a game's study, such as: study d6 damage=4T toughness=3T."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pwsite.environment import Failure

if TYPE_CHECKING:
    from combat.trials.charts import Table


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("given", nargs="*", metavar="FIELD=VALUE", help="as on the study's page")
    parser.add_argument("--json", action="store_true", help="print the figures unrounded, as JSON")


def run(options: Namespace) -> None:
    from pwsite.startup import start_django

    start_django(with_data=False)
    from django.utils import translation

    from combat.trials.registry import studies

    study = studies().get(options.game)
    if study is None:
        raise Failure(f"there is no study of {options.game}; try one of: {', '.join(studies())}")
    given = dict(each.partition("=")[::2] for each in options.given)
    fields = study.form.base_fields
    for key in given.keys() - fields.keys():
        raise Failure(f"there is no field {key}; try one of: {', '.join(fields)}")
    with translation.override("en"):
        form = study.asked(given)
        for key, faults in form.errors.items():
            raise Failure(f"{key}: {faults[0]}")
        findings = study.findings(form.cleaned_data)
    if options.json:
        print(json.dumps({each.key: _figures(each.table) for each in findings}, default=float))
    else:
        print(*("\n".join([e.title, e.text, *_lines(e.table)]) for e in findings), sep="\n\n")


def _figures(table: "Table") -> dict[str, dict[str, object]]:
    return {
        label: {name: cell.value for name, cell in zip(table.head, cells, strict=True)}
        for label, cells in table.rows
    }


def _lines(table: "Table") -> Iterator[str]:
    rows = [[table.corner, *table.head]]
    rows += [[label, *(cell.text for cell in cells)] for label, cells in table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for label, *texts in rows:
        cells = (text.rjust(width) for text, width in zip(texts, widths[1:], strict=True))
        yield "  ".join([label.ljust(widths[0]), *cells])
