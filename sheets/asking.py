"""The GM asks some or all players for a check, and sees the answers come in."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from campaigns.actions import Action, Work
from campaigns.journal.reading import EntryView, entries_for, entry_view
from campaigns.models import Campaign, Seat
from rulebook.events import Refusal, event
from rulebook.schema import dump, load
from sheets.models import Character, in_order, party_of
from sheets.registry import SYSTEMS


@dataclass(frozen=True)
class Question:
    characters: tuple[UUID, ...]
    check: str
    difficulty: str = ""
    note: str = ""
    # The checks that come after this entry are its answers.
    after: int = 0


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
        asked = in_order(party_of(campaign).filter(id__in=self.question.characters))
        if not asked:
            raise Refusal("stale")
        campaign.question = dump(self.question) | {"after": campaign.last_entry + 1}
        names = ", ".join(character.name for character in asked)
        what = _in_words(self.question, campaign, asked)
        work.say(event("check.asked_for", names=names, what=what))
        if self.question.note:
            work.say(event("check.purpose", note=self.question.note))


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
    found = party_of(campaign).filter(id__in=question.characters)
    party = in_order(found if seat.is_gm else found.filter(seat=seat))
    checks = entries_for(seat).filter(number__gt=question.after, action=system.check_action)
    # Latest first, so the first answer is the one that stays.
    first = {entry.subject: entry for entry in checks.filter(undone=False)}
    answers = [
        Answer(
            character,
            system.check_url(character, question.check, question.difficulty),
            entry_view(seat, first[character.id]) if character.id in first else None,
        )
        for character in party
    ]
    return Asked(question.after, _in_words(question, campaign, party), question.note, answers)


def _in_words(question: Question, campaign: Campaign, party: list[Character]) -> str:
    """What is to be rolled, and against what."""
    system = SYSTEMS[campaign.system]
    checks = dict(system.checks([character.value for character in party]))
    check = checks.get(question.check, question.check)
    difficulty = dict(system.difficulties(system.switches(campaign))).get(question.difficulty)
    return f"{check}, {difficulty}" if difficulty else str(check)
