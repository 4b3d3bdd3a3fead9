"""Parallel Worlds, as the shared parts of `sheets` see it."""

from collections.abc import Sequence
from random import Random

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.access import Request
from campaigns.models import Campaign, Seat
from campaigns.pages import Page
from campaigns.paths import path_to
from campaigns.phrases import Words
from rulebook.events import Event, Who
from rulebook.pw import creation, doubts, experience
from rulebook.pw.character import Attribute, Due, Fate, Kp
from rulebook.pw.character import Character as Sheet
from rulebook.pw.checks import Grade
from rulebook.pw.gear import Listed
from rulebook.pw.harm import IN_THE_BALANCE
from rulebook.pw.random_character import random_character
from rulebook.pw.switches import Switches
from rulebook.pw.world_format import WrittenWorld
from rulebook.schema import Json
from sheets.house.paper import tracks_on_paper
from sheets.models import Character
from sheets.pw import paper
from sheets.pw.actions import MakeCheck
from sheets.pw.display import SheetView
from sheets.pw.game import GAME
from sheets.pw.house import HOUSE
from sheets.pw.phrases import PHRASES
from sheets.pw.pocket import PwPocket
from sheets.pw.questions import PwQuestions
from sheets.pw.rows import ROWS
from sheets.pw.shelves import SHELVES
from sheets.pw.states import state_of
from sheets.pw.texts import TEXTS
from sheets.pw.wizard import WIZARD
from sheets.pw.words import VOCABULARY
from sheets.pw.worlds.actions import PHRASES as WORLD_PHRASES
from sheets.pw.worlds.stored import world_of
from sheets.registry import Ending, SheetSystem, Summary


class ParallelWorlds(SheetSystem[Sheet]):
    game = GAME
    sheet = Sheet
    gear = Listed
    world = WrittenWorld
    phrases = PHRASES | WORLD_PHRASES
    prefix = "pw"
    texts = TEXTS
    byline = "identity"
    drives = ("motivation", "contact")
    vocabulary = VOCABULARY
    house = HOUSE
    wizard = WIZARD
    questions = PwQuestions()
    shelves = SHELVES
    pocket = PwPocket()
    rows = ROWS
    rows_path = "gear"
    sheet_template = "sheets/pw/sheet.html"
    card_template = "sheets/pw/card.html"
    tools_template = "sheets/pw/tools.html"
    check_action = MakeCheck.key
    paper_template = "sheets/pw/rollformular.typ"
    reward = _("Everybody who was there gets one ET, to use from the next game night.")
    warned_of = frozenset(
        f"pw.remark.{kind}" for kind in ("unspent", "overspent", "high", "skills", "not_the_dice")
    )

    def pending(self, sheet: Sheet) -> list[str]:
        condition = sheet.condition
        if condition.due is Due.DEATH:
            text = _("%(name)s has a death roll to make.")
        elif condition.due or condition.fate is Fate.PLEADING:
            text = _("%(name)s has a roll to make.")
        elif condition.fate in IN_THE_BALANCE:
            text = _("%(name)s is between life and death, and the GM has the last word.")
        else:
            return []
        return [text % {"name": sheet.name}]

    def blank(self, switches: Switches) -> Sheet:
        return Sheet(kp=Kp(switches.figures.kp))

    def random(self, switches: Switches, language: str, random: Random) -> Sheet:
        return random_character(switches, language, random)

    def random_at(self, campaign: Campaign, language: str, random: Random) -> Sheet:
        return random_character(self.switches(campaign), language, random, world_of(campaign))

    def page(self, request: Request, seat: Seat, character: Character) -> Page:
        view = self.card(character.read(Sheet), self.switches(seat.campaign))
        return Page(seat, self.sheet_template, {"view": view})

    def card(self, sheet: Sheet, switches: Switches) -> SheetView:
        return SheetView(sheet, switches)

    def summary(self, sheet: Sheet) -> Summary:
        return self.summary_at(sheet, Switches())

    def summary_at(self, sheet: Sheet, switches: Switches) -> Summary:
        state = state_of(sheet, house=switches.figures)
        return Summary(sheet.identity, state, dead=sheet.condition.fate is Fate.DEAD)

    def paper(self, sheet: Sheet | None, switches: Switches, *, unhurt: bool) -> Json:
        return paper.paper(sheet, switches, unhurt=unhurt) | tracks_on_paper(
            sheet, switches, self.house
        )

    def missing(self, sheet: Sheet, switches: Switches) -> list[str]:
        names = {
            "name": gettext("Name"),
            "identity": gettext("Identity"),
            "attributes": gettext("Attributes"),
            "kp": "KP",
        }
        return [names[part] for part in creation.missing(sheet, switches)]

    def remarks(self, sheet: Sheet, switches: Switches) -> list[Event]:
        return creation.remarks(sheet, switches)

    def doubts(self, sheet: Sheet) -> list[Event]:
        return doubts.doubts(sheet)

    def unrated(self, sheet: Sheet) -> list[str]:
        return doubts.unrated(sheet)

    def checks(self, party: Sequence[Sheet]) -> list[tuple[str, Words]]:
        return [(attribute.value, attribute.label) for attribute in Attribute]

    def difficulties(self, switches: Switches) -> list[tuple[str, Words]]:
        return [(str(grade.value), grade.label) for grade in Grade]

    def check_url(self, character: Character, check: str, difficulty: str) -> str:
        return f"{path_to('pw_check', character.id, check)}?asked={difficulty}"

    def start_night(self, sheet: Sheet) -> Sheet:
        return experience.start_night(sheet)

    def end_night(self, sheet: Sheet, who: Who, ending: Ending) -> tuple[Sheet, list[Event]]:
        return experience.gain_et(sheet, who, ending.night, ending.day)


SYSTEM = ParallelWorlds()
