"""A D6 character in the pocket book, with the rollformulär's codes."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rulebook.d6 import experience
from rulebook.d6.character import Character as Sheet
from rulebook.d6.switches import Switches
from rulebook.schema import Json
from sheets.pocket import Pocket, joined, plaques, printed, rows
from sheets.registry import SheetSystem


class D6Pocket(Pocket[Sheet]):
    accent = "#5b3a8c"
    buying = gettext_lazy("What your points can buy")

    def figures(self, system: SheetSystem[Sheet], sheet: Sheet, switches: Switches) -> list[Json]:
        paper = system.paper(sheet, switches, unhurt=False)
        words = paper["words"]
        rated = [attribute for attribute in paper["attributes"] if attribute["code"]]
        skills = (
            (name, attribute["name"], code)
            for attribute in paper["attributes"]
            for name, code in attribute["skills"]
        )
        hurt = ((part["name"], "", part["level"]) for part in paper["parts"].values())
        running = ((note, "", "") for note in paper["running"])
        weapons = (
            (name, joined(f"{words['damage']} {damage}", remarks), attack)
            for name, remarks, attack, damage in paper["weapons"]
        )
        spells = (
            (name, joined(f"{words['difficulty']} {needed}", damage, remarks), code)
            for name, remarks, code, needed, damage in paper["spells"]
        )
        return [
            plaques((attribute["name"], attribute["code"]) for attribute in rated),
            plaques(paper["figures"]),
            rows(words["wounds"], [*(line for line in hurt if line[2]), *running]),
            rows(_("Skills"), [*skills, (words["defence"], "", paper["defence"])]),
            rows(words["weapons"], weapons, words["attack"]),
            rows(
                words["armour"], ((name, remarks, code) for name, code, remarks in paper["armour"])
            ),
            rows(words["spells"], spells),
            rows(words["traits"], paper["traits"], words["rank"]),
        ]

    def purchases(self, sheet: Sheet, switches: Switches) -> list[Json]:
        held = sheet.character_points

        def offer(name: str, now: object, improved: object, cost: int) -> tuple[str, str, int]:
            short = _("%(short)s more needed") % {"short": cost - held} if cost > held else ""
            return f"{name} {now} → {improved}", short, cost

        pips = (
            (_("Skills"), experience.skill_offers(sheet)),
            (_("Specialisations"), experience.specialisation_offers(sheet)),
            (_("Attributes"), experience.attribute_offers(sheet)),
            (_("New skills"), experience.new_skill_offers(sheet)),
        )
        costs = _("Cost")
        ranks = (offer(*rank) for rank in experience.rank_offers(sheet))
        return [
            printed(str(held), _("Character points")),
            *(
                rows(
                    title,
                    (offer(pip.name, pip.code, pip.improved, pip.cost) for pip in some),
                    costs,
                )
                for title, some in pips
            ),
            rows(_("Advantages, disadvantages, abilities"), ranks, costs),
        ]
