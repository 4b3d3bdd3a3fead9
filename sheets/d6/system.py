"""D6 Fantasy, as the shared parts of `sheets` see it."""

from collections.abc import Sequence
from random import Random
from urllib.parse import urlencode

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.access import Request
from campaigns.forms.fields import NumberField
from campaigns.models import Seat
from campaigns.pages import Page
from campaigns.paths import path_to
from campaigns.phrases import Words
from rulebook.d6 import countdowns, creation, doubts, experience, tables
from rulebook.d6.body import Level
from rulebook.d6.character import Attribute
from rulebook.d6.character import Character as Sheet
from rulebook.d6.switches import Switches
from rulebook.events import Event, Who
from rulebook.schema import Json
from rulebook.text import swedish_order
from sheets.d6 import figure, paper
from sheets.d6.actions import MakeCheck, in_a_fight
from sheets.d6.display import SheetView
from sheets.d6.game import GAME
from sheets.d6.phrases import PHRASES
from sheets.d6.pocket import D6Pocket
from sheets.d6.questions import D6Questions
from sheets.d6.rows import ROWS
from sheets.d6.shelves import SHELVES
from sheets.d6.states import countdown_text, state_of
from sheets.d6.texts import TEXTS
from sheets.d6.wizard import WIZARD
from sheets.d6.words import VOCABULARY
from sheets.house.paper import tracks_on_paper
from sheets.house.wording import HouseWording
from sheets.models import Character
from sheets.registry import Ending, SheetSystem, Summary

USUAL_POINTS = 3


class D6Fantasy(SheetSystem[Sheet]):
    game = GAME
    sheet = Sheet
    phrases = PHRASES
    prefix = "d6"
    texts = TEXTS
    byline = "description"
    drives = ("background", "appearance")
    vocabulary = VOCABULARY
    wizard = WIZARD
    questions = D6Questions()
    shelves = SHELVES
    pocket = D6Pocket()
    rows = ROWS
    house = HouseWording(_("Like a wound, the modifier counts in dice on every action."), "T")
    sheet_template = "sheets/d6/sheet.html"
    card_template = "sheets/d6/card.html"
    tools_template = "sheets/d6/tools.html"
    paper_template = "sheets/d6/rollformular.typ"
    check_action = MakeCheck.key
    reward = _("Everybody who was there gets these points.")
    warned_of = frozenset(
        f"d6.remark.{kind}"
        for kind in (
            *("attributes_over", "attributes_left", "attribute_high"),
            *("skills_over", "skills_left", "skill_high"),
        )
    )

    def pending(self, sheet: Sheet) -> list[str]:
        due = [countdown_text(sheet, countdown) for countdown in countdowns.countdowns(sheet)]
        doomed = [state_of(sheet).word] if sheet.condition.doomed else []
        return [f"{sheet.name}: {text}." for text in due + doomed]

    def random(self, switches: Switches, language: str, random: Random) -> Sheet:
        return creation.random_character(language, random)

    def page(self, request: Request, seat: Seat, character: Character) -> Page:
        view, route = SheetView(character.read(Sheet)), figure.PartRoute("d6_part", (character.id,))
        context = {
            "view": view,
            "figure": figure.worded(view.levels, "sheet") + figure.taps(route),
            "ladders": figure.ladders(view.levels, route),
            "own_rounds": view.counts_rounds and not in_a_fight(character),
        }
        return Page(seat, self.sheet_template, context)

    def card(self, sheet: Sheet, switches: Switches) -> SheetView:
        return SheetView(sheet)

    def summary(self, sheet: Sheet) -> Summary:
        return Summary(sheet.description, state_of(sheet), dead=sheet.level() is Level.DEAD)

    def paper(self, sheet: Sheet | None, switches: Switches, *, unhurt: bool) -> Json:
        return paper.paper(sheet, switches, unhurt=unhurt) | tracks_on_paper(
            sheet, switches, self.house
        )

    def missing(self, sheet: Sheet, switches: Switches) -> list[str]:
        return [*(() if sheet.name else (gettext("Name"),)), *self.unrated(sheet)]

    def remarks(self, sheet: Sheet, switches: Switches) -> list[Event]:
        return creation.remarks(sheet)

    def doubts(self, sheet: Sheet) -> list[Event]:
        return doubts.doubts(sheet)

    def unrated(self, sheet: Sheet) -> list[str]:
        return creation.unrated(sheet)

    def checks(self, party: Sequence[Sheet]) -> list[tuple[str, Words]]:
        own = {name for sheet in party for name in self.questions.skills(sheet)}
        skills = sorted(own | {skill.name for skill in tables.skills().values()}, key=swedish_order)
        return [
            *((attribute.value, attribute.label) for attribute in Attribute),
            *((name, name) for name in skills),
        ]

    def difficulties(self, switches: Switches) -> list[tuple[str, Words]]:
        return [(word, f"{word} {figure}") for word, figure in switches.difficulties.items()]

    def check_url(self, character: Character, check: str, difficulty: str) -> str:
        query = urlencode({"ability": check, "difficulty": difficulty})
        return f"{path_to('d6_check', character.id)}?{query}"

    def reward_fields(self) -> dict[str, NumberField]:
        return {
            "points": NumberField(_("Character points"), 0, 99, USUAL_POINTS),
            "fate": NumberField(_("Fate points"), 0, 9, 0),
        }

    def end_night(self, sheet: Sheet, who: Who, ending: Ending) -> tuple[Sheet, list[Event]]:
        points, fate = ending.rewards.get("points", USUAL_POINTS), ending.rewards.get("fate", 0)
        return experience.award(sheet, who, points, fate)


SYSTEM = D6Fantasy()
