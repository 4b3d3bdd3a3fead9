"""A Parallel Worlds character in the pocket book, with the rollformulär's totals."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rulebook.pw import experience
from rulebook.pw.character import MAX_ET, MAX_LEVEL, Attribute
from rulebook.pw.character import Character as Sheet
from rulebook.pw.switches import Switches
from rulebook.schema import Json
from sheets.pocket import Pocket, joined, plaques, printed, rows, track_of
from sheets.registry import SheetSystem

# More KP than this are only a number.
_MOST_BOXES = 40
_WEAPON_FIGURES = ("damage", "initiative", "range", "rate", "magazine")


class PwPocket(Pocket[Sheet]):
    accent = "#8e2f22"
    buying = gettext_lazy("What your ET can buy")

    def figures(self, system: SheetSystem[Sheet], sheet: Sheet, switches: Switches) -> list[Json]:
        paper = system.paper(sheet, switches, unhurt=False)
        words, kp = paper["words"], sheet.kp
        lost = [box < kp.lost for box in range(kp.max if kp.max <= _MOST_BOXES else 0)]
        left = _("%(left)s of %(most)s left") % {"left": kp.left, "most": kp.max}
        skills = [paper["identity_bonus"] | {"name": sheet.identity}, *paper["skills"]]
        return [
            plaques((attribute["name"], attribute["level"]) for attribute in paper["attributes"]),
            track_of(words["kp"], lost, joined(left, paper["kp"]["state"])),
            track_of(words["et"], [box < sheet.et for box in range(MAX_ET)]),
            rows(
                f"{words['identity']}, {words['skills'].lower()}",
                ((row["name"], "", f"{row['directly']} / {row['indirectly']}") for row in skills),
                f"{words['directly']} / {words['indirectly']}",
            ),
            plaques((words[key], paper[key]) for key in ("defence", "move", "hindrance")),
            rows(
                words["weapons"],
                ((row["name"], _weapon(row, words), row["attack"]) for row in paper["weapons"]),
                words["totals_help"],
            ),
            rows(
                words["armour"],
                ((row["name"], row["remarks"], row["defence"]) for row in paper["armour"]),
            ),
            rows(words["equipment"], ((item, "", "") for item in paper["equipment"])),
        ]

    def purchases(self, sheet: Sheet, switches: Switches) -> list[Json]:
        def offer(name: str, cost: int, remark: str = "") -> tuple[str, str, str]:
            short = _("%(short)s ET more is needed") % {"short": cost - sheet.et}
            reach = short if cost > sheet.et else _("You can buy it now")
            return name, joined(reach, remark), f"{cost} ET"

        levels = [(attribute.label, sheet.attributes[attribute]) for attribute in Attribute]
        offers = [
            offer(
                f"{name} {level} → {level + 1}", experience.level_cost(level + 1, switches.figures)
            )
            for name, level in levels
            if level < MAX_LEVEL
        ]
        wish, skills = sheet.skill_wish, []
        if wish and wish.cost is not None:
            skills.append(offer(wish.name, wish.cost, _("the GM has agreed")))
        skills.append(offer(_("A new skill"), switches.figures.skill_cost, _("if the GM agrees")))
        lowers = experience.new_skill_lowers_others(sheet, switches)
        held = _("You have %(held)s ET. What you spend no longer gives extra dice.")
        return [
            printed(held % {"held": sheet.et}),
            rows(_("Attributes"), offers),
            rows(_("Skills"), skills),
            printed(_("One more skill lowers the bonus of the others.") if lowers else ""),
        ]


def _weapon(row: Json, words: dict[str, str]) -> str:
    figures = (f"{words[key]} {row[key]}" for key in _WEAPON_FIGURES if row[key])
    return f"{capfirst(joined(*figures))}\n{row['working']}"
