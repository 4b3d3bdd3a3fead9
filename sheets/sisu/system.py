"""Sisu, as the shared parts of `sheets` see it."""

from collections.abc import Sequence
from random import Random
from urllib.parse import urlencode

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.paths import path_to
from campaigns.phrases import Words
from rulebook.events import Event
from rulebook.schema import Json
from rulebook.sisu import peoples
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.character import Outcome
from rulebook.sisu.switches import Switches
from rulebook.text import swedish_order
from sheets.house.paper import tracks_on_paper
from sheets.house.wording import HouseWording
from sheets.models import Character
from sheets.registry import SheetSystem, Summary
from sheets.sisu import paper
from sheets.sisu.display import SheetView
from sheets.sisu.forms.sheet import TEXTS
from sheets.sisu.game import GAME
from sheets.sisu.phrases import PHRASES
from sheets.sisu.pocket import SisuPocket
from sheets.sisu.questions import SisuQuestions
from sheets.sisu.rolling import MakeRoll
from sheets.sisu.shelves import SHELVES
from sheets.sisu.states import state_of
from sheets.sisu.wizard import WIZARD
from sheets.sisu.words import VOCABULARY


class Sisu(SheetSystem[Sheet]):
    game = GAME
    sheet = Sheet
    phrases = PHRASES
    prefix = "sisu"
    texts = TEXTS
    byline = "people"
    drives = ("description",)
    vocabulary = VOCABULARY
    wizard = WIZARD
    questions = SisuQuestions()
    shelves = SHELVES
    pocket = SisuPocket()
    house = HouseWording(_("The modifier counts in successes, on every roll with a stake."))
    sheet_template = "sheets/sisu/sheet.html"
    card_template = "sheets/sisu/card.html"
    tools_template = "sheets/sisu/tools.html"
    paper_template = "sheets/sisu/rollformular.typ"
    reward = _("Sisu has no experience to hand out. Strain and wounds stay until you remove them.")
    warned_of = frozenset({"sisu.remark.high"})
    check_action = MakeRoll.key

    def random(self, switches: Switches, language: str, random: Random) -> Sheet:
        return peoples.random_character(language, random)

    def call(self, sheet: Sheet) -> str:
        if sheet.challenge:
            text = gettext("%(name)s has staked against you. Go to your sheet")
            return text % {"name": sheet.challenge.name}
        if sheet.offer and sheet.offer.name:
            text = gettext("Your opposed roll waits for %(name)s. Go to your sheet")
            return text % {"name": sheet.offer.name}
        return ""

    def pending(self, sheet: Sheet) -> list[str]:
        text = gettext("%(name)s has an opposed roll to answer.") % {"name": sheet.name}
        return [text] if sheet.challenge else []

    def card(self, sheet: Sheet, switches: Switches) -> SheetView:
        return SheetView(sheet)

    def summary(self, sheet: Sheet) -> Summary:
        return Summary(sheet.people, state_of(sheet), dead=sheet.has(Outcome.DEAD))

    def paper(self, sheet: Sheet | None, switches: Switches, *, unhurt: bool) -> Json:
        return paper.paper(sheet, unhurt=unhurt) | tracks_on_paper(sheet, switches, self.house)

    def remarks(self, sheet: Sheet, switches: Switches) -> list[Event]:
        return peoples.remarks(sheet)

    def checks(self, party: Sequence[Sheet]) -> list[tuple[str, Words]]:
        names = {skill.name for sheet in party for skill in sheet.skills}
        return [(name, name) for name in sorted(names, key=swedish_order)]

    def difficulties(self, switches: Switches) -> list[tuple[str, Words]]:
        return [(str(number), str(number)) for number in range(1, 6)]

    def check_url(self, character: Character, check: str, difficulty: str) -> str:
        query = urlencode({"skill": check, "difficulty": difficulty})
        return f"{path_to('sisu_roll', character.id)}?{query}"


SYSTEM = Sisu()
