"""A Sisu character in the pocket book."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rulebook.schema import Json
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.grids import Condition
from rulebook.sisu.switches import Switches
from sheets.pocket import Pocket, boxes, plaques, printed, rows
from sheets.registry import SheetSystem


class SisuPocket(Pocket[Sheet]):
    accent = "#1f5a68"
    buying = gettext_lazy("Getting better")

    def figures(self, system: SheetSystem[Sheet], sheet: Sheet, switches: Switches) -> list[Json]:
        paper = system.paper(sheet, switches, unhurt=False)
        words = paper["words"]
        return [
            plaques([("Storlek", paper["size"]), ("Ansträngningsgräns", sheet.limit)]),
            *map(_grid, sheet.conditions),
            rows(words["skills"], ((name, "", fv) for name, fv in paper["skills"]), "FV"),
            rows(words["weapons"], paper["weapons"], words["level"]),
            rows(words["cover"], ((name, place, "") for name, place in paper["cover"])),
            rows(
                words["wounds"],
                ((text, "", limit) for text, limit in paper["wounds"]),
                "Ansträngningsgräns",
            ),
        ]

    def purchases(self, sheet: Sheet, switches: Switches) -> list[Json]:
        return [printed(_("Sisu has no experience to spend. Agree with the GM on what changes."))]


def _grid(grid: Condition) -> Json:
    lines = (
        (f"T{sides}", [down * grid.columns + box < grid.filled for box in range(grid.columns)])
        for down, sides in enumerate(grid.rows)
    )
    return boxes(grid.name, lines)
