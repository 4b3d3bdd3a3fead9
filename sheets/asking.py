"""The GM asks some or all players for a check, and sees the answers come in."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.actions import Action, Work
from campaigns.journal.reading import EntryView, entries_for, entry_view
from campaigns.models import Campaign, Seat
from rulebook.events import Refusal, event
from rulebook.schema import dump, load
from sheets.models import Character, party_of
from sheets.night.attendance import here_tonight
from sheets.night.questions import Opponent, SecretRoll
from sheets.registry import SYSTEMS

# The last opponent is looked for this many entries back.
REMEMBERED = 5000


@dataclass(frozen=True)
class Question:
    characters: tuple[UUID, ...]
    check: str
    difficulty: str = ""
    note: str = ""
    # The checks that come after this entry are its answers.
    after: int = 0
    # In a game where a skill adds to a check.
    skill: str = ""
    opponent: Opponent | None = None


class QuestionOver(Refusal):
    """The GM has closed the question that is being answered, or asked another."""


@dataclass(frozen=True)
class Answer:
    character: Character
    url: str
    entry: EntryView | None


@dataclass(frozen=True)
class Asked:
    number: int
    what: str
    note: str
    answers: list[Answer]

    @property
    def missing(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.entry is None]


@dataclass(frozen=True)
class AskForCheck(Action, key="check.ask"):
    question: Question

    def apply(self, work: Work) -> None:
        work.require_gm()
        campaign = work.campaign
        asked = _asked(campaign, self.question)
        if not asked:
            raise Refusal("stale")
        campaign.question = dump(self.question) | {"after": campaign.last_entry + 1}
        names = ", ".join(character.name for character in asked)
        what = _in_words(self.question, campaign, asked)
        work.say(event("check.asked_for", names=names, what=what))
        if self.question.note:
            work.say(event("check.purpose", note=self.question.note))


@dataclass(frozen=True)
class RollInSecret(Action, key="check.secret"):
    """Rolls for everybody at once. No sheet is changed, so the players see no sign of it."""

    question: Question

    secret = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        work.secret = True
        campaign, question = work.campaign, self.question
        system, asked = SYSTEMS[campaign.system], _asked(campaign, question)
        if not asked:
            raise Refusal("stale")
        work.say(event("check.secret", what=_in_words(question, campaign, asked)))
        if question.note:
            work.say(event("check.purpose", note=question.note))
        party, switches = [row.value for row in party_of(campaign)], system.switches(campaign)
        for row in asked:
            check = system.questions.check_for(row.value, question.check, party)
            roll = SecretRoll(check, question.skill, question.difficulty, question.opponent)
            events = system.questions.in_secret(row.value, row.who, roll, switches, work.dice)
            if events is None:
                events = system.check(row.value, row.who, check, question.difficulty, work.dice)
            work.say(*events)


@dataclass(frozen=True)
class CloseQuestion(Action, key="check.close"):
    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        if work.campaign.question:
            work.campaign.question = {}
            work.say(event("check.closed", secret=True))


def follow_renames(work: Work, skills: Mapping[str, str]) -> None:
    """An open question takes a skill's new name, unless another who is asked has the old one."""
    campaign = work.campaign
    if not campaign.question or campaign.question["check"] not in skills:
        return
    question = load(Question, campaign.question)
    if work.subject in question.characters:
        others = party_of(campaign).filter(id__in=question.characters).exclude(id=work.subject)
        offered = dict(SYSTEMS[campaign.system].checks([other.value for other in others]))
        if question.check not in offered:
            campaign.question = campaign.question | {"check": skills[question.check]}


def asked_of(seat: Seat) -> Asked | None:
    """The open question with the answers so far: everybody's for the GM, and a player's own."""
    campaign = seat.campaign
    if not campaign.question:
        return None
    question, system = load(Question, campaign.question), SYSTEMS[campaign.system]
    everybody = list(party_of(campaign))
    found = here_tonight(campaign, (row for row in everybody if row.id in question.characters))
    party = [row for row in found if row.open_to(seat)]
    sheets = [row.value for row in everybody]
    checks = entries_for(seat).filter(number__gt=question.after, action=system.check_action)
    # Latest first, so the first answer is the one that stays.
    first = {entry.subject: entry for entry in checks.filter(undone=False)}
    answers = [
        Answer(
            character,
            _answer_url(question, character, sheets),
            entry_view(seat, first[character.id]) if character.id in first else None,
        )
        for character in party
    ]
    return Asked(question.after, _in_words(question, campaign, party), question.note, answers)


def _asked(campaign: Campaign, question: Question) -> list[Character]:
    return here_tonight(campaign, party_of(campaign).filter(id__in=question.characters))


def _answer_url(question: Question, character: Character, party: list[object]) -> str:
    system = SYSTEMS[character.system]
    check = system.questions.check_for(character.value, question.check, party)
    url = system.check_url(character, check, question.difficulty)
    wanted = {"helped_by": question.skill, "question": question.opponent and question.after}
    more = urlencode({key: value for key, value in wanted.items() if value})
    return f"{url}&{more}" if more else url


def opponent_asked(request: HttpRequest, campaign: Campaign, character_id: UUID) -> Opponent | None:
    """The opponent in the question that a check's dialog answers, if it was opened for one.

    The request only names the question, so the figures never reach a player's browser.
    """
    number = request.POST.get("question") or request.GET.get("question")
    if not number:
        return None
    question = load(Question, campaign.question) if campaign.question else None
    if not question or str(question.after) != number or character_id not in question.characters:
        raise QuestionOver("check.over")
    return question.opponent


def last_opposed(campaign: Campaign) -> Opponent | None:
    """The opponent of the latest question that had one."""
    recent = campaign.entries.filter(number__gt=campaign.last_entry - REMEMBERED, undone=False)
    asked = recent.filter(action__in=(AskForCheck.key, RollInSecret.key)).order_by("-number")
    questions = (
        arguments.get("question", {}) for arguments in asked.values_list("arguments", flat=True)
    )
    stored = next((found for question in questions if (found := question.get("opponent"))), None)
    return load(Opponent, stored) if stored else None


def _in_words(question: Question, campaign: Campaign, party: list[Character]) -> str:
    """What is to be rolled, and against what."""
    system = SYSTEMS[campaign.system]
    checks = dict(system.checks([character.value for character in party]))
    check = checks.get(question.check, question.check)
    check = f"{check} + {question.skill}" if question.skill else check
    if question.opponent:
        return _("%(check)s against %(other)s") % {"check": check, "other": question.opponent.name}
    difficulty = dict(system.difficulties(system.switches(campaign))).get(question.difficulty)
    return f"{check}, {difficulty}" if difficulty else str(check)
